help-outro = Le tue carte arrivano in un messaggio privato. Se non arrivano, premi Le mie carte sul tavolo.

command-truco = Apri un tavolo di Truco, paulista o mineiro, per 4 o per 2
argument-truco = 4 a coppie, 2, o le regole: paulista, mineiro
command-briscola = Apri un tavolo di Briscola, da 2 a 6 (in 5 è chiamata)
argument-briscola = 2 o 3, 4 o 6 a squadre, o 5 per la chiamata
command-table = Riporta il tavolo in fondo alla chat
command-hand = Mostra di nuovo le tue carte
command-leave = Lascia il posto, o metti in pausa una partita contro i computer
command-resume = Torna a una partita che hai lasciato
command-rules = Impara un gioco
argument-rules = Quale gioco
command-help = Che cosa so fare
help-play = 🃏 Giocare
help-table = 🪑 Al tavolo
help-results = 🏆 Risultati
help-more = ⚙️ Altro
