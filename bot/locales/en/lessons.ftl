lesson-button = Teach me
lesson-which = One hand against an easy computer, with each rule explained as it comes up. It is not rated. Which game?
closed-taught = That was your guided hand. Ready for a whole match?

## Truco

lesson-truco-order = Play any card: the strongest takes the trick. From strongest: 3, 2, A, K, J, Q, 7, 6, 5, 4.
lesson-truco-manilhas = The turned card is { $card }, so the next rank up beats everything. These are the manilhas ★, strongest first: { $manilhas }
lesson-truco-tricks = Whoever takes a trick leads the next. Two tricks out of three win the hand.
lesson-truco-call = A hand starts at 1 point. On your turn, Truco! asks to play for 3: with good cards, or as a bluff.
lesson-truco-answer = That is a raise, and it may be a bluff. Accept and play for more, run and lose only the old stake, or raise again.
lesson-truco-raise-again = Raises go 3, 6, 9, 12. Only whoever accepted the last one may make the next.
lesson-truco-run = Running ends the hand: whoever raised scores the old stake, and need not show a card.
lesson-truco-tie = Equal cards tie. After a tie, the hand goes to whoever is first to have taken a trick.
lesson-truco-score = A match goes on, hand after hand, to 12 points. It is usually played in pairs.

## Briscola and chiamata

lesson-taking = Play any card. The highest trump takes the trick, or else the highest card of the suit led.
lesson-order = Within a suit, from strongest: { $order }.
lesson-carico = { $card } is a carico: such cards are worth 10 or 11. Take theirs, and play yours when the trick is safe.
lesson-trumped = { $card } beat { $other }: any trump beats every card of another suit.
lesson-off-suit = { $card } lost to { $other }: a card of another suit never wins, unless it is a trump.
lesson-briscola-trump = The turned card is { $card }, so its suit is the briscola, or trump. Your trumps have a ★.
lesson-briscola-goal = You need 61 of the 120 points in the cards: { $points }. The rest are worth nothing.
lesson-briscola-draw = After each trick you both draw a card. The taker draws first, and leads.
lesson-briscola-last-draw = The last draw comes next: whoever loses this trick gets the turned card, { $card }.
lesson-briscola-no-stock = The stock is gone. The last three tricks are played with the cards in hand.
lesson-briscola-score = Whoever has 61 points or more wins, and 60 each is a draw. That is the whole game.
lesson-chiamata-auction = First, an auction. Its winner names the trump suit, and whoever holds the card they called is their secret partner.
lesson-chiamata-bidding = Each call must be lower than the last: { $order }. Call only with a long, strong suit. A pass is final.
lesson-chiamata-target = Nothing is lower than the 2, so from there a bid promises more points than the usual 61.
lesson-chiamata-caller = You won the auction. Name your best suit as trumps, but if you hold the called card in it, you play alone.
lesson-chiamata-partner = The called card is { $card }, and its suit is trumps ★. Whoever holds it plays with the caller, in secret, against the rest.
lesson-chiamata-points = The caller's side must take 61 of the 120 points, or more if it bid more: { $points }.
lesson-chiamata-load = Give points to a friend's trick, and none to a foe's. Watch who gives points to the caller.
lesson-chiamata-revealed = { $card } has fallen, so now everybody knows the sides.
lesson-chiamata-score = If the callers make it: caller +2 (alone, +4), partner +1, the others −1. If not, the reverse. A match is 5 or 10 hands.
