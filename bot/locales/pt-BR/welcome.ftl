welcome-private = Escolha o jogo que eu dou as cartas. Aqui você joga contra o computador; para jogar com a turma, me adicione a um grupo.
welcome-group = Olá! Aqui quem dá as cartas sou eu. Escolha o jogo para abrir uma mesa: senta quem quiser, e o computador completa os lugares.
welcome-stray = Escolha um jogo, ou mande o código da mesa de um amigo.
welcome-stray-seated = Jogue pelos botões embaixo das suas cartas. Para falar com a mesa, comece com /say.
welcome-dealing = Dando as cartas…
welcome-resumed = Aqui está a partida que você começou.
button-play-truco = Jogar Truco
button-play-briscola = Jogar Briscola
button-play-chiamata = Jogar chiamata
button-how-to-play = Regras
button-commands = Comandos
command-chiamata = Abrir uma mesa de chiamata, para 5
profile-short = Truco, Briscola e chiamata, com a turma ou contra o computador.
profile-long = Dou as cartas do Truco, da Briscola e da chiamata. Jogue aqui contra o computador, ou me adicione a um grupo e jogue com a turma. Só você vê as suas cartas.

first-games = truco
first-rule-set = paulista
