briscola-versus = { $first } contro { $second }
briscola-points = Punti: { $points }
briscola-hands-won = Al meglio di { $best_of }: { $score }
briscola-turned =
    Briscola ★ { $card } · { $left ->
        [one] { $left } carta nel mazzo
       *[other] { $left } carte nel mazzo
    }
briscola-stock-gone = Briscola ★ { $suit } · mazzo finito
briscola-drawn-by = { $name } ha pescato { $card }
briscola-result =
    { $size ->
        [one] { $side } vince la mano, { $won } a { $lost }
       *[other] { $side } vincono la mano, { $won } a { $lost }
    }
briscola-result-draw = 60 a 60: la mano è patta
briscola-signs = { $name } fa segno: { $signs }
briscola-no-signs = { $name } non ha segni da fare.
briscola-sign-asso = 😐 { $rank } di briscola
briscola-sign-tre = 😏 { $rank } di briscola
briscola-sign-re = 🙄 { $rank } di briscola
briscola-sign-carico = 🐡 carico
briscola-sign-liscio = 🤷 liscio
briscola-button-hide-signs = Nascondi segni
briscola-button-show-signs = Mostra segni

briscola-showcase = Briscola
briscola-showcase-left = Ancora { $left }
briscola-showcase-gone = Mazzo finito
briscola-note-carico = carico
briscola-note-liscio = liscio
briscola-tally-hands =
    { $hands ->
        [one] { $hands } mano
       *[other] { $hands } mani
    }
