"""The bets of a match that their maker's cards did not justify."""

from typing import NamedTuple

from engine.cards import Card
from engine.match import Match
from engine.review.reasons import BLUFF, merit
from engine.steps import steps_of


class Bluff(NamedTuple):
    hand: int  # both from 1, as in a record
    number: int
    seat: int
    card: Card  # the best that its maker had
    worked: bool  # the others ran from it


def bluffs_of(match: Match) -> tuple[Bluff, ...]:
    found = []
    for hand, number, before, _, seat, action in steps_of(match):
        if seat is not None and action == "raise":
            reason = merit(before.view(seat), action)
            if reason.key == BLUFF and reason.card:
                answers = [answer for _, answer in match.history[hand - 1].actions[number:]]
                found.append(Bluff(hand, number, seat, reason.card, answers[:1] == ["run"]))
    return tuple(found)
