"""How often one chat may be written to."""

from collections import deque
from dataclasses import dataclass
from enum import IntEnum

MINUTE = 60.5  # with a margin for the platform's clock


class Priority(IntEnum):
    TURN = 0  # somebody is waiting for this: their turn, or the answer to their command
    MOVER = 1  # the hand of whoever has just moved
    BOARD = 2
    REST = 3


# How long each may wait before it ranks with a new TURN, so that nothing starves.
PATIENCE = {Priority.TURN: 0.0, Priority.MOVER: 2.5, Priority.BOARD: 10.0, Priority.REST: 120.0}


@dataclass(frozen=True)
class ChatLimits:
    gap: float = 0  # seconds between any two calls
    a_minute: tuple[int, int, int, int] | None = None  # by priority: no call if so many were made
    burst: int = 0  # after so many calls in a minute, BOARD and REST keep `spacing` apart
    spacing: float = 0
    exempt: bool = False  # from the bot's overall rate


class Budget:
    """Counts calls from when they ended, so that no delay on the way can bunch them."""

    def __init__(self, limits: ChatLimits, started_at: float) -> None:
        self.limits = limits
        self._calls: deque[float] = deque(maxlen=max(*limits.a_minute or (1,), limits.burst, 1))
        # What the last process spent is unknown, so this one starts with no burst to spend.
        self._calls += [started_at] * limits.burst
        self._closed_until = 0.0
        self.posts_closed_until = 0.0  # a chat in slow mode still takes edits

    def spend(self, now: float) -> None:
        self._calls.append(now)

    def close_until(self, moment: float) -> None:
        self._closed_until = max(self._closed_until, moment)

    def close_to_posts_until(self, moment: float) -> None:
        self.posts_closed_until = max(self.posts_closed_until, moment)

    def opens_at(self, priority: Priority, *, to_post: bool = False) -> float:
        closed_until = max(self._closed_until, self.posts_closed_until if to_post else 0)
        if not self._calls:
            return closed_until
        limits, last = self.limits, self._calls[-1]
        moments = [closed_until, last + limits.gap]
        if limits.a_minute:
            moments.append(self._fewer_than(limits.a_minute[priority]))
        if priority > Priority.MOVER and limits.spacing:
            moments.append(min(last + limits.spacing, self._fewer_than(limits.burst)))
        return max(moments)

    def fresh_at(self) -> float:
        """When it will be as good as new, and so need not be kept."""
        forgotten_at = self._calls[-1] + MINUTE if self._calls else 0
        return max(self._closed_until, self.posts_closed_until, forgotten_at)

    def _fewer_than(self, calls: int) -> float:
        """When the last minute will hold fewer than so many calls."""
        return self._calls[-calls] + MINUTE if len(self._calls) >= calls else 0
