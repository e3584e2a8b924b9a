"""A match taken again from its start, one action at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game import Action
from engine.match import Match


class Step(NamedTuple):
    hand: int  # from 1
    number: int  # the action's place in that hand, from 1; 0 is the deal
    before: Match
    after: Match
    seat: int | None = None  # None for the deal
    action: Action = ""  # as the record writes it


def steps_of(match: Match) -> Iterator[Step]:
    now = Match.start(match.game, match.options, match.start_score)
    for hand, (deal, actions) in enumerate(match.history, 1):
        before, now = now, now.deal(deal)
        yield Step(hand, 0, before, now)
        for number, (seat, action) in enumerate(actions, 1):
            before, now = now, now.apply_recorded(seat, action)
            yield Step(hand, number, before, now, seat, action)
