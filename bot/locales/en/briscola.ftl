briscola-versus = { $first } against { $second }
briscola-points = Points: { $points }
briscola-hands-won = Best of { $best_of }: { $score }
briscola-turned =
    Briscola ★ { $card } · { $left ->
        [one] { $left } card left
       *[other] { $left } cards left
    }
briscola-stock-gone = Briscola ★ { $suit } · no cards left
briscola-drawn-by = { $name } drew { $card }
briscola-result =
    { $size ->
        [one] { $side } takes the hand, { $won } to { $lost }
       *[other] { $side } take the hand, { $won } to { $lost }
    }
briscola-result-draw = 60 to 60: the hand is a draw
briscola-signs = { $name } signals: { $signs }
briscola-no-signs = { $name } has nothing to signal.
briscola-sign-asso = 😐 { $rank } of trumps
briscola-sign-tre = 😏 { $rank } of trumps
briscola-sign-re = 🙄 { $rank } of trumps
briscola-sign-carico = 🐡 carico
briscola-sign-liscio = 🤷 liscio
briscola-button-hide-signs = Hide signals
briscola-button-show-signs = Show signals

## Words inside pictures

briscola-showcase = Briscola
briscola-showcase-left = { $left } left
briscola-showcase-gone = All drawn
briscola-note-carico = carico
briscola-note-liscio = liscio
briscola-tally-hands =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
