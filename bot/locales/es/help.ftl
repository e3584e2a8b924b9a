help-outro = Tus cartas llegan por mensaje privado. Si no llegan, pulsa Mis cartas en la mesa.

command-truco = Abre una mesa de Truco, para 4 o 2
argument-truco = 4 por parejas, o 2
command-briscola = Abre una mesa de Briscola, para 2, 4 o 5 (chiamata)
argument-briscola = 2, 4 por parejas, o 5 para la chiamata
command-table = Trae la mesa al final del chat
command-hand = Muestra tus cartas otra vez
command-leave = Deja tu asiento, o pausa una partida contra bots
command-resume = Vuelve a una partida que dejaste
command-rules = Aprende un juego
argument-rules = Qué juego
command-help = Lo que sé hacer
