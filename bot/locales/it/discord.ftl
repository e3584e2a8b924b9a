discord-thread-private = Questo thread è privato e io non ne faccio parte. Menzionami qui con @ per farmi entrare, poi riprova.
discord-thread-locked = Questo thread è bloccato e non posso scriverci. Chiedi a un moderatore di sbloccarlo, oppure gioca nel canale.
discord-dm-refused = Discord non mi lascia scriverti. Consenti i messaggi diretti nelle impostazioni privacy di un server che abbiamo in comune, oppure gioca lì con Le mie carte.
discord-post-delayed = Discord non ha ancora accettato il mio messaggio. Continuo a provare.
discord-file-refused = Qui Discord ha rifiutato il file. Chiedimelo di nuovo in privato.

discord-option-players = giocatori
discord-option-code = codice
discord-option-game = gioco
discord-option-text = testo
discord-option-player = giocatore
discord-option-change = modifica
discord-option-rules = regole
discord-about-rules = Con quali regole giocare
