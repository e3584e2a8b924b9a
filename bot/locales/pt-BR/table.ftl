your-turn = 👉 Sua vez
turn-of = ⏳ Vez de { $name }
turn-hurry = ⏰ Faltam { $seconds } s, depois o computador joga por você.
turn-hurry-slow = ⏰ Faltam { $left }, depois o computador joga por você.
your-cards = Suas cartas: { $cards }
your-lead = 👉 Sua vez: você sai
dealt-by = { $dealer } deu as cartas, { $leader } começa
order-of-play = Ordem de jogo: { $names }
on-the-table = Na mesa: { $plays }
last-trick-taken = Última rodada: { $name }
last-trick-tied = A última rodada cangou
no-trick-yet = Nenhuma rodada foi jogada ainda.
previous-hand = Mão anterior: { $result }
match-won =
    { $who ->
        [you] Você venceu a partida!
        [we] Vencemos a partida!
        [they] Eles venceram a partida
        [single] { $names } venceu a partida
       *[several] { $names } venceram a partida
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
reminder-in-chat = sua vez na mesa { $table }.
reminder-seat-lost = 🤖 Seu tempo acabou duas vezes na mesa { $table }, e um computador está jogando por você. Volte antes do fim da partida, ou ela conta como derrota.
hint = 💡 O nível Difícil escolheria: { $move }
hint-warning = 💡 Depois de uma dica, esta partida não rende pontos no ranking nem conquistas. A derrota continua valendo.

scene-your-turn = Sua vez
scene-turn-of = Vez de { $name }
scene-press-again = Toque de novo
scene-paused = Pausada
scene-hurry = Faltam { $seconds } s!

button-my-hand = 🃏 Minhas cartas
button-mute = 🔇 Silenciar o papo
button-last-trick = Última rodada
button-rematch = 🔁 Revanche
button-resume = ▶️ Retomar
button-take-seat-back = Voltar ao meu lugar
button-talk = 💬 Falar
button-back = ↩️ Voltar
button-hint = 💡 Dica
button-hint-yes = Mostrar a dica
button-go-private = Abrir conversa privada
button-show-cards = 👀 Mostrar as cartas
button-already-played = ✔️ Você já jogou: { $move }

press-again = Toque de novo para confirmar.
board-posted = A mesa está no fim da conversa.
hand-posted = Suas cartas estão no fim da conversa.
hand-won =
    { $who ->
        [you] A mão é sua
        [we] A mão é nossa
        [they] A mão é deles
        [single] { $names } leva a mão
       *[several] { $names } levam a mão
    }
hand-nobodys = Ninguém leva a mão
seat-taken-back = O lugar é seu de novo.
left-lobby = Você saiu da mesa { $code }.
left-match = Um computador joga por você na mesa { $code }. Volte ao seu lugar antes do fim da partida, ou ela conta como derrota.
left-paused = A mesa { $code } está pausada. Envie /resume em até 30 dias, ou ela conta como derrota.
which-table-hand = As cartas de qual mesa?
which-table-leave = De qual mesa você quer sair?
which-table-back = Para qual mesa você quer voltar?
go-private = { $name }, vamos continuar na nossa conversa privada.
go-private-hand = { $name }, suas cartas estão na nossa conversa privada.
names-and = { $first } e { $last }
side-ours = Nós
side-theirs = Eles
cards-shown = 👀 { $name } mostrou { $cards }
show-too-late = Essa mão já foi recolhida, não dá mais para mostrar.
typed-unclear = Nada foi jogado: { $number } pode ser o seu { $card } ou a carta nessa posição. Toque na que você quer.
event-played =
    { $who ->
        [you] Você jogou { $card }
       *[single] { $names } jogou { $card }
    }
event-drew =
    { $who ->
        [you] Você comprou { $card }
       *[single] { $names } comprou { $card }
    }
button-more = ⚙️ Mais
