discord-thread-private = Este tópico é privado e eu não estou nele. Me marque aqui com @ para eu entrar e tente de novo.
discord-thread-locked = Este tópico está trancado e não posso escrever nele. Peça a um moderador para destrancar, ou jogue no canal.
discord-dm-refused = O Discord não me deixa escrever para você. Libere as mensagens diretas na privacidade de um servidor que temos em comum, ou jogue por lá com Minhas cartas.
discord-post-delayed = O Discord ainda não aceitou a minha mensagem. Vou continuar tentando.
discord-file-refused = O Discord recusou o arquivo aqui. Peça de novo no privado.

discord-option-players = jogadores
discord-option-code = código
discord-option-game = jogo
discord-option-text = texto
discord-option-player = jogador
discord-option-change = alterar
discord-option-rules = regras
discord-about-rules = Com quais regras jogar
