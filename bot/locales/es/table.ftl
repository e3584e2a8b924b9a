your-turn = 👉 Te toca
turn-of = ⏳ Le toca a { $name }
turn-hurry = ⏰ Quedan { $seconds } s; después juega un bot por ti.
turn-hurry-slow = ⏰ Quedan { $left }; después juega un bot por ti.
your-cards = Tus cartas: { $cards }
your-lead = 👉 Te toca: sales tú
dealt-by = Repartió { $dealer }, sale { $leader }
order-of-play = Orden de juego: { $names }
on-the-table = En la mesa: { $plays }
last-trick-taken = Última baza de { $name }
last-trick-tied = Última baza parda
no-trick-yet = Aún no se ha jugado ninguna baza.
previous-hand = Mano anterior: { $result }
match-won =
    { $who ->
        [you] ¡Ganaste la partida!
        [we] ¡Ganamos la partida!
        [they] Ganaron ellos
        [single] { $names } gana la partida
       *[several] { $names } ganan la partida
    }
match-drawn = La partida queda en empate
paused = ⏸ En pausa. Pulsa Reanudar o envía /resume antes de 30 días.
rematch-wanted = 🔁 { $name } quiere la revancha.
no-longer-seated = Ya no estás en esta mesa.
closed-expired = Esta mesa estuvo inactiva demasiado tiempo y se cerró.
closed-ended = Esta mesa fue cerrada.
closed-empty = Todos se fueron, así que la mesa se cerró.
notice-away = 🤖 Un bot está jugando por { $names }.
notice-missed = ⌛ Se acabó el tiempo de { $names }, así que jugó un bot.
notice-waiting = 🪑 En la mesa desde la próxima mano: { $names }.
notice-unreachable = ✉️ { $names }: no puedo escribir por privado. Las cartas se ven con Mis cartas.
reminder = ⏰ Te toca en la mesa { $table }.
reminder-in-chat = te toca en la mesa { $table }.
reminder-seat-lost = 🤖 Se te acabó el tiempo dos veces en la mesa { $table }, y un bot juega por ti. Vuelve antes de que acabe la partida, o contará como derrota.
hint = 💡 El nivel Difícil elegiría: { $move }
hint-warning = 💡 Después de una pista, esta partida no te da puntos en la clasificación ni logros. Una derrota sí cuenta.

scene-your-turn = Te toca
scene-turn-of = Le toca a { $name }
scene-press-again = Pulsa otra vez
scene-paused = En pausa
scene-hurry = ¡Quedan { $seconds } s!

button-my-hand = 🃏 Mis cartas
button-mute = 🔇 Silenciar la charla
button-last-trick = Última baza
button-rematch = 🔁 Revancha
button-resume = ▶️ Reanudar
button-take-seat-back = Volver a mi asiento
button-talk = 💬 Hablar
button-back = ↩️ Atrás
button-hint = 💡 Pista
button-hint-yes = Ver la pista
button-go-private = Abrir chat privado
button-show-cards = 👀 Enseñar mis cartas
button-already-played = ✔️ Ya jugaste: { $move }

press-again = Pulsa otra vez para confirmar.
board-posted = La mesa está al final del chat.
hand-posted = Tus cartas están al final del chat.
hand-won =
    { $who ->
        [you] La mano es tuya
        [we] La mano es nuestra
        [they] La mano es de ellos
        [single] { $names } gana la mano
       *[several] { $names } ganan la mano
    }
hand-nobodys = Nadie gana la mano
seat-taken-back = El asiento vuelve a ser tuyo.
left-lobby = Saliste de la mesa { $code }.
left-match = Un bot juega por ti en la mesa { $code }. Vuelve a tu asiento antes de que termine la partida, o contará como derrota.
left-paused = La mesa { $code } está en pausa. Envía /resume antes de 30 días, o contará como derrota.
which-table-hand = ¿Las cartas de qué mesa?
which-table-leave = ¿De qué mesa quieres salir?
which-table-back = ¿A qué mesa quieres volver?
go-private = { $name }, seguimos en nuestro chat privado.
go-private-hand = { $name }, tus cartas están en nuestro chat privado.
names-and = { $first } y { $last }
side-ours = Nosotros
side-theirs = Ellos
cards-shown = 👀 { $name } enseña { $cards }
show-too-late = Esa mano ya se ha recogido, no se puede enseñar.
typed-unclear = No se ha jugado nada: { $number } puede ser tu { $card } o la carta en esa posición. Pulsa la que quieras.
event-played =
    { $who ->
        [you] Jugaste { $card }
       *[single] { $names } jugó { $card }
    }
event-drew =
    { $who ->
        [you] Robaste { $card }
       *[single] { $names } robó { $card }
    }
button-more = ⚙️ Más
