language-name = Italiano

command-settings = Lingua, mazzo, solo testo, il tuo nome al tavolo
argument-settings = Per cambiare il tuo nome al tavolo: nome Totò

settings-title = ⚙️ Le tue impostazioni
settings-chat-title = ⚙️ Impostazioni di questa chat
settings-chat-intro = Valgono per il tavolo che qui vedono tutti, e può cambiarle solo un admin. Le tue carte seguono le tue impostazioni.
settings-name = Nome al tavolo: { $name }
settings-name-how = Per cambiarlo, invia /settings nome Totò
settings-name-keyword = nome
settings-board = Il tavolo di un gruppo ha impostazioni sue: le cambia un admin, con /settings nel gruppo.
settings-which-language = Quale lingua?

setting-language = Lingua: { $language }
setting-language-automatic = Automatica
setting-deck-italian = Mazzo: italiano
setting-deck-french = Mazzo: francese
setting-pictures-1 = Solo testo: no
setting-pictures-0 = Solo testo: sì
setting-confirm-1 = Conferma: sì
setting-confirm-0 = Conferma: no
setting-signs-1 = Segni: visibili
setting-signs-0 = Segni: nascosti
setting-muted-1 = Chiacchiere: no
setting-muted-0 = Chiacchiere: sì
setting-hidden-1 = In classifica: no
setting-hidden-0 = In classifica: sì

setting-about-language = Automatica segue l'app.
setting-about-deck = I semi della Briscola.
setting-about-pictures = Niente immagini, per lettori di schermo e linee lente.
setting-about-confirm = Un tocco alza la carta, il secondo la gioca.
setting-about-signs = Quelli del compagno, nella Briscola in quattro.
setting-about-muted = Ciò che gli altri inviano con /say.
setting-about-hidden = Il tuo posto in quella generale.

settings-button-mine = 👤 Le mie impostazioni
settings-button-chat = 👥 Impostazioni della chat
settings-button-reset-name = Ripristina il nome

settings-go-private = { $name }, le tue impostazioni sono nella nostra chat privata.
settings-name-set = Al tavolo ora sei { $name }.
settings-name-too-long = Un nome può avere al massimo { $limit } caratteri.
settings-name-blank = Un nome deve contenere qualcosa di visibile.
settings-name-computer = Questo nome sembrerebbe quello di un computer. Scegline un altro.
settings-name-reserved = È così che chiamo chi se n’è andato o è nascosto. Scegli un altro nome.
settings-argument-wrong = Invia solo /settings, oppure /settings nome Totò per cambiare il tuo nome al tavolo. /settings nome rimette quello vero.
settings-admins-only = Solo un admin può cambiare le impostazioni di questa chat. Invia /settings per le tue.
