achievements-title = 🏆 { $name }: { $earned } su { $total } trofei
achievements-have = Già in bacheca
achievements-left = Ancora da conquistare
achievements-home-game = briscola
achievements-earned = 🏆 { $name } conquista: { $earned }
achievements-count =
    { $count ->
        [one] { $count } trofeo
       *[other] { $count } trofei
    }

achievement-first-win = Prima vittoria
achievement-first-win-how = Vinci una partita.
achievement-five-in-a-row = Cinque di fila
achievement-five-in-a-row-how = Vinci cinque partite di seguito, a qualsiasi gioco.
achievement-a-hundred-matches = Cento partite
achievement-a-hundred-matches-how = Gioca 100 partite valide per la classifica.
