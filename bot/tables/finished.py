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


class RecordedMove(NamedTuple):
    seat: int
    action: Action
    person: int | None  # None for a computer


class RecordedHand(NamedTuple):
    """One hand of the match."""

    deal: Deal
    moves: tuple[RecordedMove, ...]
    outcome: Outcome | None  # None when the match was cut short in it


@dataclass(frozen=True)
class FinishedMatch:
    table: Table
    match: Match
    actors: tuple[int | None, ...]  # the person behind each action in order; None for a computer
    ended_at: float

    @cached_property
    def hands(self) -> list[RecordedHand]:
        actors, outcomes = iter(self.actors), iter(self.match.outcomes)
        return [
            RecordedHand(
                deal,
                tuple(
                    RecordedMove(seat, action, person)
                    for (seat, action), person in zip(
                        actions, islice(actors, len(actions)), strict=True
                    )
                ),
                next(outcomes, None),
            )
            for deal, actions in self.match.history
        ]

    @cached_property
    def participants(self) -> list["Participant"]:
        """Everyone who sat at it. Of two in one seat, the earlier comes first."""
        table = self.table
        stopped_by_outsider = table.ending == "ended" and not table.forfeits
        players = [
            Participant(self, person, seat, gave_up=True) for person, seat in table.deserters
        ]
        for number, seat in enumerate(table.seats):
            if seat.person is not None:
                gave_up = seat.person in table.forfeits or (seat.away and not stopped_by_outsider)
                players.append(
                    Participant(self, seat.person, number, gave_up, seat.late, seat.hinted)
                )
        return players

    @cached_property
    def lineup(self) -> list[int | None]:
        """Whom each seat's result is down to: the person who began in it, or None."""
        began = {
            player.seat: player.person for player in reversed(self.participants) if not player.late
        }
        return [began.get(seat) for seat in range(self.match.players)]

    def level_at(self, seat: int) -> str:
        return self.table.seats[seat].level or self.table.level


@dataclass(frozen=True, eq=False)
class Participant:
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
        players = self.finished.participants
        quitters = {
            sides[player.seat] for player in players if player.gave_up and player.person in forfeits
        }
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
        theirs = [move.person == self.person for move in self._moves_of_seat()]
        return self.hinted or 2 * sum(theirs) < len(theirs)

    @cached_property
    def won_by_own_hand(self) -> bool:
        """They won a match that was played out, and made every move of their seat."""
        own = all(move.person == self.person for move in self._moves_of_seat())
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
        moved = {d.seat for hand in self.finished.hands for d in hand.moves if d.person}
        return (moved | {player.seat for player in self.finished.participants}).isdisjoint(
            self.opponents
        )

    def played_all_of(self, hand: RecordedHand) -> bool:
        return {move.person for move in hand.moves if move.seat == self.seat} == {self.person}

    def played_in(self, hand: RecordedHand) -> bool:
        return any(move.person == self.person for move in hand.moves)

    def _moves_of_seat(self) -> Iterator[RecordedMove]:
        return (d for hand in self.finished.hands for d in hand.moves if d.seat == self.seat)
