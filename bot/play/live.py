"""A table in memory."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from bot.people.directory import Chat, Person
from bot.tables.finished import FinishedMatch
from bot.tables.table import Phase, Table
from bot.tables.waiting import Deadline
from engine.game import Action, Deal
from engine.match import Match

T = TypeVar("T")


class Move(NamedTuple):
    seat: int
    action: Action
    person: int | None  # None when a computer made it


@dataclass(eq=False)
class LiveTable:
    """What is committed. Only `Tables` changes it."""

    table: Table
    match: Match | None
    actors: tuple[int | None, ...]  # the person behind each action of the match, in order
    people: dict[int, Person]
    chat: Chat | None
    deadline: Deadline
    awake: bool
    changed_at: float = 0
    stored_due: float | None = None  # what the database has of the deadline, where that is known
    in_doubt: bool = False  # a commit failed, and may have gone through all the same
    _attached: dict[object, Any] = field(default_factory=dict, repr=False)
    before: Table = field(init=False, repr=False)  # the table as it was until the last change

    def __post_init__(self) -> None:
        self.before = self.table

    @property
    def code(self) -> str:
        return self.table.code

    @property
    def step(self) -> int:
        """How many deals and actions the log holds."""
        return len(self.actors) + (len(self.match.history) if self.match else 0)

    @property
    def asked(self) -> int | None:
        """The seat that the table is waiting for."""
        if self.match is None or self.table.phase != Phase.PLAYING or self.table.paused:
            return None
        return self.table.asked(self.match.deciders)

    @property
    def asked_person(self) -> Person | None:
        seat = self.asked
        if seat is None or not self.table.played_by_person(seat):
            return None
        return self.people[self.table.seats[seat].person or 0]

    @property
    def runs_out_at(self) -> float | None:
        """When the asked person's clock runs out, as `Clock.now`; None while none runs."""
        deadline = self.deadline
        runs = deadline.kind == "clock" and deadline.stopped_with is None
        return deadline.at if runs and self.asked_person else None


class Change(NamedTuple):
    """What is being committed. `live` is still as it was."""

    live: LiveTable
    event: Move | Deal | None
    finished: FinishedMatch | None  # if it ends the match

    @property
    def mover(self) -> int | None:
        return self.event.person if isinstance(self.event, Move) else None


class PerTable(Generic[T]):
    """What one owner keeps for each table in memory. It leaves memory with the table."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make

    def __getitem__(self, live: LiveTable) -> T:
        if self not in live._attached:
            live._attached[self] = self._make()
        kept: T = live._attached[self]
        return kept

    def __setitem__(self, live: LiveTable, kept: T) -> None:
        live._attached[self] = kept
