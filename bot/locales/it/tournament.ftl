command-tournament = Apri un torneo, fino a 64 persone
argument-tournament = Quale gioco
tournament-opened = Il torneo { $code } è aperto.
tournament-usual-game = briscola

tournament-name = Torneo di { $game }
tournament-entered = Iscritti: { $people }
tournament-partners-drawn = Per chi non ha un compagno c'è il sorteggio.
tournament-started-by = { $name } preme Inizia.
tournament-starts-at = 🕘 Si comincia { $day } alle { $time } ({ $city }).
tournament-starts-soon = ⏰ Manca poco: si comincia alle { $time }.
tournament-start-missed = Non è potuto partire all'ora fissata. Si comincia quando { $name } preme Inizia.
tournament-link = 🌐 Senza account: { $link } (le partite con un ospite non danno punteggio)
tournament-how = Poi vi chiamo in privato per ogni partita, con { $grace } per presentarvi.
tournament-round = Turno { $round } di { $rounds }
tournament-last-2 = Finale
tournament-last-4 = Semifinale
tournament-last-8 = Quarti di finale
tournament-last-16 = Ottavi di finale
tournament-third-place = Terzo posto
tournament-standings = Classifica
tournament-column-points = Pt
tournament-column-opponents = Avvers.
tournament-column-beaten = Battuti
tournament-column-made = Fatti
tournament-tie-break-swiss = A pari punti contano i punti degli avversari incontrati, lo scontro diretto, i punti fatti al tavolo e infine il sorteggio.
tournament-tie-break-league = A pari punti contano lo scontro diretto, i punti fatti al tavolo e infine il sorteggio.
tournament-ahead-opponents = avanti per i punti degli avversari, { $score }
tournament-ahead-meeting = avanti per lo scontro diretto
tournament-ahead-made = avanti per i punti fatti, { $score }
tournament-ahead-draw = avanti per sorteggio
tournament-tie-missed = { $meeting }: turno perso per ritardo
tournament-tie-break-first = A pari punti contano i punti degli avversari incontrati, poi di quelli battuti, poi il sorteggio.
tournament-dropped = fuori
tournament-more = … e altri { $more }
tournament-tie-bye = { $winner }: turno di riposo
tournament-tie-no-show = { $winner }: a tavolino (assenza di { $loser })
tournament-tie-withdrawal = { $winner }: a tavolino (ritiro di { $loser })
tournament-tie-award = { $winner }: vittoria assegnata contro { $loser }
tournament-tie-lot = { $winner }: per sorteggio contro { $loser }
tournament-tie-nobody = { $meeting }: non disputata
tournament-calling = ⏳ Si aspettano i giocatori: premi La mia partita entro { $grace }.
tournament-call-in-chat = si gioca, ma non riesco a scrivere in privato. Premi La mia partita entro { $grace }.
tournament-watch-how = Premi 👁 per guardare un tavolo.
tournament-champion =
    { $size ->
        [1] 🏆 Il titolo di campione va a { $names }!
       *[other] 🏆 Campioni: { $names }!
    }
tournament-no-title = Nessun titolo in /stats: serve una vittoria al tavolo contro una persona, e non basta una decisione d'ufficio.
tournament-ended-finished = Il torneo finisce senza campione: non è rimasto nessuno a vincerlo.
tournament-ended-cancelled = Il torneo è stato annullato.
tournament-ended-expired = Il torneo è chiuso: in una settimana nessuno gli ha dato il via.
tournament-wait-300 = 5 minuti
tournament-wait-900 = 15 minuti
tournament-minutes =
    { $minutes ->
        [1] 1 minuto
       *[other] { $minutes } minuti
    }
tournament-hours = { $hours } ore
tournament-wait-86400 = 1 giorno
tournament-wait-259200 = 3 giorni

button-tournament-join = ✍️ Iscriviti
button-tournament-partner = 🤝 Scegli il compagno
button-tournament-organiser = ⚙️ Organizza
button-tournament-mine = 🃏 La mia partita
button-tournament-tables = 👁 Tavoli
button-tournament-keep-watching = 🔄 Guarda ancora
button-tournament-results = 📋 Risultati

tournament-in = Sei nel torneo.
tournament-in-already = Sei già in questo torneo.
tournament-left = Hai lasciato il torneo.
tournament-ready = Presenza confermata.
tournament-go-private = { $name }, il torneo continua in privato.
tournament-note-entered = Iscrizione fatta. Ti chiamo qui quando { $name } dà il via.
tournament-note-drawn = Il tuo compagno sarà sorteggiato.
tournament-note-partner = Giochi con { $name }.
tournament-note-asking = Hai invitato { $name }. Se non accetta, il compagno sarà sorteggiato.
tournament-note-asked = { $name } vuole fare coppia con te.
tournament-note-match = Partita { $match }, al meglio di { $of }. Finora: { $wins }.
tournament-note-again = L'ultima partita non ha deciso niente: si rigioca.
tournament-note-call = Tocca a te giocare. Premi Pronto entro { $grace }, o perdi a tavolino.
tournament-note-ready = Presenza confermata. Aspettiamo { $names }.
tournament-note-seated = La tua partita è in corso.
tournament-note-paused = Al tuo tavolo si sono alzati tutti. Torna entro { $grace }, o perdi a tavolino.
tournament-note-between = Ti chiamo qui per la prossima partita.
tournament-note-done = Hai giocato tutti i turni, e il tuo posto resta. Ti dirò chi vince.
tournament-note-plays-on = La partita che hai cominciato si gioca fino in fondo, e vale per il tuo punteggio.
tournament-note-out = Il tuo torneo finisce qui. Ti dirò chi vince.
tournament-note-late = È già cominciato: ho chiesto a { $name } di farti entrare. Ti dirò la risposta.
tournament-note-promised = Entri al posto del computer ({ $names }). Ti chiamo quando finisce la loro partita.
tournament-partner-which = Con chi vuoi giocare?
tournament-partner-nobody = Non c'è nessun altro senza compagno. Il tuo deve prima iscriversi.
tournament-withdraw-sure = Vuoi ritirarti? Perdi la partita in corso e non puoi rientrare.

button-tournament-ready = ✅ Pronto
button-tournament-agree = 🤝 Gioca con { $name }
button-tournament-drawn = 🎲 Compagno a sorte
button-tournament-follow = 🏆 Torneo
button-tournament-next = 🏆 E adesso?
button-tournament-withdraw = Ritirati

tournament-drawn = Sorteggio fatto.
tournament-menu-how = Premi un'opzione per cambiarla.
tournament-menu-playing = Il torneo va avanti da solo. Intervieni solo se serve. Una partita in corso si gioca sempre fino in fondo, e vale. Se decidi contro un tuo rivale, non puoi vincere il titolo.
tournament-menu-closed = Menu chiuso.
tournament-about-knockout = Chi perde è fuori.
tournament-about-swiss = Tutti giocano ogni turno, contro chi ha punti simili e mai due volte contro gli stessi.
tournament-format-knockout = Eliminazione diretta
tournament-format-swiss = Sistema svizzero
tournament-about-league = Tutti contro tutti, una volta. Al massimo 8 in gara.
tournament-format-league = Girone unico
tournament-players-2 = Uno contro uno
tournament-players-4 = A coppie
tournament-players-6 = A terne
tournament-rounds =
    { $value ->
        [0] Turni: automatici
       *[other] Turni: { $value }
    }
tournament-length =
    { $value ->
        [1] Partita secca
       *[other] Al meglio di { $value } partite
    }
tournament-grace = Attesa: { $grace }
tournament-fill-partners = Bot: solo compagni
tournament-fill-all = Bot: in ogni posto
tournament-fill-none = Bot: nessuno
tournament-remove-whom = Chi vuoi togliere?
tournament-remove-sure = Togliere { $name } dal torneo? Finisce l'eventuale partita in corso. Puoi ripensarci finché non si danno le carte in sua assenza.
tournament-award-which = Quale incontro vuoi assegnare?
tournament-award-whom = Chi lo vince? Puoi ripensarci finché non comincia una partita che ne dipende. Una finale assegnata, e non vinta al tavolo, non dà il titolo.
tournament-cancel-sure = Annullare il torneo? Non comincia nessuna nuova partita. Quelle in corso si giocano fino in fondo, e valgono tutte.
tournament-undo-removal = ↩️ Ripristina rimette in gara { $name }.
tournament-undo-award = ↩️ Ripristina riapre l'incontro { $meeting }.
tournament-undone = Decisione ritirata.
tournament-pairs-how = Premi un nome per dargli un compagno, o una coppia per scioglierla.
tournament-pairs-whom = Chi gioca con { $name }?
tournament-time-how = Quando si comincia? Premi un orario o un giorno. Avviso gli iscritti 15 minuti prima. Fuso orario: { $city } (vedi /settings).
tournament-time-which = { $day }: a che ora ({ $city })?
tournament-late-asks = 🚪 { $name } arriva adesso e chiede di giocare.
tournament-late-if-let-in = Se dici di sì: { $way }.
tournament-late-or = Oppure l'opzione { $number }: { $way }.
tournament-way-side =
    { $rounds ->
        [1] gioca dal prossimo turno, e il primo vale come sconfitta
       *[other] gioca dal prossimo turno, e { $rounds } turni valgono come sconfitte
    }
tournament-way-bye = gioca contro { $names }, al posto del turno di riposo
tournament-way-partner = gioca con { $names } dalla prossima partita, al posto del computer
tournament-way-instead = prende il posto di { $names }, con i risultati fatti finora

button-tournament-rules = 📜 Regole e tempo
button-tournament-remove = Togli
button-tournament-award = Assegna a tavolino
button-tournament-cancel = Annulla torneo
button-tournament-undo = ↩️ Ripristina
button-tournament-pairs = 🤝 Fai le coppie
button-tournament-time = 🕘 Orario
button-tournament-no-time = Senza orario
button-tournament-let-in = ✅ Fai entrare
button-tournament-let-in-as = Opzione { $number }
button-tournament-turn-away = Non ora

tournament-unknown = Non conosco tornei con questo codice.
tournament-over = Questo torneo è finito.
tournament-begun = Questo torneo è già cominciato.
tournament-full = Il torneo è al completo: c'è posto per { $limit } persone.
tournament-one-here = Qui c'è già un torneo. Deve finire, o essere annullato, prima del prossimo.
tournament-too-many-here = Qui ci sono già { $limit } tornei in corso, che è il massimo. Aspetta che ne finisca uno.
tournament-too-many-yours = Sei già in { $limit } tornei, che è il massimo. Aspetta che ne finisca uno.
tournament-not-entered = Non sei in questo torneo.
tournament-removed-you = Chi organizza ti ha tolto da questo torneo.
tournament-person-gone = Non è più nel torneo.
tournament-partner-taken = Ha già un compagno, o ha lasciato il torneo.
tournament-too-few = Senza avversari non c'è torneo. Aspetta che qualcun altro prema Iscriviti.
tournament-sides-short = Posti ancora vuoti: { $missing }. Aspetta altri iscritti, o lascia giocare i bot da Organizza.
tournament-organiser-only = Può farlo solo { $name }, che organizza il torneo, o un amministratore del gruppo.
tournament-not-called = Questa chiamata è passata. Premi La mia partita, sul messaggio del torneo, per sapere a che punto sei.
tournament-cards-decided = Le carte hanno già deciso quell'incontro. Non si può assegnare agli altri.
tournament-own-match = Nel tuo incontro le carte sono già state date: puoi vincerlo solo al tavolo.
tournament-place-stands = Non ha più partite da giocare, quindi il suo posto resta.
tournament-tie-decided = Quell'incontro è già deciso.
tournament-not-in-play = Quella partita non è in corso.
tournament-league-too-large = Nel girone unico c'è posto per { $limit }, e sareste in { $sides }. Scegli un'altra formula da Organizza.
tournament-time-passed = Quell'orario è passato, o è troppo lontano. Scegline un altro.
tournament-undo-nothing = È già stata ritirata, o non è più l'ultima decisione.
tournament-undo-too-late = Troppo tardi: è già cominciata una partita che ne dipende.
tournament-late-no-bye = Il torneo è già cominciato e non c'è posto: non resta un turno di riposo, né il posto di un computer o di chi si è ritirato.
tournament-late-last-round = Il torneo è all'ultimo turno: non resta niente da giocare.
tournament-late-full = Il torneo è cominciato ed è al completo: 64 persone, o 8 in gara nel girone unico.
tournament-late-dropped = Hai lasciato questo torneo, e non puoi rientrare.
tournament-late-refused = Per questa volta chi organizza ha detto di no.
tournament-late-many = Molti aspettano già la risposta di chi organizza. Riprova tra poco.
tournament-late-place-gone = Quel posto non è più libero. Se ce n'è un altro, te lo propongo tra un attimo.
tournament-late-needs-partner = I bot sono esclusi, quindi serve un compagno. Ripremi quando qualcun altro chiede di giocare.
competition-table = È un tavolo di torneo: niente capotavola, suggerimenti, posti liberi o rivincita.

stats-titles = 🏆 Tornei vinti: { $titles }. L'ultimo: { $game }, su { $sides } in gara, { $day }
