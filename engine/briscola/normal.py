"""Briscola's Normal player: counts the cards, reads its partner's signs, keeps sound habits."""

from random import Random

from engine.briscola.cards import POINTS, STRENGTH, TO_WIN, points_by_side
from engine.briscola.habits import TRUMP_WORTH, Situation, best_card
from engine.briscola.view import BriscolaView
from engine.cards import DECK, Card, without
from engine.game import Action

SIGNED_RANKS = {"asso": "A", "tre": "3", "re": "K"}


def choose(view: BriscolaView, rng: Random) -> Action:
    assert view.seat is not None
    side = view.sides[view.seat]
    points = points_by_side(view.tricks, view.sides)
    to_play = [(view.seat + n) % view.players for n in range(1, view.players - len(view.trick))]
    partner_to_play = any(view.sides[seat] == side for seat in to_play)
    signs = view.signs or ()
    signed = signed_trumps(view)
    in_sight = [*view.hand, *view.played, *signed, view.turned if view.stock else None]
    return best_card(
        Situation(
            hand=view.hand,
            trick=view.trick,
            trump=view.trump,
            unseen=without(DECK, in_sight),
            friends=[float(other == side) for other in view.sides],
            to_play=to_play,
            tricks_left=len(DECK) // view.players - len(view.tricks) - 1,
            need=TO_WIN - points[side],
            they_need=TO_WIN - points[1 - side],
            taking_costs=_cost_of_taking(view),
            friend_holds=signed if partner_to_play else (),
            friend_has_carico=partner_to_play and "carico" in signs,
        )
    )


def _cost_of_taking(view: BriscolaView) -> float:
    """The taker must lead next; and at the last draw, the other side gets the turned card."""
    if view.stock == view.players:
        return TRUMP_WORTH[STRENGTH[view.turned]] + POINTS[view.turned]
    return 1.5


def signed_trumps(view: BriscolaView) -> list[Card]:
    return [rank + view.trump for sign, rank in SIGNED_RANKS.items() if sign in (view.signs or ())]
