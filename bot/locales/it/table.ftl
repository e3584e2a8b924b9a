your-turn = 👉 Tocca a te
turn-of = ⏳ Tocca a { $name }
turn-hurry = ⏰ Restano { $seconds } s, poi gioca il computer al posto tuo.
turn-hurry-slow = ⏰ Restano { $left }, poi gioca il computer al posto tuo.
your-cards = Le tue carte: { $cards }
your-lead = 👉 Tocca a te: sei di mano
dealt-by = Dà le carte { $dealer }, apre { $leader }
order-of-play = Ordine di gioco: { $names }
on-the-table = In tavola: { $plays }
last-trick-taken = Ultima presa a { $name }
last-trick-tied = Ultima presa patta
no-trick-yet = Non è ancora stata giocata nessuna presa.
previous-hand = Mano scorsa: { $result }
match-won =
    { $who ->
        [you] Hai vinto la partita!
        [we] Abbiamo vinto la partita!
        [they] Hanno vinto loro
        [single] { $names } vince la partita
       *[several] { $names } vincono la partita
    }
match-drawn = La partita è patta
paused = ⏸ In pausa. Premi Riprendi o invia /resume entro 30 giorni.
rematch-wanted = 🔁 { $name } vuole la rivincita.
no-longer-seated = Non sei più a questo tavolo.
closed-expired = Questo tavolo è rimasto fermo troppo a lungo ed è stato chiuso.
closed-ended = Partita interrotta.
closed-empty = Se ne sono andati tutti, quindi il tavolo è chiuso.
notice-away = 🤖 Un computer gioca al posto di { $names }.
notice-missed = ⌛ Tempo scaduto per { $names }: ha giocato un computer.
notice-waiting = 🪑 Al tavolo dalla prossima mano: { $names }.
notice-unreachable = ✉️ { $names }: non posso scrivere in privato. Le carte si vedono con Le mie carte.
reminder = ⏰ Tocca a te al tavolo { $table }.
reminder-in-chat = tocca a te al tavolo { $table }.
reminder-seat-lost = 🤖 Al tavolo { $table } il tuo tempo è scaduto due volte, e ora gioca un computer al posto tuo. Torna prima della fine, o conterà come sconfitta.
hint = 💡 Il livello Difficile sceglierebbe: { $move }
hint-warning = 💡 Dopo un consiglio questa partita non ti dà né punteggio né trofei. Una sconfitta conta lo stesso.

scene-your-turn = Tocca a te
scene-turn-of = Tocca a { $name }
scene-press-again = Premi di nuovo
scene-paused = In pausa
scene-hurry = Restano { $seconds } s!

button-my-hand = 🃏 Le mie carte
button-mute = 🔇 Silenzia le chiacchiere
button-last-trick = Ultima presa
button-rematch = 🔁 Rivincita
button-resume = ▶️ Riprendi
button-take-seat-back = Torno al mio posto
button-talk = 💬 Parla
button-back = ↩️ Indietro
button-hint = 💡 Consiglio
button-hint-yes = Mostra il consiglio
button-go-private = Apri la chat privata
button-show-cards = 👀 Mostra le carte
button-already-played = ✔️ Hai già giocato: { $move }

press-again = Premi di nuovo per confermare.
board-posted = Il tavolo è in fondo alla chat.
hand-posted = Le tue carte sono in fondo alla chat.
hand-won =
    { $who ->
        [you] La mano è tua
        [we] La mano è nostra
        [they] La mano è loro
        [single] { $names } vince la mano
       *[several] { $names } vincono la mano
    }
hand-nobodys = La mano è patta
seat-taken-back = Il posto è di nuovo tuo.
left-lobby = Hai lasciato il tavolo { $code }.
left-match = Un computer gioca per te al tavolo { $code }. Riprendi il tuo posto prima della fine, o conterà come sconfitta.
left-paused = Il tavolo { $code } è in pausa. Invia /resume entro 30 giorni, o conterà come sconfitta.
which-table-hand = Le carte di quale tavolo?
which-table-leave = Quale tavolo vuoi lasciare?
which-table-back = A quale tavolo vuoi tornare?
go-private = { $name }, continuiamo nella nostra chat privata.
go-private-hand = { $name }, le tue carte sono nella nostra chat privata.
names-and = { $first } e { $last }
side-ours = Noi
side-theirs = Loro
cards-shown = 👀 { $name } mostra { $cards }
show-too-late = Quella mano è già stata raccolta, non puoi più mostrarla.
typed-unclear = Non ho giocato nulla: { $number } può essere il tuo { $card } o la carta in quella posizione. Premi quella che vuoi.
event-played =
    { $who ->
        [you] Hai giocato { $card }
       *[single] { $names } ha giocato { $card }
    }
event-drew =
    { $who ->
        [you] Hai pescato { $card }
       *[single] { $names } ha pescato { $card }
    }
button-more = ⚙️ Altro
