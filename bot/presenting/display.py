"""What one table has on screen. A restart loses all of it but the messages, and harmlessly so."""

from collections import deque
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from bot.delivery.message import LiveMessage
from bot.screens.context import Remark, SeatUi
from engine.cards import Card
from engine.game import Action

REMARKS_KEPT = 5

# The slots of a table's messages. They are stored.
BOARD = "board"
REMINDER = "reminder"


def hand_slot(person: int) -> str:
    return f"hand:{person}"


def ephemeral_slot(person: int) -> str:
    return f"ephemeral:{person}"


class Made(NamedTuple):
    decision: str
    action: Action
    label: str


@dataclass(eq=False)
class Display:
    """Anyone may read it; only this package changes it."""

    messages: dict[str, LiveMessage] = field(default_factory=dict)  # by slot
    seats: dict[int, SeatUi] = field(default_factory=dict)
    unreachable: set[int] = field(default_factory=set)  # people whose private chat is closed
    board_lost: bool = False
    board_wanted_at: float = -inf  # in ticks
    board_held_until: float | None = None  # in ticks, while a rematch is agreed on the page
    shown_at: dict[int, int] = field(default_factory=dict)  # the step that each person's hand shows
    last_moves: dict[int, Made] = field(default_factory=dict)  # by seat, if a person's
    clock_shown: int = 0  # when the screens say that the clock runs out
    shown_off: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # by seat
    notice_for: tuple[int, int | None] | None = None  # the step and seat that its notice is about
    ringing: int | None = None  # the person whose hand is being posted anew for their turn
    waiting_talk: tuple[Remark, ...] = ()  # a slow game's, which its last screens still show
    talk: deque[Remark] = field(default_factory=lambda: deque(maxlen=REMARKS_KEPT))

    @property
    def pending(self) -> bool:
        return any(message.pending for message in self.messages.values())

    @property
    def owes(self) -> bool:
        return any(message.owed for message in self.messages.values())

    def hand_is_pending(self, person: int) -> bool:
        own = (self.messages.get(slot(person)) for slot in (hand_slot, ephemeral_slot))
        return any(message and message.pending for message in own)
