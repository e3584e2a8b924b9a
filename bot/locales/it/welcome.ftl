welcome-private = Scegli un gioco e do le carte. Qui giochi contro il computer; per giocare con gli amici, aggiungimi a un gruppo.
welcome-group = Ciao! Qui le carte le do io. Scegli un gioco per aprire un tavolo: si siede chi vuole, e nei posti liberi gioca il computer.
welcome-stray = Scegli un gioco, o mandami il codice del tavolo di un amico.
welcome-stray-seated = Gioca con i pulsanti sotto le tue carte. Per parlare al tavolo, comincia con /say.
welcome-dealing = Do le carte…
welcome-resumed = Ecco la partita che avevi cominciato.
button-play-truco = Gioca a Truco
button-play-briscola = Gioca a Briscola
button-play-chiamata = Gioca a chiamata
button-how-to-play = Regole
button-commands = Comandi
command-chiamata = Apri un tavolo di chiamata, in 5
profile-short = Briscola, chiamata e Truco, con gli amici o contro il computer.
profile-long = Do le carte a Briscola, chiamata e Truco. Gioca qui contro il computer, o aggiungimi a un gruppo e gioca con gli amici. Le tue carte le vedi solo tu.

first-games = briscola chiamata
first-rule-set = simple
