"""What a table notes down besides its seats. It is stored, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Wait:
    """How far the present wait has got: a lobby's for its start, or a match's for one move."""

    told: bool = False  # the lobby has been warned, or a slow game's turn has rung
    days: int = 0  # of a slow game's turn without a clock
    to_warn: bool = False  # a day's clock has yet to give its warning
    kept: bool = False  # the lobby is on its second day
    days_stopped: int = 0  # for which the clock has stood, with its player cut off
    # Seconds, by kind of deadline, that the move had used when that deadline was set aside.
    used: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Said:
    """Talk at a slow game, until the others have seen it."""

    person: int
    text: str
    unseen_by: tuple[int, ...]


@dataclass(frozen=True)
class Proposal:
    what: Literal["pause", "clock"]
    seconds: int
    agreed: tuple[int, ...]  # its proposer first
    passed_over: int = 0  # moves made by people who have not answered


@dataclass(frozen=True)
class Pause:
    seconds: int
    ready: tuple[int, ...] = ()  # people who would go on already


@dataclass(frozen=True)
class Queue:
    """Who waits for a seat at a full table. It passes from each match to the next."""

    waiting: tuple[tuple[int, ...], ...] = ()  # people and pairs, the next first
    arrived: tuple[int, ...] = ()  # who got their seat by waiting, the earliest first
    stood_up: tuple[int, ...] = ()  # in a lobby, the losers whose seats went to those waiting

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(person for entry in self.waiting for person in entry)


@dataclass(frozen=True)
class SeriesScore:
    """The matches that the same people have played in a row, in the same seats."""

    lineup: tuple[int | None, ...]
    series: int
    wins: tuple[int, ...]  # by side
    played: int = 0
    deals_itself: bool = False  # one that an earlier release began waits for Rematch
    next_at: float = 0  # when its next match is to be dealt, while that is on its way
    stopped_by: int | None = None

    @property
    def champion(self) -> int | None:
        """The side that has won the series. One that ends level goes on until somebody leads."""
        best, second = sorted(self.wins, reverse=True)[:2]
        out_of_reach = best - second > max(self.series - self.played, 0)
        return self.wins.index(best) if self.series > 1 and out_of_reach else None
