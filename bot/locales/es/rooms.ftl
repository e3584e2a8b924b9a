## Commands

command-join = Siéntate a una mesa con su código, desde cualquier chat
argument-join = Los seis caracteres que muestra la mesa
command-quick = Juega con quien esté esperando
argument-quick = Qué juego
command-say = Dile algo a tu mesa
argument-say = Hasta 140 caracteres

## Joining and inviting

join-needs-code = Envía /join con el código de seis caracteres de la mesa, o prueba /quick para jugar con quien haya.
join-not-a-code = Eso no es un código de mesa: no hay mesa con ese código. Un código tiene seis letras y cifras.
join-too-many-guesses = Demasiados códigos equivocados. Prueba de nuevo en { $minutes } min, o siéntate con el botón de la propia mesa.
join-removed = El anfitrión te sacó de la mesa { $code }, así que no puedes volver a ella.
lobby-locked = 🔒 Mesa reservada: no entra nadie más.
button-invite = 🔗 Invitar
invite-title = Invita a tus amigos a jugar { $game }, mesa { $code }
invite-how = Solo tienen que enviarme { $command }, desde cualquier chat de Discord o Telegram.
invite-link = Un toque en { $platform }: { $link }
invite-message = ¡Ven a jugar { $game }! Envía { $command } al bot Carteado.
invite-locked = 🔒 La mesa está reservada. Antes tiene que abrirla su anfitrión.
button-invite-link = Sentarse desde { $platform }
button-invite-whatsapp = Compartir por WhatsApp

## The host's menu

button-host = ⚙️ Anfitrión
host-title = ⚙️ { $game }, mesa { $code }
host-or-admin-only = Solo el anfitrión, { $name }, o un admin del chat de la mesa puede hacerlo.
host-starts = Solo el anfitrión, { $name }, puede empezar. Si no da señales en 3 minutos, pulsa otra vez y lo relevas.
host-person-gone = Ahora no se puede mover ni sacar a ese jugador. Abre el menú de nuevo.
host-move-whom = ¿Quién cambia de asiento?
host-move-where = ¿Dónde se sienta { $name }? Quien esté ahí pasa a su asiento.
host-remove-whom = ¿Quién deja la mesa? No podrá volver.
host-remove-warning = Un bot ocupa el asiento. Quien había abandonado se queda con su derrota. Sacar a quien juega desde el principio y sigue en la mesa cuenta como abandonar la partida.
host-removed-you = El anfitrión te sacó de la mesa { $code }.
host-locked = 🔒 Reservada: no entra nadie más.
host-unlocked = 🔓 Abierta: entra quien tenga el código.
host-end-sure = ¿Terminar esta mesa para todos?
host-end-warning = Cuenta como derrota para tu bando, salvo que ya hayas ganado.
host-ended = La mesa { $code } terminó.
host-closed = ⚙️ El menú de la mesa { $code } está cerrado.
button-host-seats = 🔀 Cambiar asientos
button-host-remove = ✖️ Sacar a alguien
button-host-lock-1 = 🔒 Reservar
button-host-lock-0 = 🔓 Abrir
button-host-voice-1 = 🎙 Abrir canal de voz
button-host-voice-0 = 🎙 Cerrar canal de voz
button-host-notes-1 = 🎙 Permitir audios
button-host-notes-0 = 🎙 Bloquear audios
button-host-end = 🛑 Terminar mesa
button-host-end-yes = Sí, terminarla
button-host-done = Listo

## Quick match

quick-which = ¿A qué quieres jugar con quien esté esperando?
quick-match = { $game } para { $players }
quick-title = 🔎 Partida rápida: { $match }
quick-waiting = Jugadores por ahora: { $waiting } de { $players }.
quick-soon = Si la mesa no se llena en medio minuto, te ofreceré bots.
quick-offer = Sigue esperando, o empieza ya con bots en los asientos libres.
quick-queued = { $name }, te apuntaste a una partida rápida. Seguimos en nuestro chat privado.
quick-found = Tu mesa de { $game } está lista: { $code }.
quick-cancelled = Ya no estás en la cola.
quick-expired = La mesa no se llenó, así que ya no estás en la cola. Envía /quick para probar de nuevo.
quick-not-waiting = No estás en la cola. Envía /hand si tu partida ya empezó, o /quick para buscar una.
button-quick-computers = 🤖 Jugar con bots
button-quick-cancel = Cancelar

## Table talk

say-what = Escribe tu mensaje después de /say, con { $limit } caracteres como máximo.
say-too-long = Pasa de { $limit } caracteres, así que no se envió. Acórtalo y envíalo otra vez.
say-which = Estás en varias mesas. Pon primero el código: /say { $code } y luego tu mensaje.
said = Mensaje enviado.
said-while-muted = Mensaje enviado. Tienes la charla silenciada, así que no verás las respuestas.
talk-too-fast = Más despacio: no se envió. Prueba de nuevo en { $seconds } s.
talk-muted = Silenciaste la charla de la mesa.
talk-unmuted = Vuelves a ver la charla de la mesa.
button-unmute = 🔔 Ver la charla

## Voice

button-voice = 🎙 Voz
voice-off = La voz está apagada.
voice-channel-open = El canal de voz está abierto: pulsa Voz en la mesa. Se borra después de la partida.
voice-notes-passed = Las notas de voz que me envíen ahora llegan a los demás jugadores de la mesa en Telegram.
voice-notes-on = 🎙 Envíame una nota de voz por privado y la oirán los jugadores de la mesa en Telegram.
voice-forbidden = Aquí no puedo crear un canal de voz. Pide a un admin que me dé el permiso Gestionar canales y prueba de nuevo.
voice-failed = Discord no creó el canal de voz. Prueba de nuevo en un momento.
voice-none-for-minutes = Por ahora Discord no me deja crear más canales de voz aquí. Prueba de nuevo en { $minutes } min.
voice-none-for-hours = Por ahora Discord no me deja crear más canales de voz aquí. Prueba de nuevo en { $hours } h.
voice-too-often = Acabas de abrir varios canales de voz. Prueba de nuevo en diez minutos.
voice-needs-server = Un canal de voz de Discord necesita una mesa abierta en un servidor.
voice-is-off = En tu mesa la voz está apagada, así que nadie lo oyó. Su anfitrión, { $name }, puede activarla.
voice-nobody-listens = Nadie lo oyó: en tu mesa no hay otro jugador escuchando en Telegram.
voice-note-refused = { $name } no la recibió: Telegram no me deja enviarle notas de voz.
voice-which = Estás en varias mesas. Envía la nota de voz como respuesta a la mano de una de ellas.
voice-note-from = 🎙 { $name }, en la mesa { $code }

## Playing by number

button-peek = 👀 Ojear mis cartas
board-look-first = No se jugó nada. Pulsa antes Ojear: los números valen para las cartas que veas ahí.
board-already-played = La carta { $number } ya se jugó. Pulsa Ojear para ver tu mano como está ahora.
board-call-outdated = El juego avanzó desde que apareció ese botón, así que no se jugó nada. Pulsa Ojear para ver qué te toca.
number-too-high =
    { $cards ->
        [0] La última vez que miraste no te quedaban cartas, así que no se jugó nada.
        [one] La última vez que miraste tenías una carta: solo puedes jugar la 1.
       *[other] La última vez que miraste tenías { $cards } cartas. Elige de 1 a { $cards }.
    }
typed-look-first = No se jugó nada: tu nueva mano aún no te ha llegado.
typed-already-played = La carta { $number } ya se jugó. Tu mano actualizada está en camino.
typed-which = Estás jugando en varias mesas. Envía el número como respuesta a la mano de una de ellas, o pulsa la carta.
