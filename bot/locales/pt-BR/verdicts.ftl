counts-as =
    { $result ->
        [win] Conta como vitória para { $names }
        [loss] Conta como derrota para { $names }
        [draw] Conta como empate para { $names }
       *[void] Não vale ranking para { $names }
    }
because-late =
    { $count ->
        [1] entrou no meio da partida
       *[other] entraram no meio da partida
    }
because-decided = a partida já estava decidida
because-early = a partida mal tinha começado
because-early-again = desistir nas primeiras cartas só sai de graça uma vez por dia
because-gave-up =
    { $count ->
        [1] desistiu da partida
       *[other] desistiram da partida
    }
because-removed = tirar um jogador da mesa é desistir da partida
because-away =
    { $count ->
        [1] não estava na mesa no fim
       *[other] não estavam na mesa no fim
    }
because-side-gave-up = o parceiro desistiu
because-stopped = a partida parou sem estar decidida
because-helped = com dica, ou com um bot jogando quase tudo, não se ganham pontos
because-newcomer = não se ganham pontos contra quem entrou no meio
because-stand-in = um bot terminou pelo adversário e ganhou
because-forfeit = o adversário desistiu (W.O.)
because-as-it-stood =
    { $count ->
        [1] estava atrás quando a partida parou
       *[other] estavam atrás quando a partida parou
    }
host-end-free = Você ainda não jogou, então desta vez sai de graça. Repetir em menos de um dia conta como derrota.
