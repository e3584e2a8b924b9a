your-turn = 👉 Sua vez
turn-of = ⏳ Vez de { $name }
your-cards = Suas cartas: { $cards }
dealt-by = { $dealer } deu as cartas, { $leader } começa
order-of-play = Ordem de jogo: { $names }
on-the-table = Na mesa: { $plays }
last-trick-taken = { $name } fez a última
last-trick-tied = A última empatou
no-trick-yet = Nenhuma rodada foi jogada ainda.
previous-hand = Mão anterior: { $result }
next-deal-soon = A próxima mão já vem.
match-won =
    { $size ->
        [1] { $names } vence a partida
       *[other] { $names } vencem a partida
    }
match-drawn = A partida empatou
paused = ⏸ Pausada. Toque em Retomar ou envie /resume em até 30 dias.
rematch-wanted = 🔁 { $name } quer revanche.
no-longer-seated = Você não está mais nesta mesa.
closed-expired = Esta mesa ficou parada tempo demais e foi fechada.
closed-ended = Esta mesa foi encerrada.
closed-empty = Todos saíram, então a mesa foi fechada.
notice-away = 🤖 Um computador está jogando por { $names }.
notice-missed = ⌛ O tempo de { $names } acabou, e um computador jogou.
notice-waiting = 🪑 Na mesa a partir da próxima mão: { $names }.
notice-unreachable = ✉️ { $names }: não consigo escrever no privado. É só tocar em Minhas cartas.
reminder = ⏰ Sua vez na mesa { $table }.
reminder-in-chat = sua vez na mesa { $table }. Toque em Minhas cartas para ver as suas.
hint = 💡 O nível Difícil escolheria: { $move }
hint-warning = 💡 Depois de uma dica, esta partida não rende rating nem conquistas. A derrota continua valendo.

scene-your-turn = Sua vez
scene-turn-of = Vez de { $name }
scene-press-again = Toque de novo para jogar
scene-paused = Pausada
scene-hand-won =
    { $size ->
        [1] { $names } leva a mão
       *[other] { $names } levam a mão
    }
scene-hand-nobodys = Ninguém leva a mão

button-my-hand = 🃏 Minhas cartas
button-last-trick = Última rodada
button-rematch = 🔁 Revanche
button-resume = ▶️ Retomar
button-take-seat-back = Voltar ao meu lugar
button-back = ↩️ Voltar
button-hint = 💡 Dica
button-hint-yes = Mostrar a dica
button-go-private = Abrir conversa privada

press-again = Toque de novo para jogar a carta.
board-posted = A mesa está no fim da conversa.
hand-posted = Suas cartas estão no fim da conversa.
seat-taken-back = O lugar é seu de novo.
left-lobby = Você saiu da mesa { $code }.
left-match = Um computador joga por você na mesa { $code }. Volte ao seu lugar antes do fim da partida, ou ela conta como derrota.
left-paused = A mesa { $code } está pausada. Envie /resume em até 30 dias, ou ela conta como derrota.
which-table-hand = As cartas de qual mesa?
which-table-leave = De qual mesa você quer sair?
which-table-back = Para qual mesa você quer voltar?
go-private = { $name }, vamos continuar na nossa conversa privada.
go-private-hand = { $name }, suas cartas estão na nossa conversa privada.
