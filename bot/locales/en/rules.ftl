rules-which = Which game's rules?
rules-page-cards = Cards
rules-page-tricks = Tricks and ties
rules-page-stakes = Raising
rules-page-house = House rules
rules-page-play = Play
rules-page-signs = Signals
rules-page-auction = Auction
rules-page-score = Scoring
rules-page-tips = Tips

rules-truco-cards =
    Two teams, three cards each. The first team to 12 points wins.

    From strongest: 3, 2, A, K, J, Q, 7, 6, 5, 4. Suits do not count.

    One card, the vira, is turned up. The next stronger rank is the manilha; after a 3 it is the 4. The four manilhas beat everything, in this order: ♣️ ♥️ ♠️ ♦️. Your hand marks them with ★.
rules-truco-tricks =
    Play any card. The strongest takes the trick and leads the next. Two tricks take the hand.

    Equal best cards from both teams tie the trick, and its leader leads again. Equal cards from two partners are no tie: the first of them leads.

    First trick tied: the next trick that is taken decides.
    Second or third tied: whoever took the first wins.
    All three tied: nobody scores.
rules-truco-stakes =
    A hand is worth 1. On your turn, before your card, you may raise it a step: Truco 3, Seis 6, Nove 9, Doze 12.

    The next opponent answers for their team:
    Accept: play on for the new value.
    Run: the hand ends, and the raisers score what it was worth before.
    Raise: accept, and ask for the next step at once.

    A team may not raise twice in a row. If your partner is a computer you answer for it, and it tells you what it would do.
rules-truco-house =
    The host turns these on in the lobby.

    Mão de onze: a team on 11 sees each other's cards and who leads, then plays for 3 or folds and gives up 1. Nobody may raise.

    Mão de ferro, at 11 all: the hand is worth 1, and everyone picks their cards unseen.

    Face down: from the second trick you may cover your card. It loses to any other, and stays secret.

    Two players: one against one, by the same rules.
rules-truco-tips =
    Fight for the first trick: it settles every tie.

    Do not overtake your partner, and with a trick in hand keep your best card for the third.

    Count the manilhas and 3s that have gone.

    Bluff now and then, or nobody will ever pay you. Mind the score: when running would lose the match, accept.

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

rules-chiamata-cards =
    Five players, eight cards each, no stock.

    From strongest: { $order }.

    Points: { $points }. The rest are worth nothing, so there are 120 in all.
rules-chiamata-auction =
    In turn, call a card or pass. A pass is final. Each call must name a lower card than the last.

    The target is 61. Once somebody has called the 2, calls raise the target instead, up to 120. The last bidder left is the caller.

    If all five pass, the hand does not count, and in the next one the last player must call if nobody has. With Must bid, that holds in every hand.
rules-chiamata-play =
    The caller names the briscola suit. Whoever holds the called card in that suit is the secret partner; a caller who holds it plays alone.

    Play any card. The highest trump takes the trick, or else the highest card of the suit led.

    When the called card falls, its seat is marked P. Until then you can only guess.
rules-chiamata-score =
    If the calling side reaches its target: caller +2, partner +1, each defender −1. A caller alone gets +4.

    If it falls short, and 60 to 60 is short, every sign is reversed.

    After 5 or 10 hands the highest total wins. Equal totals share the win.
rules-chiamata-tips =
    Bid on a long suit with its { $asso } or { $tre }, and call the best card that you lack.

    As the partner, load the caller's tricks, but do not give yourself away for a few points.

    As a defender, watch who feeds the caller, and try to make the caller play early in each trick.
