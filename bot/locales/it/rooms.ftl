## Commands

command-join = Siediti a un tavolo con il suo codice, da qualsiasi chat
argument-join = I sei caratteri mostrati dal tavolo
command-quick = Gioca con chi è in attesa
argument-quick = Quale gioco
command-say = Di' qualcosa al tuo tavolo
argument-say = Fino a 140 caratteri

## Joining and inviting

join-needs-code = Invia /join con il codice di sei caratteri del tavolo, oppure prova /quick per giocare con chi capita.
join-not-a-code = Non è un codice valido: nessun tavolo ha quel codice. Un codice ha sei caratteri, tra lettere e cifre.
join-too-many-guesses = Troppi codici sbagliati. Riprova tra { $minutes } min, oppure siediti con il pulsante del tavolo.
join-removed = Il capotavola ti ha tolto dal tavolo { $code }, quindi non puoi più sederti lì.
lobby-locked = 🔒 Tavolo riservato: non entra più nessuno.
button-invite = 🔗 Invita
invite-title = Invita gli amici a { $game }, tavolo { $code }
invite-how = Basta scrivermi { $command }, da qualsiasi chat di Discord o Telegram.
invite-link = Un tocco su { $platform }: { $link }
invite-message = Vieni a giocare a { $game }! Invia { $command } al bot Carteado.
invite-locked = 🔒 Il tavolo è riservato. Prima il capotavola deve riaprirlo.
button-invite-link = Siediti da { $platform }
button-invite-whatsapp = Condividi su WhatsApp

## The host's menu

button-host = ⚙️ Gestisci
host-title = ⚙️ { $game }, tavolo { $code }
host-or-admin-only = Può farlo solo il capotavola, { $name }, o un admin della sua chat.
host-starts = Può iniziare solo il capotavola, { $name }. Se non si fa sentire per 3 minuti, premi di nuovo e inizi tu.
host-person-gone = Ora non puoi spostare né togliere quel giocatore. Riapri il menu.
host-move-whom = Chi cambia posto?
host-move-where = Dove si siede { $name }? Chi è già lì prende il suo posto.
host-remove-whom = Chi togli dal tavolo? Non potrà tornare.
host-remove-warning = Il posto passa a un bot. Chi aveva abbandonato si tiene la sconfitta. Togliere chi gioca dall’inizio ed è ancora al tavolo vale come abbandonare la partita.
host-removed-you = Il capotavola ti ha tolto dal tavolo { $code }.
host-locked = 🔒 Riservato: non entra più nessuno.
host-unlocked = 🔓 Aperto: entra chiunque abbia il codice.
host-end-sure = Interrompere la partita per tutti?
host-end-warning = Vale come sconfitta per te e per chi gioca con te, a meno che tu non abbia già vinto.
host-ended = Partita interrotta al tavolo { $code }.
host-closed = ⚙️ Il menu del tavolo { $code } è chiuso.
button-host-seats = 🔀 Cambia posti
button-host-remove = ✖️ Togli dal tavolo
button-host-lock-1 = 🔒 Riserva il tavolo
button-host-lock-0 = 🔓 Riapri
button-host-voice-1 = 🎙 Apri canale vocale
button-host-voice-0 = 🎙 Chiudi canale vocale
button-host-notes-1 = 🎙 Attiva i vocali
button-host-notes-0 = 🎙 Blocca i vocali
button-host-end = 🛑 Interrompi
button-host-end-yes = Sì, interrompi
button-host-done = Fatto

## Quick match

quick-which = A cosa vuoi giocare con chi è in attesa?
quick-match = { $game } in { $players }
quick-title = 🔎 Partita veloce: { $match }
quick-waiting = Per ora siete { $waiting } su { $players }.
quick-soon = Se il tavolo non si riempie in mezzo minuto, ti propongo i computer.
quick-offer = Aspetta ancora, oppure inizia subito con i computer nei posti liberi.
quick-queued = { $name }, sei in lista per una partita veloce. Si continua nella nostra chat privata.
quick-found = Il tuo tavolo di { $game } è pronto: { $code }.
quick-cancelled = Non sei più in attesa.
quick-expired = Il tavolo non si è riempito, quindi non sei più in attesa. Invia /quick per riprovare.
quick-not-waiting = Non sei in attesa. Invia /hand se la tua partita è iniziata, o /quick per cercarne una.
button-quick-computers = 🤖 Gioca con i computer
button-quick-cancel = Annulla

## Table talk

say-what = Scrivi il messaggio dopo /say, in { $limit } caratteri al massimo.
say-too-long = Supera i { $limit } caratteri, quindi non l'ho inviato. Accorcialo e riprova.
say-which = Sei a più tavoli. Metti prima il codice: /say { $code } e poi il messaggio.
said = Messaggio inviato.
said-while-muted = Messaggio inviato. Hai silenziato le chiacchiere, quindi non vedrai le risposte.
talk-too-fast = Piano: non l'ho inviato. Riprova tra { $seconds } s.
talk-muted = Hai silenziato le chiacchiere al tavolo.
talk-unmuted = Vedi di nuovo le chiacchiere al tavolo.
button-unmute = 🔔 Riattiva le chiacchiere

## Voice

button-voice = 🎙 Voce
voice-off = Vocali disattivati.
voice-channel-open = Il canale vocale è aperto: premi Voce sul tavolo. Lo elimino dopo la partita.
voice-notes-passed = Ora i vocali che ricevo arrivano agli altri giocatori del tavolo su Telegram.
voice-notes-on = 🎙 Mandami un vocale in privato e lo sentiranno i giocatori del tavolo su Telegram.
voice-forbidden = Qui non posso creare un canale vocale. Chiedi a un admin di darmi il permesso di gestire i canali, poi riprova.
voice-failed = Discord non ha creato il canale vocale. Riprova tra un momento.
voice-none-for-minutes = Per ora Discord non mi lascia creare altri canali vocali qui. Riprova tra { $minutes } min.
voice-none-for-hours = Per ora Discord non mi lascia creare altri canali vocali qui. Riprova tra { $hours } h.
voice-too-often = Hai appena aperto diversi canali vocali. Riprova tra dieci minuti.
voice-needs-server = Per un canale vocale di Discord serve un tavolo aperto in un server.
voice-is-off = Al tuo tavolo i vocali sono disattivati, quindi nessuno ha sentito. Può attivarli il capotavola, { $name }.
voice-nobody-listens = Nessuno ha sentito: al tuo tavolo non ci sono altri giocatori in ascolto su Telegram.
voice-note-refused = { $name } non l'ha ricevuto: Telegram non mi lascia inviare vocali a questa persona.
voice-which = Sei a più tavoli. Invia il vocale in risposta alla mano di uno di essi.
voice-note-from = 🎙 { $name }, al tavolo { $code }

## Playing by number

button-peek = 👀 Sbircia le mie carte
board-look-first = Non hai giocato nulla. Prima premi Sbircia: i numeri indicano le carte che vedi lì.
board-already-played = La carta { $number } è già stata giocata. Premi Sbircia per vedere la tua mano di adesso.
board-call-outdated = Il gioco è andato avanti da quando è apparso quel pulsante, quindi non hai giocato nulla. Premi Sbircia per vedere cosa ti tocca.
number-too-high =
    { $cards ->
        [0] All'ultima occhiata non avevi più carte, quindi non hai giocato nulla.
        [one] All'ultima occhiata avevi una sola carta: puoi giocare solo la 1.
       *[other] All'ultima occhiata avevi { $cards } carte. Scegli da 1 a { $cards }.
    }
typed-look-first = Non hai giocato nulla: la nuova mano non ti è ancora arrivata.
typed-already-played = La carta { $number } è già stata giocata. La tua mano aggiornata sta arrivando.
typed-which = Stai giocando a più tavoli. Invia il numero in risposta alla mano di uno di essi, oppure premi la carta.
