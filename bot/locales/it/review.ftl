button-review = 🔍 Analisi
button-review-number = 🔍 Analisi { $number }
review-title = 🔍 Analisi: { $table }
review-go-private = { $name }, la tua analisi è nella nostra chat privata.
review-working = ⏳ Sto analizzando la partita. Tra poco trovi tutto qui.
review-failed = Non sono riuscito a finire l'analisi.
review-button-retry = 🔁 Riprova

review-in-play = Quella partita è ancora in corso. L'analisi scopre tutte le carte, quindi bisogna aspettare la fine.
review-not-yours = Solo chi ha giocato una partita può analizzarla. Le tue sono in /history.
review-busy = Ci sono molte analisi in coda. Riprova tra un minuto.
review-too-many = Hai chiesto molte analisi di fila. La prossima tra { $minutes } min.

review-place = Mano { $hand }, presa { $trick }
review-place-trick = Presa { $trick }
review-place-opening = Mano { $hand }, prima di giocare
review-chart-title = Le tue probabilità di vincere
review-chart-subtitle = Viste con tutte le mani scoperte
review-chart-hands = Mano
review-chart-tricks = Presa

review-no-mistakes = 👏 Nessun errore: per quello che potevi vedere, nessuna tua scelta era chiaramente sbagliata.
review-button-hands = 🃏 A carte scoperte

review-question = Hai scelto { $played }. Trovi di meglio?
review-button-answer = 💡 Soluzione
review-button-face-up = 🃏 Carte scoperte
review-tried-best = ✅ { $tried }: esatto!
review-tried-sound = ✅ { $tried } vale più o meno quanto la mossa migliore.

review-column-played = Giocata
review-column-held = In mano
review-button-hand = Mano { $hand }
review-button-next-hand = Prossima mano ⏭

review-turned = { $place }: qui si è decisa la partita.
review-mattered-most = { $place }: è quello che ha pesato di più.
review-bluff-worked =
    { $who ->
        [you] 🎭 Hai rilanciato senza niente di meglio che { $card }: un bluff, riuscito.
       *[single] 🎭 { $names } ha rilanciato senza niente di meglio che { $card }: un bluff, riuscito.
    }
review-bluff-failed =
    { $who ->
        [you] 🎭 Hai rilanciato senza niente di meglio che { $card }: un bluff, e nessuno è scappato.
       *[single] 🎭 { $names } ha rilanciato senza niente di meglio che { $card }: un bluff, e nessuno è scappato.
    }
review-luck-great = 🍀 Le carte ti hanno proprio sorriso.
review-luck-good = 🍀 Le carte ti hanno dato una mano.
review-luck-even = ⚖️ La fortuna si è divisa quasi alla pari: ha contato il gioco.
review-luck-bad = 🌧 Le carte ti sono state un po' contro.
review-luck-awful = 🌧 Le carte ti hanno girato le spalle.
review-luck-overcome = 💪 Le carte erano contro di te, e hai vinto lo stesso.
review-luck-wasted = 🍀 Le carte erano dalla tua: questa si poteva vincere.
review-lessons = Per la prossima volta
review-more-mistakes =
    { $count ->
        [1] Un'altra è segnata con 💡 a carte scoperte.
       *[other] Altre { $count } sono segnate con 💡 a carte scoperte.
    }
review-button-lesson = Lezione { $rank }
review-lesson = Lezione { $rank }
review-tried-bad = ❌ { $tried } non basta.
review-better = Hai scelto { $played }. Meglio: { $better }
review-button-chart = 📈 Alti e bassi
review-chart-won = Vinta
review-chart-lost = Persa
review-chart-legend = Più la linea è alta, più la vittoria era vicina.
review-chart-marks = I numeri sono le tue lezioni.
review-column-dealt = Carte ricevute
