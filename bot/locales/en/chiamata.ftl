chiamata-progress = Hand { $number } of { $hands }
chiamata-auction = Auction: { $bids }
chiamata-auction-opens = The auction opens
chiamata-passed = pass
chiamata-bid-points = { $rank } at { $target }
chiamata-called = { $name } called { $card } ★ and needs { $target }
chiamata-partner = Partner (P): { $name }
chiamata-alone = { $name } held the called card, and plays alone.
chiamata-bid-you = 👉 Your call
chiamata-bid-other = ⏳ { $name } to call
chiamata-trump-you = 👉 You won the auction with the { $rank }. Name its suit, which is the briscola.
chiamata-trump-other = ⏳ { $name } won the auction with the { $rank }, and names the suit
chiamata-you-partner = 🤫 You hold the called card: you are the secret partner.
chiamata-you-alone = 🤫 You hold the called card yourself: you play alone.
chiamata-result-made = { $caller } (+2) and partner { $partner } (+1) took { $taken }, needing { $target }. Defenders −1
chiamata-result-short = { $caller } (−2) and partner { $partner } (−1) took only { $taken }, needing { $target }. Defenders +1
chiamata-result-made-alone = { $caller } (+4) alone took { $taken }, needing { $target }. Defenders −1
chiamata-result-short-alone = { $caller } (−4) alone took only { $taken }, needing { $target }. Defenders +1
chiamata-result-void = Everyone passed, so the hand does not count
chiamata-button-pass = Pass

## Words inside pictures

chiamata-status-bid = Your call
chiamata-status-trump = Name the briscola
chiamata-seat-calls = calls { $bid }
chiamata-seat-alone = alone
chiamata-seat-points = { $points } pts
chiamata-showcase-called = Called card, target { $target }
chiamata-headline-void = Everyone passed
chiamata-headline-made = The caller wins
chiamata-headline-short = The caller loses
chiamata-headline-won = You win the hand: { $points }
chiamata-headline-lost = You lose the hand: { $points }
chiamata-why = { $names }: { $taken } of { $target }
chiamata-needs =
    { $made ->
        [1] { $target } reached
       *[0] target { $target }
    }
chiamata-defenders = Defenders

## Pages of the rules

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
rules-chiamata-pack =
    From a 52-card pack, take out the 8s, 9s, 10s and jokers. That leaves 40 cards.

    The jack is the Fante (2 points), the queen the Cavallo (3) and the king the Re (4). ♦️ is Denari, ♥️ Coppe, ♠️ Spade and ♣️ Bastoni.
rules-chiamata-tips =
    Bid on a long suit with its { $asso } or { $tre }, and call the best card that you lack.

    As the partner, load the caller's tricks, but do not give yourself away for a few points.

    As a defender, watch who feeds the caller, and try to make the caller play early in each trick.

## Achievements

achievement-lone-caller = Lone caller
achievement-lone-caller-how = Chiamata: call a card of your own, and win the hand alone.
achievement-socio-segreto = Socio segreto
achievement-socio-segreto-how = Chiamata: win as the partner, keeping the called card to the last trick.

## Statistics

stats-role =
    { $role ->
        [caller] As caller
        [partner] As partner
       *[defender] As defender
    }: won { $won } of { $played ->
        [one] { $played } hand
       *[other] { $played } hands
    }
