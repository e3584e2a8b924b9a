"""A tournament apart from its tables. This is what is stored, so a new field needs a default."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal, Self

from bot.chat.address import Address

MOST_PEOPLE = 64
MOST_IN_A_ROUND_ROBIN = 8  # sides
# A tournament keeps the rules of its draw. The first edition has no latecomers and no undo, and
# pairs and ranks a Swiss in its own way.
FIRST_EDITION, EDITION = 1, 2

Format = Literal["knockout", "swiss", "league"]  # a league is a round robin
# What computers may be: the missing partners, the missing opponents too, or nothing.
Fill = Literal["partners", "all", "none"]
Decision = Literal["played", "bye", "no-show", "withdrawal", "award", "lot", "missed", "struck"]
# Its people, with None for a computer. Everywhere else a side is its place in `Tournament.sides`.
Side = tuple[int | None, ...]


class Stage(StrEnum):
    ENTRIES = "entries"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


@dataclass(frozen=True)
class Tie:
    """One meeting of two sides, of one match or several."""

    round: int  # from 0
    place: int  # in its round, from 0
    sides: tuple[int | None, int | None]  # None where there is nobody to meet
    wins: tuple[int, int] = (0, 0)
    empty_wins: tuple[int, int] = (0, 0)  # those of them that were no rated win over a person
    draws: int = 0
    score: tuple[int, int] | None = None  # of its last match, if that was played out
    made: tuple[int, int] = (0, 0)  # points at the table, in all that were played out
    played_out: int = 0  # how many were
    # The wins of a match that somebody walked out of after the tie had been decided.
    cut_short: tuple[int, int] | None = None
    begun: int = 0  # how many tables it has had
    again: bool = False  # its last match settled nothing
    table: str = ""  # the code of its open table
    ready: tuple[int, ...] = ()  # people, for its next match
    waited: int = 0  # seconds of the grace that are spent
    decision: Decision | None = None
    winner: int | None = None
    absent: tuple[int, ...] = ()  # sides that did not come

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.opponent(self.winner)

    @property
    def calling(self) -> bool:
        """Whether it waits for its people to press Ready."""
        return self.decision is None and not self.table

    def opponent(self, side: int) -> int | None:
        return self.sides[self.sides[0] == side]

    def lead_of(self, side: int) -> int:
        """How many more matches this side has won than the other."""
        return (self.wins[0] - self.wins[1]) * (1 if self.sides[0] == side else -1)


# Stands in the place of a tie that was called and then taken back, so that no other changes number.
STRUCK = Tie(-1, 0, (None, None), decision="struck")


@dataclass(frozen=True)
class Ruling:
    """An award or a removal, with what it takes to undo it."""

    serial: int  # names it on a button
    judges: tuple[int, ...]  # as they were before it
    round: int = 0  # the latest that had been called
    tie: int | None = None  # that was awarded
    person: int | None = None  # who was removed
    partner: int | None = None  # their fixed one, before the draw
    decided: tuple[int, ...] = ()  # the ties of their side that were over already
    dealt: int = 0  # how many matches their side had begun


@dataclass(frozen=True)
class Substitute:
    """A latecomer who took a place in a side that had been drawn."""

    person: int
    side: int
    replaces: int | None  # None for a computer
    wins_before: int  # the side's wins over people, which earn the latecomer no title


@dataclass(frozen=True)
class Tournament:
    code: str
    game: str
    setup: Mapping[str, bool | int | str]  # of its tables
    organiser: int
    opened_at: float
    home: Address | None = None  # where its message is
    chat: int | None = None  # the shared chat whose standings it counts for
    format: Format = "knockout"
    rounds: int = 0  # of a Swiss; 0 is as many as a knockout would have
    length: int = 1  # a tie is the best of so many matches
    grace: int = 300  # seconds
    fill: Fill = "partners"
    stage: Stage = Stage.ENTRIES
    waited: int = 0  # seconds for which it has taken entries, with the bot up
    entered: tuple[int, ...] = ()
    wishes: tuple[tuple[int, int], ...] = ()  # (person, partner); two that agree are a pair
    left: tuple[int, ...] = ()  # after the draw
    removed: tuple[int, ...] = ()
    judges: tuple[int, ...] = ()  # sides of which somebody ruled against a rival
    sides: tuple[Side, ...] = ()  # in the order of the draw
    ties: tuple[Tie, ...] = ()  # only ever added to, so a tie goes by its number here
    champion: int | None = None
    edition: int = FIRST_EDITION
    starts_at: float = 0  # when the draw is made by itself; 0 leaves it to the organiser
    reminded: bool = False  # of that time
    start_missed: bool = False  # it came, and the draw could not be made
    asking: tuple[int, ...] = ()  # latecomers whom the organiser has yet to answer
    turned_away: tuple[int, ...] = ()
    promised: tuple[tuple[int, int], ...] = ()  # (person, side): let in, once its match is over
    substitutes: tuple[Substitute, ...] = ()
    ruling: Ruling | None = None  # the last
    version: int = 0  # grows with each stored change

    @property
    def side_size(self) -> int:
        return int(self.setup["players"]) // 2

    @property
    def by_points(self) -> bool:
        """Whether it has standings, and not a bracket."""
        return self.format != "knockout"

    @property
    def round(self) -> int:
        """The latest that has been called; -1 before the draw."""
        return max((tie.round for tie in self.ties), default=-1)

    @property
    def over(self) -> bool:
        return self.stage not in (Stage.ENTRIES, Stage.PLAYING)

    @property
    def open_ties(self) -> Iterator[tuple[int, Tie]]:
        ties = enumerate(self.ties if self.stage == Stage.PLAYING else ())
        return ((number, tie) for number, tie in ties if tie.decision is None)

    def lineup(self, side: int) -> Side:
        """Who plays for a side today: a computer stands in for whoever has gone."""
        return tuple(person if person in self.entered else None for person in self.sides[side])

    def people_of(self, *sides: int | None) -> tuple[int, ...]:
        lineups = (self.lineup(side) for side in sides if side is not None)
        return tuple(person for lineup in lineups for person in lineup if person is not None)

    def removed_from(self, side: int) -> tuple[int, ...]:
        """Whether the organiser removed them, rather than that they dropped out."""
        return tuple(p for p in self.removed if p in self.sides[side] and p not in self.left)

    @property
    def withdrawn(self) -> set[int]:
        short = {self.side_of(person) for person in (*self.left, *self.removed)}
        return {
            side
            for side in short
            if side is not None and (self.fill == "none" or not self.people_of(side))
        }

    def had_a_removal(self, side: int) -> bool:
        """Also where a latecomer has since taken that place."""
        replaced = {one.replaces for one in self.substitutes if one.side == side}
        return bool(self.removed_from(side) or replaced & (set(self.removed) - set(self.left)))

    def wins_over_people(self, side: int) -> int:
        """The side's rated wins over somebody who played in the match."""
        return sum(
            tie.wins[place := tie.sides.index(side)] - tie.empty_wins[place]
            for tie in self.ties_of(side)
            if (other := tie.opponent(side)) is not None and any(self.sides[other])
        )

    def side_of(self, person: int) -> int | None:
        return next((n for n, side in enumerate(self.sides) if person in side), None)

    def ties_of(self, side: int) -> list[Tie]:
        return [tie for tie in self.ties if side in tie.sides]

    def open_tie_of(self, person: int) -> int | None:
        side = self.side_of(person) if person in self.entered else None
        return next((n for n, tie in self.open_ties if side in tie.sides), None)

    def is_settled(self, tie: Tie) -> bool:
        """Whether its winner is known. A match of it that is in play is still finished."""
        return self.over or tie.decision is not None

    def players_of(self, tie: Tie) -> tuple[int, ...]:
        """Who may be sitting at its table: a removal takes nobody from a match in play."""
        sides = [side for side in tie.sides if side is not None]
        return (*self.people_of(*sides), *(p for side in sides for p in self.removed_from(side)))

    def table_of(self, person: int) -> str:
        seated = (tie.table for tie in self.ties if tie.table and person in self.players_of(tie))
        return next(seated, "")

    def awaited(self, tie: Tie) -> tuple[int, ...]:
        return tuple(person for person in self.people_of(*tie.sides) if person not in tie.ready)

    def with_tie(self, number: int, **changes: Any) -> Self:
        tie = replace(self.ties[number], **changes)
        return replace(self, ties=(*self.ties[:number], tie, *self.ties[number + 1 :]))

    def without_ties(self, numbers: Collection[int]) -> Self:
        ties = (STRUCK if number in numbers else tie for number, tie in enumerate(self.ties))
        return replace(self, ties=tuple(ties))
