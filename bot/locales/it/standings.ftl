command-leaderboard = I migliori giocatori, del gruppo e in generale
argument-leaderboard = Il gioco
command-stats = Le tue statistiche, o quelle di un altro giocatore
argument-stats = Il nome o lo @username di un giocatore
command-achievements = I trofei che hai vinto e quelli che mancano
command-history = Le tue ultime partite, da analizzare o esportare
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
button-previous-page = ◀ Precedente
button-next-page = Successiva ▶

ratings-line = 📈 Punteggio: { $ratings }
ratings-provisional = 📈 Punteggio (provvisorio): { $ratings }
rating-first = { $name } parte da { $rating }
history-first-rating = primo punteggio: { $rating }
ratings-capped = Contro il livello Facile il punteggio si ferma a { $rating }.

leaderboard-title =
    🏅 Classifica { $scope ->
        [chat] del gruppo
       *[all] generale
    }: { $period }
period-ever = di sempre
period-month = questo mese
period-last = il mese scorso
period-season = stagione { $number }
period-closed = stagione { $number }, chiusa il { $day }
leaderboard-of-people = Solo partite senza bot al tavolo
leaderboard-of-pairs = Coppie fisse, ognuna con il suo punteggio
leaderboard-pair = { $first } e { $second }
leaderboard-empty = Nessuna partita in questa classifica.
leaderboard-row =
    { $place } { $name } · { $rating } · { $wins ->
        [one] { $wins } vinta
       *[other] { $wins } vinte
    } su { $matches }
leaderboard-you-are-hidden = Non compari in questa classifica. Per tornarci usa /settings.
button-my-place = Dove sono io
button-leaderboard-chat = Del gruppo
button-leaderboard-all = Generale
button-leaderboard-month = Questo mese
button-leaderboard-ever = Di sempre
button-leaderboard-last = Mese scorso
button-leaderboard-this-season = Questa stagione
button-leaderboard-season = Stagione { $number }
button-leaderboard-everyone = Tutte le partite
button-leaderboard-people = Senza bot
button-leaderboard-pairs = Coppie

stats-title = 📊 { $name }: { $game }
stats-none = { $name } non ha ancora partite in classifica. Apri un tavolo con /briscola o /truco.
stats-unknown = Non conosco nessuno con quel nome che abbia partite in classifica. Scrivilo come appare in classifica, o usa il suo @username.
stats-hidden = Le statistiche di quel giocatore qui non si vedono.
stats-which = Più giocatori hanno quel nome. Quale cerchi?
stats-rating = Punteggio { $rating }
stats-provisional = provvisorio
stats-rank = { $rank }º su { $people } in classifica generale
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
stats-streaks = Vittorie di fila: { $now } (record: { $best })
stats-head-to-head = ⚔️ Scontri diretti: { $asker } { $won }–{ $lost } { $name }
stats-together = 🤝 In coppia con { $asker }: vittorie { $won } su { $played }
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
        [one] Il punteggio in { $count } partita
       *[other] Il punteggio in { $count } partite
    }

history-title = 🗂 Le tue partite
history-empty = Non hai ancora finito una partita. Apri un tavolo con /briscola o /truco.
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
export-caption = 📄 { $game }, partita { $code }: tutte le carte e tutte le giocate.
export-in-play = Quella partita è ancora in corso. Il file mostra tutte le carte, quindi bisogna aspettare la fine.
export-not-yours = Solo chi ha giocato una partita può esportarla. Le tue sono in /history.

forget-title = Cancello tutto quello che ti riguarda?
forget-what = Saranno cancellati nome, id dell'account, impostazioni, punteggi, statistiche, trofei e cronologia. Non si può tornare indietro.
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
