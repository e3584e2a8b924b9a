command-privacy = O que fica guardado sobre você
privacy-title = 🔒 Privacidade
privacy-notice =
    Guardo seu nome, nome de usuário, id da conta, idioma e configurações, e suas partidas com jogadas, pontuação e conquistas, até você apagar.
    De cada grupo guardo o id, as configurações, os rankings e quem quer aviso de mesa nova, até { $days } dias depois de me tirarem dele.
    De um torneio eu guardo inscritos e resultados até { $days } dias depois do fim; os títulos ficam nas suas estatísticas.
    Um convidado da mesa ao vivo tem nome, idioma e um passe no navegador, e é apagado após { $days } dias sem aparecer.
    Em partida lenta, o que você diz na mesa fica até os outros verem. Não guardo outras conversas nem áudios, e não há propaganda nem rastreamento.
    Os outros jogadores veem seu nome, pontuação e estatísticas. Em /settings dá para trocar de nome ou sair do ranking geral.
    O banco de dados fica com quem administra este bot.
privacy-erase = Apagar meus dados
