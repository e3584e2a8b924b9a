achievements-title = 🏆 { $name }: { $earned } de { $total } conquistas
achievements-have = Você já tem
achievements-left = Ainda faltam
achievements-home-game = truco
achievements-earned = 🏆 { $name } conquistou: { $earned }
achievements-count =
    { $count ->
        [1] { $count } conquista
       *[other] { $count } conquistas
    }

achievement-first-win = Primeira vitória
achievement-first-win-how = Ganhe uma partida.
achievement-five-in-a-row = Cinco seguidas
achievement-five-in-a-row-how = Ganhe cinco partidas seguidas, em qualquer jogo.
achievement-a-hundred-matches = Cem partidas
achievement-a-hundred-matches-how = Jogue 100 partidas valendo ranking.
