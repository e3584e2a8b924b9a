terminal-which = ¿Qué juego? (Q para salir)
terminal-choice = { $game } para { $players }
terminal-no-such-key = Esa tecla no hace nada aquí. Q para salir.
terminal-paused = La partida está guardada. Elige otra vez el mismo juego para continuarla.
terminal-menu = Menú
terminal-continue = Continuar
terminal-rules = Reglas
terminal-settings = Ajustes
terminal-stock = Quedan { $left }
terminal-name = Nombre en la mesa
terminal-leaderboard = Clasificación
terminal-quit = Salir
terminal-back = Atrás
terminal-type-name = Escribe un nombre y pulsa Intro. Si lo dejas vacío, vuelve el tuyo.
terminal-dealer = reparte
terminal-no-token =
    No hay token, así que la mesa está en la terminal. Para jugar en un chat, pon uno en .env.
    TELEGRAM_TOKEN: envía { $command } a @BotFather en Telegram
    DISCORD_TOKEN: { $portal } > New Application > Bot
