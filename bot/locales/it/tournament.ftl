command-tournament = Apri un torneo, fino a 64 persone
argument-tournament = Quale gioco
tournament-opened = Il torneo { $code } è aperto.

tournament-name = Torneo di { $game }
tournament-entered = Iscritti: { $people }
tournament-partners-drawn = Per chi non ha un compagno c'è il sorteggio.
tournament-how = { $name } preme Inizia. Poi vi chiamo in privato per ogni partita, con { $grace } per presentarvi.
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
tournament-tie-break = A pari punti contano i punti degli avversari incontrati, poi di quelli battuti, poi il sorteggio.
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
tournament-remove-sure = Togliere { $name } dal torneo? Finisce l'eventuale partita in corso, e non potrà rientrare.
tournament-award-which = Quale incontro vuoi assegnare?
tournament-award-whom = Chi lo vince? Non si torna indietro. Una finale assegnata, e non vinta al tavolo, non dà il titolo.
tournament-cancel-sure = Annullare il torneo? Non comincia nessuna nuova partita. Quelle in corso si giocano fino in fondo, e valgono tutte.

button-tournament-rules = 📜 Regole e tempo
button-tournament-remove = Togli
button-tournament-award = Assegna a tavolino
button-tournament-cancel = Annulla torneo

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
competition-table = È un tavolo di torneo: niente capotavola, suggerimenti, posti liberi o rivincita.

stats-titles = 🏆 Tornei vinti: { $titles }. L'ultimo: { $game }, su { $sides } in gara, { $day }
