language-name = Italiano

command-settings = Lingua, carte, fuso orario, il tuo nome al tavolo
argument-settings = Per cambiare il tuo nome al tavolo: nome Totò

settings-title = ⚙️ Le tue impostazioni
settings-chat-title =
    ⚙️ Impostazioni { $chat ->
        [server] del server
       *[group] del gruppo
    }
settings-chat-intro = Valgono per il tavolo che qui vedono tutti, e può cambiarle solo un admin. Le tue carte seguono le tue impostazioni.
settings-name = Nome al tavolo: { $name }
settings-name-keyword = nome
settings-board =
    Il tavolo che si vede nel { $chat ->
        [server] server
       *[group] gruppo
    } ha impostazioni sue: le cambia un admin da lì, con /settings.
settings-which-language = Quale lingua?
settings-which-zone = Quale fuso orario?
settings-zone-how = Per un altro, scrivi la città: /settings fuso Tokyo
settings-zone-keyword = fuso

setting-language = Lingua: { $language }
setting-language-automatic = Automatica
setting-deck-italian = Carte: napoletane
setting-deck-french = Carte: francesi
setting-pictures-1 = Solo testo: no
setting-pictures-0 = Solo testo: sì
setting-confirm-1 = Conferma: sì
setting-confirm-0 = Conferma: no
setting-signs-1 = Segni: visibili
setting-signs-0 = Segni: nascosti
setting-muted-1 = Messaggi: no
setting-muted-0 = Messaggi: sì
setting-hidden-1 = In classifica: no
setting-hidden-0 = In classifica: sì
setting-time-zone = Fuso: { $city }
setting-zone-automatic = Dalla lingua
setting-topic-any = Tavoli: in qualsiasi argomento
setting-topic-here = Tavoli: solo in questo argomento
setting-topic-another = Tavoli: solo in un altro argomento

setting-about-language = In automatico uso quella dell’app.
setting-about-deck = I semi della Briscola.
setting-about-pictures = Niente immagini, per screen reader o connessioni lente.
setting-about-confirm = Un tocco alza la carta, il secondo la gioca.
setting-about-signs = Quelli del compagno, nella Briscola in quattro.
setting-about-muted = Quello che scrivono gli altri con /say.
setting-about-hidden = Se compari nella classifica generale.
setting-about-time-zone = Per le date e la fine del mese.

settings-button-mine = 👤 Le mie impostazioni
settings-button-chat =
    👥 Impostazioni { $chat ->
        [server] del server
       *[group] del gruppo
    }
settings-button-reset-name = Rimetti il mio nome
settings-button-topic-1 = 📌 Tavoli solo qui
settings-button-topic-0 = 📌 Tavoli ovunque
settings-button-season = 🏆 Chiudi la stagione

settings-go-private = { $name }, le tue impostazioni sono nella nostra chat privata.
settings-name-set = Al tavolo ora sei { $name }.
settings-name-too-long = Un nome può avere al massimo { $limit } caratteri.
settings-name-blank = Quel nome resterebbe vuoto. Scegline un altro.
settings-name-computer = Sembra il nome di un bot. Scegline un altro.
settings-name-reserved = È così che chiamo chi se n’è andato o è nascosto. Scegli un altro nome.
settings-argument-wrong = Invia solo /settings, oppure /settings nome Totò per cambiare il tuo nome al tavolo. /settings nome rimette quello vero.
settings-admins-only = Qui le impostazioni le cambia solo un admin. Per le tue scrivi /settings.
settings-zone-set =
    { $whose ->
        [chat] Il fuso orario di qui ora è
       *[me] Il tuo fuso orario ora è
    }: { $city }.
settings-zone-unknown = Non conosco quel fuso. Prova con la capitale più vicina, o con un nome come America/Manaus.
tables-in-one-topic = In questo gruppo i tavoli si aprono solo nell’argomento scelto da un admin. Prova lì, o gioca con me in privato.
