help-outro = Suas cartas chegam por mensagem privada. Se não chegarem, toque em Minhas cartas na mesa.

command-truco = Abrir uma mesa de Truco, paulista ou mineiro, para 4 ou 2
argument-truco = 4 em duplas, 2, ou as regras: simples, paulista, mineiro
command-briscola = Abrir uma mesa de Briscola, para 2 a 6 (5 é chiamata)
argument-briscola = 2 ou 3, 4 ou 6 em times, ou 5 para a chiamata
command-table = Trazer a mesa para o fim da conversa
command-hand = Mostrar suas cartas de novo
command-leave = Deixar seu lugar, ou pausar uma partida contra computadores
command-resume = Voltar a uma partida que você deixou
command-rules = Aprender um jogo
argument-rules = Qual jogo
command-help = O que eu sei fazer
help-play = 🃏 Jogar
help-table = 🪑 Na mesa
help-results = 🏆 Resultados
help-more = ⚙️ Mais
