your-turn = 👉 Tocca a te
turn-of = ⏳ Tocca a { $name }
your-cards = Le tue carte: { $cards }
dealt-by = { $dealer } ha dato le carte, { $leader } è di mano
order-of-play = Ordine di gioco: { $names }
on-the-table = In tavola: { $plays }
last-trick-taken = Ultima presa a { $name }
last-trick-tied = Ultima presa patta
no-trick-yet = Non è ancora stata giocata nessuna presa.
previous-hand = Mano scorsa: { $result }
next-deal-soon = La prossima mano è in arrivo.
match-won =
    { $size ->
        [one] { $names } vince la partita
       *[other] { $names } vincono la partita
    }
match-drawn = La partita è patta
paused = ⏸ In pausa. Premi Riprendi o invia /resume entro 30 giorni.
rematch-wanted = 🔁 { $name } vuole la rivincita.
no-longer-seated = Non sei più a questo tavolo.
closed-expired = Questo tavolo è rimasto fermo troppo a lungo ed è stato chiuso.
closed-ended = Questo tavolo è stato chiuso.
closed-empty = Se ne sono andati tutti, quindi il tavolo è chiuso.
notice-away = 🤖 Un computer gioca al posto di { $names }.
notice-missed = ⌛ Tempo scaduto per { $names }: ha giocato un computer.
notice-waiting = 🪑 Al tavolo dalla prossima mano: { $names }.
notice-unreachable = ✉️ { $names }: non posso scrivere in privato. Le carte si vedono con Le mie carte.
reminder = ⏰ Tocca a te al tavolo { $table }.
reminder-in-chat = tocca a te al tavolo { $table }. Premi Le mie carte per vederle.
hint = 💡 Il livello Difficile sceglierebbe: { $move }
hint-warning = 💡 Dopo un consiglio questa partita non può darti né rating né trofei. Una sconfitta conta lo stesso.

scene-your-turn = Tocca a te
scene-turn-of = Tocca a { $name }
scene-press-again = Premi di nuovo per giocarla
scene-paused = In pausa
scene-hand-won =
    { $size ->
        [one] { $names } vince la mano
       *[other] { $names } vincono la mano
    }
scene-hand-nobodys = Nessuno vince la mano

button-my-hand = 🃏 Le mie carte
button-last-trick = Ultima presa
button-rematch = 🔁 Rivincita
button-resume = ▶️ Riprendi
button-take-seat-back = Torno al mio posto
button-back = ↩️ Indietro
button-hint = 💡 Consiglio
button-hint-yes = Mostra il consiglio
button-go-private = Apri la chat privata

press-again = Premi di nuovo per giocarla.
board-posted = Il tavolo è in fondo alla chat.
hand-posted = Le tue carte sono in fondo alla chat.
seat-taken-back = Il posto è di nuovo tuo.
left-lobby = Hai lasciato il tavolo { $code }.
left-match = Un computer gioca per te al tavolo { $code }. Riprendi il tuo posto prima della fine, o conterà come sconfitta.
left-paused = Il tavolo { $code } è in pausa. Invia /resume entro 30 giorni, o conterà come sconfitta.
which-table-hand = Le carte di quale tavolo?
which-table-leave = Quale tavolo vuoi lasciare?
which-table-back = A quale tavolo vuoi tornare?
go-private = { $name }, continuiamo nella nostra chat privata.
go-private-hand = { $name }, le tue carte sono nella nostra chat privata.
