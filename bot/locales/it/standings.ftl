command-leaderboard = I migliori giocatori, qui e in assoluto
argument-leaderboard = Quale gioco
command-stats = Le tue statistiche, o quelle di un altro giocatore
argument-stats = Il nome o lo @username di un giocatore
command-achievements = I trofei che hai vinto e quelli che mancano
command-history = Le tue ultime partite, da rivedere o esportare
command-forgetme = Cancella il tuo nome e i tuoi risultati

former-player = Ex giocatore
hidden-player = un giocatore nascosto
not-rated = fuori classifica
page-of = pagina { $page } di { $pages }
provisional-note =
    { "*" } Provvisorio: meno di { $matches ->
        [one] { $matches } partita
       *[other] { $matches } partite
    }.
button-first-page = ⏮ In cima
button-previous-page = ◀ Indietro
button-next-page = Avanti ▶

ratings-line = 📈 Punteggio: { $ratings }
ratings-provisional = 📈 Punteggio (provvisorio): { $ratings }
ratings-capped = Contro il livello Facile il rating non sale oltre { $rating }.

leaderboard-title =
    🏅 Classifica { $scope ->
        [chat] di questa chat
       *[all] generale
    }: { $period ->
        [month] questo mese
       *[ever] di sempre
    }
leaderboard-empty =
    { $period ->
        [month] Questo mese non è ancora finita nessuna partita.
       *[ever] Non è ancora finita nessuna partita.
    }
leaderboard-row =
    { $place } { $name } · { $rating } · { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    } su { $matches }
leaderboard-you-are-hidden = Non compari in questa classifica. Puoi cambiare idea con /settings.
button-my-place = Il mio posto
button-leaderboard-chat = Questa chat
button-leaderboard-all = Generale
button-leaderboard-month = Questo mese
button-leaderboard-ever = Di sempre

stats-title = 📊 { $name }: { $game }
stats-none = { $name } non ha ancora partite in classifica. Apri un tavolo con /truco o /briscola.
stats-unknown = Non conosco nessuno con quel nome che abbia partite in classifica. Scrivilo come appare in classifica, o usa il suo @username.
stats-hidden = Le statistiche di quel giocatore qui non si vedono.
stats-which = Più giocatori hanno quel nome. Quale cerchi?
stats-rating = Rating { $rating }
stats-provisional = provvisorio
stats-rank = n. { $rank } su { $people } in classifica generale
stats-matches =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
stats-wins =
    { $count ->
        [one] { $count } vinta
       *[other] { $count } vinte
    }
stats-draws =
    { $count ->
        [one] { $count } patta
       *[other] { $count } patte
    }
stats-losses =
    { $count ->
        [one] { $count } persa
       *[other] { $count } perse
    }
stats-streaks = Vittorie di fila: { $now } ora, record { $best }
stats-against =
    { $opponents ->
        [easy] Contro Facile
        [normal] Contro Normale
        [hard] Contro Difficile
       *[people] Contro persone
    }: { $won ->
        [one] { $won } vinta
       *[other] { $won } vinte
    } su { $played }
stats-partner =
    Miglior compagno: { $name }, { $won ->
        [one] { $won } vinta
       *[other] { $won } vinte
    } su { $played }
stats-partner-by-hands =
    Miglior socio: { $name }, { $won ->
        [one] { $won } mano vinta
       *[other] { $won } mani vinte
    } su { $played }
chart-span =
    { $count ->
        [one] Il rating in { $count } partita
       *[other] Il rating in { $count } partite
    }

history-title = 🗂 Le tue partite
history-empty = Non hai ancora finito una partita. Apri un tavolo con /truco o /briscola.
history-go-private = { $name }, le tue partite sono nella nostra chat privata.
history-outcome =
    { $outcome ->
        [win] ✅ Vinta
        [draw] ➖ Patta
        [loss] ❌ Persa
        [left] ❌ Abbandonata
       *[void] ⏹ Interrotta
    }
history-place = { $place }º posto su { $players }
history-total = totale { $total }
history-with = con { $names }
history-against = contro { $names }
history-computers =
    { $count ->
        [one] 🤖 { $level }
       *[other] { $count } × 🤖 { $level }
    }
history-level =
    { $level ->
        [easy] Facile
        [hard] Difficile
       *[normal] Normale
    }
button-export = Esporta { $number }
export-caption = 📄 { $game }, partita { $code }: tutte le carte e tutte le mosse. Per verificarla: carteado replay { $file }
export-in-play = Quella partita è ancora in corso. Il file mostra tutte le carte, quindi bisogna aspettare la fine.
export-not-yours = Solo chi ha giocato una partita può esportarla. Le tue sono in /history.

forget-title = Cancello tutto quello che ti riguarda?
forget-what = Saranno cancellati nome, id dell'account, impostazioni, rating, statistiche, trofei e cronologia. Non si può tornare indietro.
forget-others = Agli altri restano le partite giocate con te, dove comparirai come «{ former-player }». I messaggi già inviati restano nelle loro chat.
forget-tables =
    { $count ->
        [one] Lascerai anche il tavolo a cui siedi.
       *[other] Lascerai anche i tuoi { $count } tavoli.
    }
forget-go-private = { $name }, conferma nella nostra chat privata.
forget-done = Fatto: ho cancellato i tuoi dati. Con il prossimo comando o pulsante riparti da zero.
forget-kept = Non ho cancellato nulla.
forget-outdated = Quella domanda è scaduta, quindi non ho cancellato nulla. Manda di nuovo /forgetme.
button-forget-yes = Sì, cancella tutto
button-forget-no = No, tieni tutto
