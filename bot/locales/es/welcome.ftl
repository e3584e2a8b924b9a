welcome-private = Elige un juego y reparto. Aquí juegas contra bots; para jugar con amigos, añádeme a un grupo.
welcome-group = ¡Hola! Aquí reparto yo. Elige un juego para abrir una mesa: se sienta quien quiera, y los bots ocupan los asientos libres.
welcome-stray = Elige un juego, o mándame el código de la mesa de un amigo.
welcome-stray-seated = Juega con los botones que hay bajo tus cartas. Para hablar con la mesa, empieza con /say.
welcome-dealing = Repartiendo…
welcome-resumed = Aquí está la partida que empezaste.
button-play-truco = Jugar al Truco
button-play-briscola = Jugar a Briscola
button-play-chiamata = Jugar a chiamata
button-how-to-play = Reglas
button-commands = Comandos
command-chiamata = Abre una mesa de chiamata, para 5
profile-short = Truco, Briscola y chiamata, con amigos o contra bots.
profile-long = Reparto Truco, Briscola y chiamata. Juega aquí contra bots, o añádeme a un grupo y juega con tus amigos. Solo tú ves tus cartas.

first-games = truco
first-rule-set = simple
