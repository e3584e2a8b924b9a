terminal-which = Qual jogo? (Q para sair)
terminal-choice = { $game } para { $players }
terminal-no-such-key = Essa tecla não faz nada aqui. Q para sair.
terminal-paused = A partida está salva. Escolha o mesmo jogo de novo para continuar.
terminal-menu = Menu
terminal-continue = Continuar
terminal-rules = Regras
terminal-settings = Configurações
terminal-stock = { $left } no monte
terminal-name = Nome na mesa
terminal-leaderboard = Ranking
terminal-quit = Sair
terminal-back = Voltar
terminal-type-name = Digite um nome e aperte Enter. Em branco, volta o seu.
terminal-dealer = deu as cartas
terminal-no-token =
    Não há token, então a mesa fica no terminal. Para jogar em um chat, coloque um token no .env.
    TELEGRAM_TOKEN: envie { $command } para @BotFather no Telegram
    DISCORD_TOKEN: { $portal } > New Application > Bot
