help-outro = Tus cartas llegan por mensaje privado. Si no llegan, pulsa Mis cartas en la mesa.

command-truco = Abre una mesa de Truco, paulista o mineiro, para 4 o 2
argument-truco = 4 por parejas, 2, o las reglas: paulista, mineiro
command-briscola = Abre una mesa de Briscola, para 2 a 6 (5 es chiamata)
argument-briscola = 2 o 3, 4 o 6 por equipos, o 5 para la chiamata
command-table = Trae la mesa al final del chat
command-hand = Muestra tus cartas otra vez
command-leave = Deja tu asiento, o pausa una partida contra bots
command-resume = Vuelve a una partida que dejaste
command-rules = Aprende un juego
argument-rules = Qué juego
command-help = Lo que sé hacer
help-play = 🃏 Jugar
help-table = 🪑 En la mesa
help-results = 🏆 Resultados
help-more = ⚙️ Más
