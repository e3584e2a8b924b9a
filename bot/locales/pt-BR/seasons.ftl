season-ask = 🏆 Encerrar a temporada { $number }?
season-ask-what = Anuncio os campeões, guardo a tabela, e o ranking daqui recomeça do zero. O ranking geral e os de cada mês não mudam. Não dá para desfazer.
button-season-yes = Sim, encerrar
season-closed = 🏆 Fim da temporada { $number }!
season-champion =
    🥇 { $count ->
        [1] Título de { $game }
       *[other] Título dividido de { $game }
    }: { $names }
season-champion-pair =
    🥇 { $count ->
        [1] Dupla campeã de { $game }
       *[other] Duplas campeãs de { $game }
    }: { $names }
season-no-champion = Desta vez ninguém leva o título.
season-title-takes = O título exige o primeiro lugar, com pelo menos { $matches } partidas e uma vitória.
season-next = Já começou a próxima. A tabela final fica em /leaderboard.
season-empty = Esta temporada ainda não teve partida valendo, então não há o que encerrar.
season-closed-already = Essa temporada já foi encerrada. A tabela está em /leaderboard.
