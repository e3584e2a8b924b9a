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

briscola-showcase = Briscola: { $suit }
briscola-showcase-gone = All drawn
briscola-note-carico = carico
briscola-note-liscio = liscio
briscola-tally-hands =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
briscola-trick-taken =
    { $who ->
        [you] Your trick
       *[single] Trick to { $names }
    }
briscola-trick-taken-for =
    { $who ->
        [you] You take { $points }
       *[single] { $names } takes { $points }
    }
briscola-trick-points =
    { $points ->
        [1] 1 point
       *[other] { $points } points
    }

## Pages of the rules

rules-briscola-cards =
    Two players, or four in pairs.

    From strongest: { $order }.

    Points: { $points }. The rest are worth nothing, so there are 120 in all.

    The two cards worth 11 and 10 are the carichi. A card with no points is a liscio.
rules-briscola-play =
    Everyone gets three cards. The next is turned up: its suit is the briscola, or trump, marked ★ in your hand.

    Play any card; you never have to follow suit. The highest trump takes the trick, or else the highest card of the suit led. The taker draws first and leads. The turned card is the last one drawn.

    61 points take the hand. 60 to 60 is a draw: it ends a one-hand match, and in a best of 3 or 5 counts for nobody.
rules-briscola-signs =
    In pairs, your hand shows what your partner would signal across a real table:

    😐 pressed lips: the { $asso } of trumps
    😏 twisted mouth: the { $tre } of trumps
    🙄 eyes up: the { $re } of trumps
    🐡 puffed cheeks: a carico in another suit
    🤷 liscio: no card worth points

    Computers read their partner's signals, and nothing more.
rules-briscola-tips =
    Lead a liscio, and let the others commit first.

    Save your trumps for their carichi. Cash your own when you play last, or load them on a trick that your partner holds.

    Count the trumps and carichi that have gone.

    If the turned card is a good one, lose the trick before the last draw.

## Achievements

achievement-asso-pigliatutto = Asso pigliatutto
achievement-asso-pigliatutto-how = Briscola or chiamata: win a match against Hard computers only.
achievement-cappotto = Cappotto
achievement-cappotto-how = Briscola or chiamata: take all 120 points.
achievement-per-un-punto = Per un punto
achievement-per-un-punto-how = Briscola or chiamata: win a hand 61 to 59.

## Statistics

stats-mean-points = Mean points a hand: { $points }
