## Why a move was a mistake

reason-better-chances =
    { $count ->
        [1] From what you could see, { $better } nearly always wins the match, and { $played } loses it.
       *[other] From what you could see, { $better } wins about one more match in every { $count }.
    }
reason-passed-up-the-hand = With { $better } the hand was yours there and then.
reason-overtook-partner = Your side already had the trick with { $card }, so there was no need to beat it.
reason-let-the-trick-go = You let { $card } stand, and { $better } would have beaten it.
reason-easy-to-beat = With others still to play, { $better } was harder to beat than { $played }.

## Briscola and chiamata

reason-gave-the-hand-away = The { $count } points in that trick settled the hand against you, and { $better } would have kept it open.
reason-points-to-a-lost-trick = The trick was already lost to { $card }: you gave it { $count } points, and { $better } would have cost nothing.
reason-dearer-discard = The trick was already lost to { $card }, and { $better } would have given it fewer points.
reason-left-points-on-the-table = { $better } would have beaten { $card }, with { $count } points on the table.
reason-did-not-load = Your side had the trick with { $card }: that was the time to load it with { $better }.
reason-did-not-cash = { $better } would have brought its { $count } points safely home.
reason-risked-points = { $played } put { $count } points where somebody still to play could take them.
reason-points-under-a-better-card = { $played } could not beat { $card }, and added { $count } points to a trick that you could not count on.
reason-passed-up-a-sure-trick = { $better } made sure of the trick for your side, and { $played } did not.
reason-led-a-trump = You led a trump to an empty table, and { $better } would have saved it for a trick with points.
reason-trump-under-a-trump = Your trump could not beat { $card }, and { $better } would have saved it.
reason-trump-for-a-poor-trick = You spent a trump on a trick with next to no points in it.
reason-trump-not-needed = { $better } beat the table too, and would have saved your trump.
reason-spent-a-high-trump = The lower trump, { $better }, would have saved { $played } for later.
reason-took-the-lead-for-little = You took a trick with next to no points, and so had to play first to the next.
reason-led-into-a-carico = { $card } was still out, and leading its suit gave it a chance to be cashed.
reason-missed-the-swap = You could have swapped a lower trump for { $card }.
reason-missed-the-turned-card = It was the last draw: losing the trick with { $better } would have brought you { $card }.
reason-great-trump-for-little = { $played } was too great a trump to spend on { $count } points.
reason-left-partner-unguarded = Your side's { $card } could still be beaten, and { $better } would have guarded the trick.
reason-did-not-load-ahead = Somebody on your side was still to play, and might have taken the { $count } points of { $better }.
reason-passed-while-behind = It was the last hand and you were behind, and passing gave up the caller's double points.
reason-trump-could-be-beaten = Somebody still to play could have beaten { $played }, and { $better } would have saved that trump.
reason-doubted-a-likely-friend = { $card } was not the caller's, and two of the three players whom you could not place were on your side.
reason-passed-a-good-hand = Your best suit was strong enough to go on bidding.
reason-overbid = Even your best suit was too weak for that bid.
reason-bid-more-than-needed = You went further than you had to: { $better } was enough to lead the auction.
reason-called-own-card = You held { $card } yourself, so that suit left you alone against four.
reason-named-a-weaker-suit = Your cards in { $better } made stronger trumps than those in { $played }.

## Truco

reason-ran-from-a-sure-win = You ran from a hand that you could not lose, whatever they held.
reason-ran-and-lost-the-match = Running gave them the match, so there was nothing to lose by playing on.
reason-ran-with-a-good-card = You ran with { $card }, a card good enough to fight with.
reason-ran-despite-the-sign = You ran although your partner had signed a strong card.
reason-ran-while-ahead = You ran with the first trick won: one more, or a tie, would have taken the hand.
reason-ran-too-near-the-end = Running took them to { $count }, too near the end to give points away.
reason-raise-was-free = Losing this hand lost the match anyway, so a raise risked nothing.
reason-did-not-raise-a-sure-win = You could not lose the hand, so a raise could only have won more.
reason-did-not-raise-a-good-card = With { $card }, the hand was worth playing for more.
reason-did-not-raise-while-ahead = With the first trick won, the hand was worth playing for more.
reason-raise-gained-nothing = The hand was already worth enough to win you the match, so raising added only risk.
reason-stayed-in-a-lost-hand = Your cards could not win the hand, and running would have cost less.
reason-scared-them-off = You could not lose the hand, and raising just then invited them to run cheaply.
reason-staked-the-match = They had { $count }, so that bet put the whole match on this one hand.
reason-bet-on-weak-cards = You played for { $count } with nothing better in hand than { $card }.
reason-bet-from-behind = You played for { $count } with the first trick lost, so you needed both of the others.
reason-bet-against-a-better-card = They had { $card } on the table, and nothing in your hand could beat it.
reason-gave-up-the-deciding-trick = Giving up that trick meant giving up the hand, and { $better } would have fought for it.
reason-held-back-after-a-tie = After a tie the next trick takes the hand, so there was nothing to save { $better } for.
reason-let-a-sure-win-slip = After { $better } the hand could not be lost, and { $played } gave them a chance.
reason-wasted-on-a-lost-trick = { $played } did nothing against { $card }, and { $better } would have saved it for later.
reason-won-with-too-much = { $better } was enough to beat { $card }, and would have saved { $played } for later.
reason-missed-the-tie = { $better } would have tied with { $card }, instead of losing to it.
reason-spent-too-soon = Playing { $better } first would have kept { $played } for a later trick.

## Why a hint is a good move

merit-best-chances = From what you can see, it has the best chances.
merit-reaches-the-target = It brings your side the points that win the hand.
merit-loads-the-trick = Your side has the trick with { $card }, so give it points.
merit-leaves-it-to-partner = Your side has the trick with { $card }, so there is no need to beat it.
merit-takes-points = It is sure to take the trick, with { $count } points in it.
merit-beats-the-table = It beats { $card }, the best card on the table.
merit-costs-nothing = It gives away no points and no trump.
merit-leads-a-trump = Only a higher trump can take it.
merit-cheapest-to-give = It is the least that you can give without spending a trump.
merit-gains-the-turned-card = You get { $card } for a lower trump.
merit-draws-the-turned-card = This is the last draw: lose the trick, and you draw { $card }.
merit-best-suit = It makes your strongest trumps.
merit-too-weak-to-bid = No suit of yours is strong enough for the next bid.
merit-worth-a-bid = Your best suit is strong enough for it.
merit-all-luck = Nobody can see a card, so any will do.
merit-cannot-win = Your cards cannot win this hand.
merit-too-weak-to-stay = You hold no manilha, 3 or 2, and leaving now costs only { $count }.
merit-cannot-lose = Played right, this hand cannot be lost.
merit-nothing-to-lose = What is at stake already gives them the match, so you risk nothing more.
merit-holds-a-good-card = { $card } is a card to bet on.
merit-partner-signed = Your partner has signed a strong card.
merit-ahead-in-the-hand = The first trick is yours: one more, or a tie, takes the hand.
merit-bluff = It is a bluff: they cannot see your cards, and may run.
merit-wins-the-hand = It wins the hand now.
merit-ties-the-trick = It ties with { $card }.
merit-keeps-the-best = It saves { $card } for a later trick.
merit-leads-the-best = Your strongest card makes them pay most for this trick.
