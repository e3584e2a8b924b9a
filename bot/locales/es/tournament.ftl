command-tournament = Abrir un torneo, de hasta 64 personas
argument-tournament = Qué juego
tournament-opened = El torneo { $code } está abierto.
tournament-usual-game = truco

tournament-name = Torneo de { $game }
tournament-entered = Inscritos: { $people }
tournament-partners-drawn = A quien no tenga pareja le toca una por sorteo.
tournament-started-by = { $name } pulsa Empezar.
tournament-starts-at = 🕘 Empieza el { $day } a las { $time } ({ $city }).
tournament-starts-soon = ⏰ Falta poco: empieza a las { $time }.
tournament-start-missed = No pudo empezar a la hora fijada. Empieza cuando { $name } pulse Empezar.
tournament-link = 🌐 Sin cuenta: { $link } (las partidas con un invitado no puntúan)
tournament-how = Luego aviso de cada partida por privado, con { $grace } para presentarse.
tournament-round = Ronda { $round } de { $rounds }
tournament-last-2 = Final
tournament-last-4 = Semifinal
tournament-last-8 = Cuartos de final
tournament-last-16 = Octavos de final
tournament-third-place = Tercer puesto
tournament-standings = Clasificación
tournament-column-points = Pts
tournament-column-opponents = Rivales
tournament-column-beaten = Vencidos
tournament-column-made = Tantos
tournament-tie-break-swiss = Desempate: los puntos de los rivales, el enfrentamiento directo, los tantos hechos en la mesa y, por último, el sorteo.
tournament-tie-break-league = Desempate: el enfrentamiento directo, los tantos hechos en la mesa y, por último, el sorteo.
tournament-ahead-opponents = delante por los puntos de los rivales, { $score }
tournament-ahead-meeting = delante por el enfrentamiento directo
tournament-ahead-made = delante por los tantos, { $score }
tournament-ahead-draw = delante por sorteo
tournament-tie-missed = { $meeting }: llegó tarde, cuenta como derrota
tournament-tie-break-first = Desempate: los puntos de los rivales, luego los de los vencidos, luego el sorteo.
tournament-dropped = fuera
tournament-more = … y { $more } más
tournament-tie-bye = { $winner }: sin rival
tournament-tie-no-show = { $winner }: por incomparecencia de { $loser }
tournament-tie-withdrawal = { $winner }: por retirada de { $loser }
tournament-tie-award = { $winner }: victoria adjudicada ante { $loser }
tournament-tie-lot = { $winner }: por sorteo ante { $loser }
tournament-tie-nobody = { $meeting }: no se jugó
tournament-calling = ⏳ Esperando a los jugadores: pulsa Mi partida antes de { $grace }.
tournament-call-in-chat = toca jugar, y no puedo escribir por privado. Pulsa Mi partida antes de { $grace }.
tournament-watch-how = Pulsa 👁 para mirar una mesa.
tournament-champion =
    { $size ->
        [1] 🏆 ¡El título de campeón es para { $names }!
       *[other] 🏆 ¡Campeones: { $names }!
    }
tournament-no-title = Sin título en /stats: hace falta ganar a una persona en la mesa, y no por decisión de la organización.
tournament-ended-finished = El torneo termina sin campeón: no quedó nadie para ganarlo.
tournament-ended-cancelled = El torneo se ha cancelado.
tournament-ended-expired = El torneo se ha cerrado: pasó una semana y nadie lo empezó.
tournament-wait-300 = 5 minutos
tournament-wait-900 = 15 minutos
tournament-minutes =
    { $minutes ->
        [1] 1 minuto
       *[other] { $minutes } minutos
    }
tournament-hours = { $hours } horas
tournament-wait-86400 = 1 día
tournament-wait-259200 = 3 días

button-tournament-join = ✍️ Unirse
button-tournament-partner = 🤝 Elegir pareja
button-tournament-organiser = ⚙️ Organizar
button-tournament-mine = 🃏 Mi partida
button-tournament-tables = 👁 Mesas
button-tournament-keep-watching = 🔄 Seguir mirando
button-tournament-results = 📋 Resultados

tournament-in = Estás en el torneo.
tournament-in-already = Ya estás en este torneo.
tournament-left = Has salido del torneo.
tournament-ready = Asistencia confirmada.
tournament-go-private = { $name }, el torneo sigue por privado.
tournament-note-entered = Ya estás dentro. Te aviso aquí cuando { $name } lo empiece.
tournament-note-drawn = Tu pareja saldrá por sorteo.
tournament-note-partner = Juegas con { $name }.
tournament-note-asking = Has invitado a { $name }. Si no acepta, tu pareja saldrá por sorteo.
tournament-note-asked = { $name } quiere jugar contigo.
tournament-note-match = Partida { $match }, al mejor de { $of }. De momento: { $wins }.
tournament-note-again = La última partida no decidió nada, así que se repite.
tournament-note-call = Te toca jugar. Pulsa Listo antes de { $grace }, o pierdes por no presentarte.
tournament-note-ready = Asistencia confirmada. Esperando a { $names }.
tournament-note-seated = Tu partida está en juego.
tournament-note-paused = Todos se han levantado de tu mesa. Vuelve antes de { $grace }, o la pierdes.
tournament-note-between = Te aviso aquí de tu próxima partida.
tournament-note-done = Has jugado todas las rondas, y tu puesto se mantiene. Te diré quién gana.
tournament-note-plays-on = La partida que empezaste se juega hasta el final, y cuenta para tu puntuación.
tournament-note-out = Tu torneo termina aquí. Te diré quién gana.
tournament-note-late = Ya ha empezado, así que he pedido a { $name } que te deje entrar. Te diré la respuesta.
tournament-note-promised = Entras en el sitio del bot ({ $names }). Te aviso cuando acabe su partida.
tournament-partner-which = ¿Con quién quieres jugar?
tournament-partner-nobody = No queda nadie más sin pareja. La tuya tiene que apuntarse primero.
tournament-withdraw-sure = ¿Te retiras? Pierdes la partida que estés jugando y no podrás volver.

button-tournament-ready = ✅ Listo
button-tournament-agree = 🤝 Jugar con { $name }
button-tournament-drawn = 🎲 Pareja por sorteo
button-tournament-follow = 🏆 Torneo
button-tournament-next = 🏆 ¿Y ahora?
button-tournament-withdraw = Retirarse

tournament-drawn = Sorteo hecho.
tournament-menu-how = Pulsa una opción para cambiarla.
tournament-menu-playing = El torneo va solo. Intervén solo si hace falta. Una partida en curso siempre se juega hasta el final, y cuenta. Si decides contra un rival tuyo, no puedes ganar el título.
tournament-menu-closed = Menú cerrado.
tournament-about-knockout = Quien pierde queda fuera.
tournament-about-swiss = Todos juegan cada ronda, contra quien lleva puntos parecidos y sin repetir rival.
tournament-format-knockout = Eliminatoria
tournament-format-swiss = Sistema suizo
tournament-about-league = Todos contra todos, una vez. Caben hasta 8 equipos.
tournament-format-league = Liguilla
tournament-players-2 = Mano a mano
tournament-players-4 = Por parejas
tournament-players-6 = Por tríos
tournament-rounds =
    { $value ->
        [0] Rondas: automático
       *[other] Rondas: { $value }
    }
tournament-length =
    { $value ->
        [1] A una partida
       *[other] Al mejor de { $value } partidas
    }
tournament-grace = Espera: { $grace }
tournament-fill-partners = Bots: solo de pareja
tournament-fill-all = Bots: en cada hueco
tournament-fill-none = Bots: ninguno
tournament-remove-whom = ¿A quién quieres sacar?
tournament-remove-sure = ¿Sacar a { $name } del torneo? Termina la partida que esté jugando. Puedes deshacerlo hasta que se reparta en su ausencia.
tournament-award-which = ¿Qué cruce quieres adjudicar?
tournament-award-whom = ¿Quién lo gana? Puedes deshacerlo hasta que empiece una partida que dependa de ello. Una final adjudicada, y no ganada en la mesa, no da título.
tournament-cancel-sure = ¿Cancelar el torneo? No empieza ninguna partida nueva. Las que están en curso se juegan hasta el final, y todas cuentan.
tournament-undo-removal = ↩️ Deshacer devuelve a { $name } al torneo.
tournament-undo-award = ↩️ Deshacer reabre el cruce { $meeting }.
tournament-undone = Deshecho.
tournament-pairs-how = Pulsa un nombre para darle pareja, o una pareja para separarla.
tournament-pairs-whom = ¿Quién juega con { $name }?
tournament-time-how = ¿Cuándo empieza? Pulsa una hora o un día. Aviso a los inscritos 15 minutos antes. Zona horaria: { $city } (mira /settings).
tournament-time-which = { $day }: ¿a qué hora ({ $city })?
tournament-late-asks = 🚪 { $name } llega tarde y pide jugar.
tournament-late-if-let-in = Si dices que sí: { $way }.
tournament-late-or = O la opción { $number }: { $way }.
tournament-way-side =
    { $rounds ->
        [1] juega desde la próxima ronda, y la primera cuenta como derrota
       *[other] juega desde la próxima ronda, y { $rounds } rondas cuentan como derrota
    }
tournament-way-bye = juega contra { $names }, que no tenía rival
tournament-way-partner = juega con { $names } desde la próxima partida, en lugar del bot
tournament-way-instead = ocupa el sitio de { $names }, con sus resultados

button-tournament-rules = 📜 Reglas y tiempo
button-tournament-remove = Sacar
button-tournament-award = Dar la victoria
button-tournament-cancel = Cancelarlo
button-tournament-undo = ↩️ Deshacer
button-tournament-pairs = 🤝 Hacer parejas
button-tournament-time = 🕘 Hora de inicio
button-tournament-no-time = Sin hora
button-tournament-let-in = ✅ Dejar entrar
button-tournament-let-in-as = Opción { $number }
button-tournament-turn-away = Ahora no

tournament-unknown = No conozco ningún torneo con ese código.
tournament-over = Este torneo ya ha terminado.
tournament-begun = Este torneo ya ha empezado.
tournament-full = El torneo está completo: caben { $limit } personas.
tournament-one-here = Aquí ya hay un torneo. Tiene que terminar, o cancelarse, antes del siguiente.
tournament-too-many-here = Aquí ya hay { $limit } torneos en marcha, que es el máximo. Espera a que termine uno.
tournament-too-many-yours = Ya estás en { $limit } torneos, que es el máximo. Espera a que termine uno.
tournament-not-entered = No estás en este torneo.
tournament-removed-you = La organización te ha sacado de este torneo.
tournament-person-gone = Esa persona ya no está en el torneo.
tournament-partner-taken = Esa persona ya tiene pareja, o se ha ido.
tournament-too-few = Sin rival no hay torneo. Espera a que alguien más pulse Unirse.
tournament-sides-short = Huecos por cubrir: { $missing }. Espera a más gente, o deja jugar a los bots en Organizar.
tournament-organiser-only = Solo puede hacerlo { $name }, que organiza el torneo, o un administrador del grupo.
tournament-not-called = Ese aviso ya pasó. Pulsa Mi partida, en el mensaje del torneo, para ver cómo vas.
tournament-cards-decided = Las cartas ya han decidido ese cruce. No se puede adjudicar al otro lado.
tournament-own-match = En tu cruce ya se han repartido cartas: solo puedes ganarlo en la mesa.
tournament-place-stands = No le quedan partidas por jugar, así que su puesto se mantiene.
tournament-tie-decided = Ese cruce ya está decidido.
tournament-not-in-play = Esa partida no se está jugando ahora.
tournament-league-too-large = En una liguilla caben { $limit }, y serían { $sides }. Elige otro formato en Organizar.
tournament-time-passed = Esa hora ya pasó, o queda demasiado lejos. Elige otra.
tournament-undo-nothing = Eso ya se deshizo, o ya no es la última decisión.
tournament-undo-too-late = Demasiado tarde: ya ha empezado una partida que depende de ello.
tournament-late-no-bye = La eliminatoria ya ha empezado y no hay sitio: no queda nadie sin rival, ni el puesto de un bot o de un retirado.
tournament-late-last-round = El torneo está en su última ronda: ya no queda nada que jugar.
tournament-late-full = El torneo ya ha empezado y está completo: caben 64 personas, u 8 equipos en una liguilla.
tournament-late-dropped = Te retiraste de este torneo, y no puedes volver.
tournament-late-refused = Esta vez la organización no te ha dejado entrar.
tournament-late-many = Ya hay varios esperando la respuesta de la organización. Prueba dentro de un rato.
tournament-late-place-gone = Ese sitio ya no está libre. Si hay otro, te lo ofrezco enseguida.
tournament-late-needs-partner = No hay bots, así que le falta pareja. Vuelve a pulsar cuando alguien más pida jugar.
competition-table = Es una mesa de torneo: no hay anfitrión, pistas, asientos libres ni revancha.

stats-titles = 🏆 Torneos ganados: { $titles }. El último: { $game }, entre { $sides }, { $day }
