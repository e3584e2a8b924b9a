"""What one table has on screen. A restart loses all of it but the messages, and harmlessly so."""

from collections import deque
from dataclasses import dataclass, field

from bot.delivery.message import LiveMessage
from bot.screens.context import Remark, SeatUi

REMARKS_KEPT = 5

# The slots of a table's messages. They are stored.
BOARD = "board"
REMINDER = "reminder"


def hand_slot(person: int) -> str:
    return f"hand:{person}"


def ephemeral_slot(person: int) -> str:
    return f"ephemeral:{person}"


@dataclass(eq=False)
class Display:
    """Anyone may read it; only the presenter changes it."""

    messages: dict[str, LiveMessage] = field(default_factory=dict)  # by slot
    seats: dict[int, SeatUi] = field(default_factory=dict)
    unreachable: set[int] = field(default_factory=set)  # people whose private chat is closed
    board_lost: bool = False
    shown_at: dict[int, int] = field(default_factory=dict)  # the step that each person's hand shows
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
