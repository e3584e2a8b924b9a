"""What speaks for and against a move in Briscola."""

from dataclasses import replace

from engine.briscola.card_reasons import card_fault, card_merit
from engine.briscola.hard import certainties, exact_result, states_of
from engine.briscola.position import Position
from engine.briscola.view import SWAP, BriscolaView
from engine.game import Action
from engine.review.reasons import Reason


def fault(view: BriscolaView, played: Action, better: Action) -> Reason | None:
    if SWAP in (played, better):
        return Reason("missed_the_swap", view.turned) if better == SWAP else None
    at = Position(view, certainties(view))
    reason = card_fault(at, played, better)
    if view.stock == view.players:
        draws_it = [_leaves_the_turned_card(at, card) for card in (played, better)]
        if draws_it == [False, True] and not (reason and reason.plain):
            return Reason("missed_the_turned_card", view.turned)
        if reason and reason.key == "left_points_on_the_table":  # the turned card may be worth it
            return replace(reason, plain=False)
    if reason and reason.plain and view.players == 2 and not view.stock:
        now = states_of(view)[-1]  # the points may be lost in any order of play
        costs = exact_result(view, now, better) > exact_result(view, now, played)
        return replace(reason, plain=costs)
    return reason


def merit(view: BriscolaView, action: Action) -> Reason | None:
    if action == SWAP:
        return Reason("gains_the_turned_card", view.turned)
    at = Position(view, certainties(view))
    if view.stock == view.players and _leaves_the_turned_card(at, action):
        return Reason("draws_the_turned_card", view.turned)
    return card_merit(at, action)


def is_above_blame(view: BriscolaView, played: Action) -> bool:
    return False


def _leaves_the_turned_card(at: Position, card: Action) -> bool:
    """At the last draw: the taker draws first, so the seat before them gets the turned card."""
    return at.takers(card) == {(at.seat + 1) % at.view.players}
