terminal-which = Which game? (Q quits)
terminal-choice = { $game } for { $players }
terminal-no-such-key = That key does nothing here. Q quits.
terminal-paused = The match is saved. Choose the same game again to go on with it.
terminal-menu = Menu
terminal-continue = Continue
terminal-rules = Rules
terminal-settings = Settings
terminal-stock = { $left } left
terminal-name = Name at the table
terminal-leaderboard = Leaderboard
terminal-quit = Quit
terminal-back = Back
terminal-type-name = Type a name and press Enter. An empty one puts your own back.
terminal-dealer = dealer
terminal-no-token =
    No token is set, so this table is in the terminal. To deal in a chat, put a token in .env.
    TELEGRAM_TOKEN: send { $command } to @BotFather in Telegram
    DISCORD_TOKEN: { $portal } > New Application > Bot
