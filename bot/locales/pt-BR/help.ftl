help-outro = Suas cartas chegam por mensagem privada. Se não chegarem, toque em Minhas cartas na mesa.

command-truco = Abrir uma mesa de Truco, para 4 ou 2
argument-truco = 4 em duplas, ou 2
command-briscola = Abrir uma mesa de Briscola, para 2, 4 ou 5 (chiamata)
argument-briscola = 2, 4 em duplas, ou 5 para a chiamata
command-table = Trazer a mesa para o fim da conversa
command-hand = Mostrar suas cartas de novo
command-leave = Deixar seu lugar, ou pausar uma partida contra computadores
command-resume = Voltar a uma partida que você deixou
command-rules = Aprender um jogo
argument-rules = Qual jogo
command-help = O que eu sei fazer
