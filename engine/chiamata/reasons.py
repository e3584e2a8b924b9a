"""What speaks for and against a move in chiamata."""

from engine.briscola.card_reasons import card_fault, card_merit
from engine.briscola.cards import POINTS
from engine.briscola.position import Position
from engine.cards import SUITS, Card, suit_of
from engine.chiamata.auction import bid_of
from engine.chiamata.bidding import calls_to_consider, margin
from engine.chiamata.hard import certainties
from engine.chiamata.normal import DARING
from engine.chiamata.rules import TRUMP
from engine.chiamata.view import ChiamataView
from engine.game import Action
from engine.review.reasons import Reason

PASS = "pass"
_HOPELESS = -25  # card points short of the target, by the rule of thumb
_FAR_SHORTER = 3  # cards


def fault(view: ChiamataView, played: Action, better: Action) -> Reason | None:
    if view.trump:
        at = Position(view, certainties(view))
        return card_fault(at, played, better) or _for_guessing_badly(at, played, better)
    if view.contract:
        return _suit_fault(view, played.removeprefix(TRUMP), better.removeprefix(TRUMP))
    if played == PASS:
        if _margin(view, better) >= -DARING:
            return Reason("passed_a_good_hand")
        return Reason("passed_while_behind") if _is_behind_at_the_end(view) else None
    lead = _margin(view, played)
    if better == PASS:
        return Reason("overbid", plain=lead < _HOPELESS) if lead < 0 else None
    skipped = view.legal.index(better) < view.legal.index(played)
    return Reason("bid_more_than_needed") if skipped else None


def merit(view: ChiamataView, action: Action) -> Reason | None:
    if view.trump:
        return card_merit(Position(view, certainties(view)), action)
    if view.contract:
        suit = action.removeprefix(TRUMP)
        best = max(margin(view.hand, view.contract, other) for other in SUITS)
        is_best = margin(view.hand, view.contract, suit) == best
        return Reason("best_suit") if is_best else None
    if action == PASS:
        weak = all(_margin(view, call) < 0 for call in calls_to_consider(view))
        return Reason("too_weak_to_bid") if weak else None
    return Reason("worth_a_bid") if _margin(view, action) >= -DARING else None


def is_above_blame(view: ChiamataView, played: Action) -> bool:
    return False


def _for_guessing_badly(at: Position, played: Card, better: Card) -> Reason | None:
    """To a defender, two of the three seats whose side is unknown are friends."""
    known = {*at.known.friends, *at.known.foes}
    defends = bool(at.known.foes)  # a caller with a secret partner knows no foe
    if not defends or at.holder is None or at.holder in known or at.tops(better):
        return None
    unfriendly = at.tops(played) or POINTS[better] > POINTS[played]
    return Reason("doubted_a_likely_friend", at.best) if unfriendly else None


def _suit_fault(view: ChiamataView, named: str, better: str) -> Reason | None:
    bid = view.contract
    assert bid
    if margin(view.hand, bid, named) >= margin(view.hand, bid, better):
        return None
    called = f"{bid.rank}{named}"
    if called in view.hand and f"{bid.rank}{better}" not in view.hand:
        return Reason("called_own_card", called)
    if f"{bid.rank}{better}" in view.hand or called in view.hand:
        return None
    far_shorter = _length(view, better) - _length(view, named) >= _FAR_SHORTER
    return Reason("named_a_weaker_suit", plain=far_shorter)


def _is_behind_at_the_end(view: ChiamataView) -> bool:
    assert view.seat is not None
    is_last_hand = sum(not outcome.void for outcome in view.outcomes) == view.options["hands"] - 1
    return is_last_hand and view.score[view.seat] < max(view.score)


def _margin(view: ChiamataView, call: Action) -> float:
    """By how many points its best suit should pass the target of that bid."""
    return max(margin(view.hand, bid_of(0, call), suit) for suit in SUITS)


def _length(view: ChiamataView, suit: str) -> int:
    return sum(suit_of(card) == suit for card in view.hand)
