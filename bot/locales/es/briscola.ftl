briscola-versus = { $first } contra { $second }
briscola-points = Puntos: { $points }
briscola-hands-won = Al mejor de { $best_of }: { $score }
briscola-turned =
    Triunfo ★ { $card } · { $left ->
        [one] queda { $left } carta
       *[other] quedan { $left } cartas
    }
briscola-stock-gone = Triunfo ★ { $suit } · no quedan cartas
briscola-drawn-by = { $name } robó { $card }
briscola-result =
    { $size ->
        [one] { $side } gana la mano, { $won } a { $lost }
       *[other] { $side } ganan la mano, { $won } a { $lost }
    }
briscola-result-draw = 60 a 60: la mano queda en empate
briscola-signs = { $name } hace señas: { $signs }
briscola-no-signs = { $name } no tiene señas que hacer.
briscola-sign-asso = 😐 { $rank } de triunfo
briscola-sign-tre = 😏 { $rank } de triunfo
briscola-sign-re = 🙄 { $rank } de triunfo
briscola-sign-carico = 🐡 carico
briscola-sign-liscio = 🤷 liscio
briscola-button-hide-signs = Ocultar señas
briscola-button-show-signs = Mostrar señas

briscola-showcase = Triunfo
briscola-showcase-left =
    { $left ->
        [one] Queda { $left }
       *[other] Quedan { $left }
    }
briscola-showcase-gone = Sin mazo
briscola-note-carico = carico
briscola-note-liscio = liscio
briscola-tally-hands =
    { $hands ->
        [one] { $hands } mano
       *[other] { $hands } manos
    }
