help-outro = Le tue carte arrivano in un messaggio privato. Se non arrivano, premi Le mie carte sul tavolo.

command-truco = Apri un tavolo di Truco, per 4 o per 2
argument-truco = 4 a coppie, oppure 2
command-briscola = Apri un tavolo di Briscola, per 2, 4 o 5 (chiamata)
argument-briscola = 2, 4 a coppie, o 5 per la chiamata
command-table = Riporta il tavolo in fondo alla chat
command-hand = Mostra di nuovo le tue carte
command-leave = Lascia il posto, o metti in pausa una partita contro i computer
command-resume = Torna a una partita che hai lasciato
command-rules = Impara un gioco
argument-rules = Quale gioco
command-help = Che cosa so fare
