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

review-percent = { $figure }%
review-place = Mano { $hand }, presa { $trick }
review-place-trick = Presa { $trick }
review-place-opening = Mano { $hand }, prima di giocare
review-chart-title = Le tue probabilità di vincere
review-chart-subtitle = Viste con tutte le mani scoperte
review-chart-hands = Mano
review-chart-tricks = Presa

review-cause-luck-good = Ha pesato più la fortuna del gioco, ed era dalla tua parte.
review-cause-luck-bad = Ha pesato più la fortuna del gioco, e ti ha girato le spalle.
review-cause-play-good = Ha pesato più il gioco della fortuna, a tuo favore.
review-cause-play-bad = Ha pesato più il gioco della fortuna, a tuo sfavore.
review-cause-neither = Né la fortuna né il gioco hanno fatto la differenza.
review-luck-and-play = In partenza avevi { $start } di probabilità. In punti percentuali, su tutta la partita: le carte { $luck }, le scelte di tutti { $play }.
review-no-mistakes = 👏 Nessun errore: per quello che potevi vedere, nessuna tua scelta era chiaramente sbagliata.
review-mistakes =
    { $count ->
        [1] Un errore, e quanto ti è costato:
       *[other] { $count } errori, e quanto ti sono costati:
    }
review-worst-mistakes = I tre peggiori dei tuoi { $count } errori, e quanto ti sono costati:
review-button-mistake = Errore { $rank }
review-button-hands = 🃏 A carte scoperte

review-mistake = Errore { $rank }
review-question = Hai scelto { $played }. Trovi di meglio?
review-button-answer = 💡 Soluzione
review-button-face-up = 🃏 Carte scoperte
review-tried-best = ✅ { $tried }: esatto!
review-tried-sound = ✅ { $tried } vale più o meno quanto la mossa migliore.
review-tried-bad = ❌ { $tried } non basta: { $chance }.
review-better = La mossa migliore: { $better }, { $chance } di probabilità di vincere.
review-played = La tua: { $played }, { $chance }. Differenza: { $cost }.
review-exact = Calcolo esatto, se da lì in poi nessuno sbaglia.
review-estimated = Stima basata su quello che potevi vedere.

review-column-played = Giocata
review-column-held = In mano
review-button-hand = Mano { $hand }
review-button-next-hand = Prossima mano ⏭
