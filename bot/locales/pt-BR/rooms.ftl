## Commands

command-join = Sente-se a uma mesa pelo código, de qualquer conversa
argument-join = Os seis caracteres que a mesa mostra
command-quick = Jogue com quem estiver na fila
argument-quick = Qual jogo
command-say = Fale com a sua mesa
argument-say = Até 140 caracteres

## Joining and inviting

join-needs-code = Envie /join com o código de seis caracteres da mesa, ou use /quick para jogar com quem aparecer.
join-not-a-code = Isso não é um código de mesa: não há mesa com esse código. Um código tem seis letras e números.
join-too-many-guesses = Muitos códigos errados. Tente de novo em { $minutes } min, ou entre pelo botão da própria mesa.
join-removed = Tiraram você da mesa { $code }, então você não pode voltar a ela.
lobby-locked = 🔒 Mesa trancada: ninguém mais entra.
button-invite = 🔗 Convidar
invite-title = Chame a turma para jogar { $game }, mesa { $code }
invite-how = É só mandar para mim { $command }, de qualquer conversa do Discord ou do Telegram.
invite-link = Um toque no { $platform }: { $link }
invite-message = Bora jogar { $game }! Envie { $command } para o bot Carteado.
invite-locked = 🔒 A mesa está trancada. Quem abriu precisa destrancar antes.
button-invite-link = Entrar pelo { $platform }
button-invite-whatsapp = Compartilhar no WhatsApp

## The host's menu

button-host = ⚙️ Gerenciar
host-title = ⚙️ { $game }, mesa { $code }
host-or-admin-only = Só { $name }, que abriu a mesa, ou um admin da conversa da mesa pode fazer isso.
host-starts = Só { $name }, que abriu a mesa, pode começar. Se sumir por 3 minutos, toque de novo para assumir a mesa.
host-person-gone = Não dá para mudar de lugar nem tirar esse jogador agora. Abra o menu de novo.
host-move-whom = Quem muda de lugar?
host-move-where = Onde { $name } vai sentar? Quem estiver lá troca de lugar.
host-remove-whom = Quem sai da mesa? Não vai poder voltar.
host-remove-warning = Um bot assume o lugar. Quem tinha abandonado fica com a derrota. Tirar quem joga desde o começo e ainda está na mesa conta como desistir da partida.
host-removed-you = Tiraram você da mesa { $code }.
host-locked = 🔒 Trancada: ninguém mais entra.
host-unlocked = 🔓 Destrancada: entra quem tiver o código.
host-end-sure = Encerrar esta mesa para todos?
host-end-warning = Conta como derrota para o seu lado, a não ser que você já tenha ganhado.
host-ended = A mesa { $code } foi encerrada.
host-closed = ⚙️ O menu da mesa { $code } foi fechado.
button-host-seats = 🔀 Trocar lugares
button-host-remove = ✖️ Tirar alguém
button-host-lock-1 = 🔒 Trancar
button-host-lock-0 = 🔓 Destrancar
button-host-voice-1 = 🎙 Abrir canal de voz
button-host-voice-0 = 🎙 Fechar canal de voz
button-host-notes-1 = 🎙 Liberar áudios
button-host-notes-0 = 🎙 Bloquear áudios
button-host-end = 🛑 Encerrar mesa
button-host-end-yes = Sim, encerrar
button-host-done = Pronto

## Quick match

quick-which = O que você quer jogar com quem estiver na fila?
quick-match = { $game } para { $players }
quick-title = 🔎 Partida rápida: { $match }
quick-waiting = Jogadores até agora: { $waiting } de { $players }.
quick-soon = Se a mesa não fechar em meio minuto, ofereço computadores.
quick-offer = Espere mais um pouco, ou comece já com computadores nos lugares vagos.
quick-queued = { $name }, você está na fila da partida rápida. Continuamos na nossa conversa privada.
quick-found = Sua mesa de { $game } está pronta: { $code }.
quick-cancelled = Você saiu da fila.
quick-expired = A mesa não fechou, então você saiu da fila. Envie /quick para tentar de novo.
quick-not-waiting = Você não está na fila. Envie /hand se a sua partida já começou, ou /quick para achar uma.
button-quick-computers = 🤖 Jogar com computadores
button-quick-cancel = Cancelar

## Table talk

say-what = Escreva a mensagem depois de /say, com até { $limit } caracteres.
say-too-long = Passou de { $limit } caracteres, então nada foi enviado. Encurte e envie de novo.
say-which = Você está em várias mesas. Ponha o código antes: /say { $code } e depois a mensagem.
said = Recado enviado.
said-while-muted = Recado enviado. Você silenciou o papo da mesa, então não verá as respostas.
talk-too-fast = Calma: isso não foi enviado. Tente de novo em { $seconds } s.
talk-muted = Você silenciou o papo da mesa.
talk-unmuted = O papo da mesa voltou.
button-unmute = 🔔 Ver o papo da mesa

## Voice

button-voice = 🎙 Voz
voice-off = A voz foi desligada.
voice-channel-open = O canal de voz está aberto: toque em Voz na mesa. Ele é apagado depois da partida.
voice-notes-passed = Os áudios enviados a mim agora chegam aos outros jogadores da mesa no Telegram.
voice-notes-on = 🎙 Mande um áudio no meu privado, e quem joga nesta mesa pelo Telegram ouve.
voice-forbidden = Não posso criar um canal de voz aqui. Peça a um admin a permissão Gerenciar canais para mim e tente de novo.
voice-failed = O Discord não criou o canal de voz. Tente de novo daqui a pouco.
voice-none-for-minutes = Por enquanto o Discord não me deixa criar mais canais de voz aqui. Tente de novo em { $minutes } min.
voice-none-for-hours = Por enquanto o Discord não me deixa criar mais canais de voz aqui. Tente de novo em { $hours } h.
voice-too-often = Você acabou de abrir vários canais de voz. Tente de novo em dez minutos.
voice-needs-server = Um canal de voz do Discord precisa de uma mesa aberta em um servidor.
voice-is-off = Os áudios estão desligados na sua mesa, então ninguém ouviu. Peça para { $name } ligar.
voice-nobody-listens = Ninguém ouviu: sua mesa não tem outro jogador ouvindo pelo Telegram.
voice-note-refused = { $name } não recebeu: o Telegram não me deixa enviar áudios para essa pessoa.
voice-which = Você está em várias mesas. Envie o áudio em resposta à mão de uma delas.
voice-note-from = 🎙 { $name }, na mesa { $code }

## Playing by number

button-peek = 👀 Espiar minhas cartas
board-look-first = Nada foi jogado. Toque em Espiar antes: os números valem para as cartas que aparecem ali.
board-already-played = A carta { $number } já foi jogada. Toque em Espiar para ver sua mão como está agora.
board-call-outdated = O jogo andou desde que esse botão apareceu, então nada foi jogado. Toque em Espiar para ver a sua vez.
number-too-high =
    { $cards ->
        [0] Na última olhada você não tinha mais cartas, então nada foi jogado.
        [one] Na última olhada você tinha uma carta: só dá para jogar a 1.
       *[other] Na última olhada você tinha { $cards } cartas. Escolha de 1 a { $cards }.
    }
typed-look-first = Nada foi jogado: sua nova mão ainda não chegou.
typed-already-played = A carta { $number } já foi jogada. Sua mão atualizada está a caminho.
typed-which = Você está jogando em várias mesas. Envie o número em resposta à mão de uma delas, ou toque na carta.
