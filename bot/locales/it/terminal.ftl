terminal-which = Quale gioco? (Q per uscire)
terminal-choice = { $game } in { $players }
terminal-no-such-key = Questo tasto qui non fa nulla. Q per uscire.
terminal-paused = La partita è salvata. Scegli di nuovo lo stesso gioco per continuarla.
terminal-menu = Menu
terminal-continue = Continua
terminal-rules = Regole
terminal-settings = Impostazioni
terminal-stock = Ancora { $left }
terminal-name = Nome al tavolo
terminal-leaderboard = Classifica
terminal-quit = Esci
terminal-back = Indietro
terminal-type-name = Scrivi un nome e premi Invio. Se lo lasci vuoto torna quello vero.
terminal-dealer = mazziere
terminal-no-token =
    Non c'è un token, quindi si gioca nel terminale. Per giocare in una chat, mettine uno in .env.
    TELEGRAM_TOKEN: invia { $command } a @BotFather su Telegram
    DISCORD_TOKEN: { $portal } > New Application > Bot
