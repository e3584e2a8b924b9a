"""The rules of a table's one deadline: what it is for, and what a change does to it.

Only a move, a deal or the start of the match sets a new one. Any other change leaves it alone, or
sets it aside with the time that has been used, so that no act of a player gives time back.
"""

from dataclasses import dataclass, replace
from typing import Literal, Self

from bot.base.errors import Refusal
from bot.tables.notes import Wait
from bot.tables.table import Phase, Table
from bot.tables.timing import AFTER_A_RESTART, CLOCKS, DAYS, SLOW_CLOCKS, SLOW_WARNING, Timing

# What a table waits for: its start, a pause's end, a move on the clock, or a move without one.
Kind = Literal["lobby", "pause", "clock", "idle"]

SHORTEST_CLOCK = min(clock for clock in CLOCKS if clock)


@dataclass(frozen=True)
class Deadline:
    kind: Kind
    length: float  # of the whole wait
    at: float  # as `Clock.now`
    stopped_with: float | None = None  # the seconds left, while its player is cut off

    def left(self, now: float) -> float:
        return self.at - now if self.stopped_with is None else self.stopped_with

    def stopped(self, now: float) -> Self:
        return replace(self, stopped_with=self.left(now))

    def running(self, now: float) -> Self:
        return replace(self, at=now + self.left(now), stopped_with=None)

    def excused(self, seconds: float, now: float) -> Self:
        """Gives back time that an outage took, up to the whole wait."""
        left = min(self.left(now) + seconds, self.length)
        return replace(
            self, at=now + left, stopped_with=None if self.stopped_with is None else left
        )


def begin(table: Table, deciders: tuple[int, ...], timing: Timing, now: float) -> Deadline:
    """The whole of the wait that this table is in."""
    kind: Kind
    if table.phase == Phase.LOBBY:
        kind, length = "lobby", timing.quick_wait if is_quick_rematch(table) else timing.idle_lobby
    elif table.pause:
        kind, length = "pause", table.pause.seconds
    elif _is_on_the_clock(table, deciders):
        kind, length = "clock", table.clock
    else:
        kind, length = "idle", timing.idle_match
    return Deadline(kind, length, now + length)


def after_change(
    old: Table, new: Table, deadline: Deadline, whole: Deadline, now: float
) -> tuple[Wait, Deadline]:
    """For a change that is no move or deal. `whole` is what `begin` gives for the new table."""
    wait, left = new.wait, deadline.left(now)
    if old.phase != new.phase:
        return Wait(), whole
    if whole.kind == "lobby":
        return wait, whole if wait.kept and not old.wait.kept else deadline
    if (deadline.kind, deadline.length) == (whole.kind, whole.length):
        return wait, deadline
    if deadline.kind != "pause":
        wait = replace(wait, used={**wait.used, deadline.kind: deadline.length - left})
    allowed = whole.length - wait.used.get(whole.kind, 0)
    if allowed <= 0 and new.clock != old.clock:  # agreeing to a shorter clock costs no turn
        allowed = min(left, SHORTEST_CLOCK)
    if old.pause and not new.pause:  # the turn rings again
        wait = replace(wait, told=False)
    return wait, replace(whole, at=now + allowed)


def with_warning_planned(wait: Wait, table: Table, deadline: Deadline, now: float) -> Wait:
    in_time = deadline.kind == "clock" and table.slow and deadline.left(now) > SLOW_WARNING + 1
    return replace(wait, to_warn=True) if in_time else wait


def keep_open(table: Table) -> Table:
    """A lobby that has been warned can have a second day, and no third."""
    if table.wait.kept and table.wait.told:
        raise Refusal("lobby-kept-already")
    return replace(table, wait=Wait(kept=True)) if table.wait.told else table


def notice(table: Table, deadline: Deadline, timing: Timing) -> float:
    """How long before the deadline the next warning or daily reminder is due; 0 with none."""
    wait = table.wait
    if deadline.kind == "lobby":
        return 0 if wait.told or is_quick_rematch(table) else timing.lobby_warning
    if deadline.kind == "clock":
        return SLOW_WARNING if wait.to_warn and table.slow else 0
    if deadline.kind == "idle" and table.slow and not table.paused:
        return max(deadline.length - (wait.days + 1) * DAYS, 0)
    return 0


def due_at(table: Table, deadline: Deadline, timing: Timing, now: float) -> float:
    """What is stored: the deadline less its notice, so that a table at rest wakes for both."""
    return now + deadline.left(now) - notice(table, deadline, timing)


def restored(
    table: Table, whole: Deadline, due: float | None, timing: Timing, now: float, *, awake: bool
) -> Deadline:
    """The reverse of `due_at`. Earlier releases stored nothing for a table that was awake."""
    if due is None:
        warned = whole.kind == "lobby" and table.wait.told
        return replace(whole, at=now + timing.lobby_warning) if warned else whole
    at = due + notice(table, whole, timing)
    if awake and whole.kind == "clock":
        at = max(at, now + AFTER_A_RESTART)
    return replace(whole, at=min(at, whole.at))


def is_quick_rematch(table: Table) -> bool:
    """Its lobby expires early: its players were there a moment ago, and nobody else may sit."""
    return table.phase == Phase.LOBBY and any(table.expected) and table.clock not in SLOW_CLOCKS


def _is_on_the_clock(table: Table, deciders: tuple[int, ...]) -> bool:
    if table.phase != Phase.PLAYING or table.paused or not table.clock:
        return False
    # Leaving in one's own turn does not stop the clock, or coming and going would stall it.
    has_left = not any(map(table.played_by_person, deciders)) and any(
        table.seats[seat].away for seat in deciders
    )
    return table.has_company or has_left
