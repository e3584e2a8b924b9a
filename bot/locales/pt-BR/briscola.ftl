briscola-versus = { $first } contra { $second }
briscola-points = Pontos: { $points }
briscola-hands-won = Melhor de { $best_of }: { $score }
briscola-turned =
    Trunfo ★ { $card } · { $left ->
        [0] 0 cartas no monte
        [one] { $left } carta no monte
       *[other] { $left } cartas no monte
    }
briscola-stock-gone = Trunfo ★ { $suit } · o monte acabou
briscola-drawn-by = { $name } comprou { $card }
briscola-result =
    { $size ->
        [1] { $side } leva a mão, { $won } a { $lost }
       *[other] { $side } levam a mão, { $won } a { $lost }
    }
briscola-result-draw = 60 a 60: a mão empatou
briscola-signs = { $name } dá sinal: { $signs }
briscola-no-signs = { $name } não tem sinal para dar.
briscola-sign-asso = 😐 { $rank } de trunfo
briscola-sign-tre = 😏 { $rank } de trunfo
briscola-sign-re = 🙄 { $rank } de trunfo
briscola-sign-carico = 🐡 carico
briscola-sign-liscio = 🤷 liscio
briscola-button-hide-signs = Ocultar sinais
briscola-button-show-signs = Mostrar sinais

briscola-showcase = Trunfo
briscola-showcase-left = { $left } no monte
briscola-showcase-gone = Sem monte
briscola-note-carico = carico
briscola-note-liscio = liscio
briscola-tally-hands =
    { $hands ->
        [0] 0 mãos
        [one] { $hands } mão
       *[other] { $hands } mãos
    }
