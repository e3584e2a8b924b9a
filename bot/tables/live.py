"""A table in memory."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.clock import Timer
from bot.delivery.message import LiveMessage
from bot.people import Chat, Person
from bot.screens.context import Desk, Remark
from bot.tables.table import Phase, Table
from engine.game import Action
from engine.match import Match

REMARKS_KEPT = 5


class Move(NamedTuple):
    seat: int
    action: Action
    person: int | None  # None when a computer made it


@dataclass(eq=False)
class Turn:
    """One thing that the table waits for, and the timers that belong to it."""

    key: tuple[object, ...] = ()
    timers: list[Timer] = field(default_factory=list)
    delivered: bool = False
    advising: bool = False  # the asked person's hand waits for their computer partner's word

    def cancel(self) -> None:
        for timer in self.timers:
            timer.cancel()


@dataclass(eq=False)
class LiveTable:
    # As committed; only `Tables.commit` changes these.
    table: Table
    match: Match | None
    actors: tuple[int | None, ...]  # the person behind each action of the match, in order
    people: dict[int, Person]
    chat: Chat | None
    expires_at: float
    awake: bool
    # Lost at a restart, and harmlessly so.
    in_doubt: bool = False  # a commit failed, and may have gone through all the same
    turn: Turn = field(default_factory=Turn)
    rest_timer: Timer | None = None
    desks: defaultdict[int, Desk] = field(default_factory=lambda: defaultdict(Desk))  # by seat
    messages: dict[str, LiveMessage] = field(default_factory=dict)
    unreachable: set[int] = field(default_factory=set)  # people whose private chat is closed
    board_lost: bool = False
    shown_at: dict[int, int] = field(default_factory=dict)  # the step that each hand message shows
    talk: deque[Remark] = field(default_factory=lambda: deque(maxlen=REMARKS_KEPT))
    host_heard_at: float = 0  # in ticks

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
