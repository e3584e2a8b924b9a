achievements-title = 🏆 { $name }: { $earned } de { $total } logros
achievements-have = Conseguidos
achievements-left = Por conseguir
achievements-home-game = truco
achievements-earned = 🏆 { $name } consigue: { $earned }
achievements-count =
    { $count ->
        [one] { $count } logro
       *[other] { $count } logros
    }

achievement-first-win = Primera victoria
achievement-first-win-how = Gana una partida.
achievement-five-in-a-row = Cinco seguidas
achievement-five-in-a-row-how = Gana cinco partidas seguidas, en cualquier juego.
achievement-a-hundred-matches = Cien partidas
achievement-a-hundred-matches-how = Juega 100 partidas que puntúen.
