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


def steps_of(match: Match, from_hand: int = 1) -> Iterator[Step]:
    history, outcomes = match.history[: from_hand - 1], match.outcomes[: from_hand - 1]
    score = tuple(map(sum, zip(match.start_score, *(o.gains for o in outcomes), strict=True)))
    now = Match(match.game, match.options, match.start_score, score, history, outcomes)
    for hand, (deal, actions) in enumerate(match.history[from_hand - 1 :], from_hand):
        before, now = now, now.deal(deal)
        yield Step(hand, 0, before, now)
        for number, (seat, action) in enumerate(actions, 1):
            before, now = now, now.apply_recorded(seat, action)
            yield Step(hand, number, before, now, seat, action)
