"""What a chiamata hand is worth, by rule of thumb."""

from collections.abc import Sequence

from engine.briscola.cards import STRENGTH, is_carico
from engine.cards import SUITS, Card, suit_of
from engine.chiamata.auction import Bid, bid_of
from engine.chiamata.rules import TRUMP
from engine.chiamata.view import ChiamataView
from engine.game import Action

# Card points that holding a trump tends to bring its side, weakest first.
TRUMP_YIELD = (7, 7, 7, 7, 7, 8, 9, 11, 16, 21)
BASE_YIELD = 12
PLAIN_CARICO_YIELD = 1
COST_OF_PLAYING_ALONE = 20


def margin(hand: Sequence[Card], bid: Bid, suit: str) -> float:
    """By how many points the calling side should pass its target."""
    called = f"{bid.rank}{suit}"
    trumps = {card for card in hand if suit_of(card) == suit} | {called}
    points = BASE_YIELD + sum(TRUMP_YIELD[STRENGTH[card]] for card in trumps)
    points += PLAIN_CARICO_YIELD * sum(is_carico(card) for card in hand if card not in trumps)
    return points - COST_OF_PLAYING_ALONE * (called in hand) - bid.target


def strength_needed(bid: Bid) -> float:
    """The yield of its own trumps at which a hand just affords `bid`."""
    return -margin((), bid, SUITS[0]) - PLAIN_CARICO_YIELD


def calls_to_consider(view: ChiamataView) -> list[Action]:
    """Highest first. Raising the target by more than one never helps."""
    calls = [action for action in view.legal if action != "pass"]
    return calls[:1] if calls[0].count(":") == 2 else calls


def speak(view: ChiamataView, daring: float = 0.0) -> Action:
    """Bids as little as it can while its margin, plus `daring`, lasts; then names its best suit."""
    if contract := view.contract:
        return TRUMP + max(SUITS, key=lambda suit: margin(view.hand, contract, suit))
    margins = {}
    for action in calls_to_consider(view):
        margins[action] = max(margin(view.hand, bid_of(0, action), suit) for suit in SUITS)
        if margins[action] + daring >= 0:
            return action
    return "pass" if "pass" in view.legal else max(margins, key=margins.__getitem__)
