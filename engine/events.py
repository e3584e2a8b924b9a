"""What has happened in a hand, in order. The rules write these, and `Match.events` hands them out.

An event that holds a hidden card leaves it out in `seen_by`, for every viewer but its owner.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from engine.cards import Card


@dataclass(frozen=True, slots=True)
class Event:
    def seen_by(self, viewer: int | None) -> Self:
        """The event as that seat, or with None a spectator, may know it."""
        return self


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    leader: int
    turned: Card | None
    cards: tuple[Card, ...]  # the viewer's own, if they may look at them


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card | None
    face_down: bool = False

    def seen_by(self, viewer: int | None) -> Self:
        return replace(self, card=None) if self.face_down and viewer != self.seat else self


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    seat: int | None  # None for a tie
    number: int  # from 1


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    card: Card | None
    face_up: bool = False  # it is the turned card

    def seen_by(self, viewer: int | None) -> "Drew":
        return self if self.face_up or viewer == self.seat else _unseen_draw(self.seat)


@cache  # every screen asks for all of a hand's draws
def _unseen_draw(seat: int) -> Drew:
    return Drew(seat, None)


@dataclass(frozen=True, slots=True)
class Called(Event):
    """Something said aloud: a raise or its answer, a bid, a pass, the trump suit."""

    seat: int
    action: str
    stake: int = 0  # in Truco, the value asked for, accepted or refused


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    seat: int
    gave: Card
    took: Card


@dataclass(frozen=True, slots=True)
class HandOver(Event):
    gains: tuple[int, ...]  # what each side adds to the match score
