"""What a table notes down besides its seats. It is stored, so a new field needs a default."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Wait:
    """How far a long wait has got: a lobby's for its start, or a slow game's for one move."""

    told: bool = False  # the lobby has been warned, or the turn has rung
    days: int = 0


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
class Tally:
    """The matches that the same people have played in a row, in the same seats."""

    lineup: tuple[int | None, ...]
    series: int
    wins: tuple[int, ...]  # by side
    played: int = 0

    @property
    def champion(self) -> int | None:
        """The side that has won the series. One that ends level goes on until somebody leads."""
        best, second = sorted(self.wins, reverse=True)[:2]
        out_of_reach = best - second > max(self.series - self.played, 0)
        return self.wins.index(best) if self.series > 1 and out_of_reach else None
