"""A match that has ended, and what it counts as for each person who sat at it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from bot.tables.table import Table
from engine.game import Action, Deal, Outcome
from engine.match import Match

Result = Literal["win", "draw", "loss", "void"]


class Deed(NamedTuple):
    seat: int
    action: Action
    person: int | None  # None for a computer


class Round(NamedTuple):
    """One hand of the match."""

    deal: Deal
    deeds: tuple[Deed, ...]
    outcome: Outcome | None  # None when the match was cut short in it


@dataclass(frozen=True)
class FinishedMatch:
    table: Table
    match: Match
    actors: tuple[int | None, ...]  # the person behind each action in order; None for a computer
    ended_at: float

    @cached_property
    def rounds(self) -> list[Round]:
        actors, outcomes = iter(self.actors), iter(self.match.outcomes)
        return [
            Round(
                deal,
                tuple(
                    Deed(seat, action, person)
                    for (seat, action), person in zip(
                        actions, islice(actors, len(actions)), strict=True
                    )
                ),
                next(outcomes, None),
            )
            for deal, actions in self.match.history
        ]

    @cached_property
    def parts(self) -> list["Part"]:
        """Everyone who sat at it. Of two in one seat, the earlier comes first."""
        table = self.table
        stopped_by_outsider = table.ending == "ended" and not table.forfeits
        parts = [Part(self, person, seat, gave_up=True) for person, seat in table.deserters]
        for number, seat in enumerate(table.seats):
            if seat.person is not None:
                gave_up = seat.person in table.forfeits or (seat.away and not stopped_by_outsider)
                parts.append(Part(self, seat.person, number, gave_up, seat.late, seat.hinted))
        return parts

    @cached_property
    def lineup(self) -> list[int | None]:
        """Whom each seat's result is down to: the person who began in it, or None."""
        began = {part.seat: part.person for part in reversed(self.parts) if not part.late}
        return [began.get(seat) for seat in range(self.match.players)]

    def level_at(self, seat: int) -> str:
        return self.table.seats[seat].level or self.table.level


@dataclass(frozen=True, eq=False)
class Part:
    """One person's part in a match."""

    finished: FinishedMatch
    person: int
    seat: int
    gave_up: bool
    late: bool = False
    hinted: bool = False

    @property
    def match(self) -> Match:
        return self.finished.match

    @property
    def side(self) -> int:
        return self.match.sides[self.seat]

    @property
    def opponents(self) -> list[int]:
        return [seat for seat, side in enumerate(self.match.sides) if side != self.side]

    @cached_property
    def result(self) -> Result:
        winners = self.match.winners
        if self.gave_up:
            return "loss"
        if winners is not None:
            return "win" if self.seat in winners else "loss" if winners else "draw"
        # Cut short. Of two sides, one wins when the other gave up and it did not.
        sides = self.match.sides
        forfeits = self.finished.table.forfeits
        parts = self.finished.parts
        quitters = {sides[part.seat] for part in parts if part.gave_up and part.person in forfeits}
        return "win" if len(set(sides)) == 2 and quitters == {1 - self.side} else "void"

    @cached_property
    def counts(self) -> bool:
        """Whether the result goes into their ratings and statistics."""
        if self.late or self.result == "void":
            return False
        return self.result == "loss" or not self.helped

    @cached_property
    def helped(self) -> bool:
        """They took a hint, or a computer made most of their seat's moves."""
        theirs = [deed.person == self.person for deed in self._deeds_of_seat()]
        return self.hinted or 2 * sum(theirs) < len(theirs)

    @cached_property
    def won_by_own_hand(self) -> bool:
        """They won a match that was played out, and made every move of their seat."""
        own = all(deed.person == self.person for deed in self._deeds_of_seat())
        return self.match.over and self.result == "win" and self.counts and own

    @property
    def places(self) -> list[int]:
        """The sides' places as they count for this person: lower is better, equal is a draw."""
        score = self.match.score
        places = [max(score) - points for points in score]
        if self.gave_up:
            places[self.side] = max(places) + 1
        elif not self.match.over:
            places[self.side] = -1
        return places

    @property
    def against_computers(self) -> bool:
        """No person ever sat in an opponent's seat."""
        moved = {d.seat for hand in self.finished.rounds for d in hand.deeds if d.person}
        return (moved | {part.seat for part in self.finished.parts}).isdisjoint(self.opponents)

    def played_all_of(self, hand: Round) -> bool:
        return {deed.person for deed in hand.deeds if deed.seat == self.seat} == {self.person}

    def played_in(self, hand: Round) -> bool:
        return any(deed.person == self.person for deed in hand.deeds)

    def _deeds_of_seat(self) -> Iterator[Deed]:
        return (d for hand in self.finished.rounds for d in hand.deeds if d.seat == self.seat)
