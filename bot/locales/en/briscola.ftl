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
briscola-may-swap = 🔄 You may swap { $gave } for { $took }
briscola-swapped = 🔄 { $name } swapped { $gave } for { $took }
briscola-partner-holds = 👀 { $name } holds { $cards }
briscola-signs = { $name } signals: { $signs }
briscola-no-signs = { $name } has nothing to signal.
briscola-sign-asso = 😐 { $rank } of trumps
briscola-sign-tre = 😏 { $rank } of trumps
briscola-sign-re = 🙄 { $rank } of trumps
briscola-sign-carico = 🐡 carico
briscola-sign-liscio = 🤷 liscio
briscola-button-hide-signs = Hide signals
briscola-button-show-signs = Show signals
briscola-button-swap = 🔄 Swap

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
    Two or three players, or four or six in two teams.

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

    Under Talk you can say a few things to your partner alone. Each is about their next card, and a computer does as you ask unless that is plainly bad.
rules-briscola-house =
    Three play each for themselves, with one 2 left out. The most points take the hand; if the top two are level, nobody does.

    Six play in two teams, sitting alternately, with all the 2s left out.

    The host turns these on in the lobby:

    Show last cards: once the turned card has been drawn, partners see each other's cards.

    Swap: on your turn, once you have taken a trick yourself, give the 7 of trumps for a turned card that is worth points, or the 2 of trumps for any other. Everyone sees both cards, and you still play.
rules-briscola-pack =
    From a 52-card pack, take out the 8s, 9s, 10s and jokers. That leaves 40 cards.

    The jack is the Fante (2 points), the queen the Cavallo (3) and the king the Re (4). ♦️ is Denari, ♥️ Coppe, ♠️ Spade and ♣️ Bastoni.

    For three, take out the 2 of hearts too. For six, take out all four 2s.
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
stats-mean-points-three = Mean points among three: { $points }
