"""What a chiamata hand is worth, by rule of thumb."""

from collections.abc import Sequence

from engine.briscola.cards import STRENGTH
from engine.cards import SUITS, Card, suit_of
from engine.chiamata.auction import Bid, bid_of
from engine.chiamata.rules import TRUMP
from engine.chiamata.view import ChiamataView
from engine.game import Action

# A least-squares fit to the points that callers took in Normal's self-play. Trumps weakest first.
TRUMP_YIELD = (3.0, 3.2, 3.4, 4.4, 5.5, 6.5, 9.0, 10.6, 16.5, 21.8)
BASE_YIELD = 25.0
PARTNERS_SHARE = 0.8  # of a trump's yield, when it is the partner who holds it
COST_OF_PLAYING_ALONE = 33.0


def margin(hand: Sequence[Card], bid: Bid, suit: str) -> float:
    """By how many points the calling side should pass its target."""
    own = sum(TRUMP_YIELD[STRENGTH[card]] for card in hand if suit_of(card) == suit)
    return own - strength_needed(bid) - COST_OF_PLAYING_ALONE * (f"{bid.rank}{suit}" in hand)


def strength_needed(bid: Bid) -> float:
    """The yield of its own trumps at which a hand just affords `bid`."""
    called = TRUMP_YIELD[STRENGTH[f"{bid.rank}{SUITS[0]}"]]
    return bid.target - BASE_YIELD - PARTNERS_SHARE * called


def calls_to_consider(view: ChiamataView) -> list[Action]:
    """Highest first. Raising the target by more than one never helps."""
    calls = [action for action in view.legal if action != "pass"]
    return calls[:1] if calls[0].count(":") == 2 else calls


def speak(view: ChiamataView, daring: float) -> Action:
    """Bids as little as it can while its margin, plus `daring`, lasts; then names its best suit."""
    if contract := view.contract:
        return TRUMP + max(SUITS, key=lambda suit: margin(view.hand, contract, suit))
    margins = {}
    for action in calls_to_consider(view):
        margins[action] = max(margin(view.hand, bid_of(0, action), suit) for suit in SUITS)
        if margins[action] + daring >= 0:
            return action
    return "pass" if "pass" in view.legal else max(margins, key=margins.__getitem__)
