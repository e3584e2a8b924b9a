"""Decides which of one platform's waiting calls goes next."""

import asyncio
import heapq
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from itertools import count

from bot.base.clock import Clock, Timer
from bot.delivery.budget import PATIENCE, Budget, ChatLimits, Priority
from bot.delivery.transport import Transport

# A platform that hangs must not be sent ever more calls.
MAX_IN_FLIGHT = 100
# A call with more time than this to spare goes early only while the bot is not busy.
SOON = PATIENCE[Priority.MOVER]


@dataclass(eq=False)
class Lane:
    """One chat's budget and queue. It has one call under way at a time."""

    key: Hashable
    budget: Budget
    waiting: dict[Hashable, "Errand"] = field(default_factory=dict)
    busy: bool = False
    timer: Timer | None = None
    ticket: int = -1  # its valid entry in the courier's queue; older ones are skipped


@dataclass(eq=False)
class Errand:
    priority: Priority
    deadline: float
    # Returns the call to make, or None if there proves to be nothing to send.
    prepare: Callable[[], Callable[[Budget], Awaitable[None]] | None]
    posts: bool = False  # a new message, as against an edit or a deletion

    def opens_at(self, budget: Budget) -> float:
        return budget.opens_at(self.priority, to_post=self.posts)


class Courier:
    """Of the chats whose budget is open, the one with the earliest deadline goes first."""

    def __init__(self, clock: Clock, transport: Transport) -> None:
        self._clock = clock
        self._started_at = clock.ticks()
        self._transport = transport
        self._lanes: dict[Hashable, Lane] = {}
        self._ready: list[tuple[float, int, float, Lane]] = []
        self._tickets = count()
        self._next_call = 0.0
        self._busy_until = 0.0  # as _next_call, but exempt calls count too
        self._in_flight = 0
        self._timer: Timer | None = None
        self._lateness = 0.0
        self._turnstile = asyncio.Lock()

    @property
    def _interval(self) -> float:
        return 1 / self._transport.calls_a_second

    @property
    def waiting(self) -> int:
        return sum(len(lane.waiting) for lane in self._lanes.values())

    @property
    def lateness(self) -> float:
        """How long overdue calls have lately waited for the bot's overall rate, in seconds."""
        return self._lateness if self._ready else 0.0

    def queue_length(self, lane: Hashable, *, posts: bool) -> int:
        """Posts are counted apart from the rest, since slow mode holds back only them."""
        waiting = self._lanes[lane].waiting.values() if lane in self._lanes else ()
        return sum(errand.posts == posts for errand in waiting)

    def wait_to_post(self, lane: Hashable) -> float:
        """Seconds for which the platform has said that this chat takes no new message."""
        until = self._lanes[lane].budget.posts_closed_until if lane in self._lanes else 0
        return max(0.0, until - self._clock.ticks())

    def submit(self, lane_key: Hashable, limits: ChatLimits, key: Hashable, errand: Errand) -> None:
        """Queues an errand, in place of any under the same key."""
        lane = self._lanes.get(lane_key)
        if lane is None:
            lane = self._lanes[lane_key] = Lane(lane_key, Budget(limits, self._started_at))
        lane.waiting[key] = errand
        self._update(lane)
        self._wake()

    def withdraw(self, lane_key: Hashable, key: Hashable) -> None:
        if lane := self._lanes.get(lane_key):
            lane.waiting.pop(key, None)
            self._update(lane)

    def charge(self, calls: int) -> None:
        """Counts calls that an errand makes beyond its one."""
        self._next_call += calls * self._interval

    def deadline(self, priority: Priority) -> float:
        return self._clock.ticks() + PATIENCE[priority]

    def _update(self, lane: Lane) -> None:
        """Puts a lane in the queue if it can send, and sets a timer for when that may change."""
        if lane.timer:
            lane.timer.cancel()
        lane.timer, lane.ticket = None, -1
        if lane.busy:
            return
        now = self._clock.ticks()
        if not lane.waiting:
            if (fresh_at := lane.budget.fresh_at()) <= now:
                self._lanes.pop(lane.key, None)
            else:
                self._update_at(lane, fresh_at - now)
            return
        opens = [(e.opens_at(lane.budget), e.deadline) for e in lane.waiting.values()]
        if later := [moment for moment, _ in opens if moment > now]:
            self._update_at(lane, min(later) - now)
        if due := [deadline for moment, deadline in opens if moment <= now]:
            if lane.budget.limits.exempt and min(due) <= now + SOON:
                lane.busy = True
                self._clock.spawn(self._run_exempt(lane))
            else:
                lane.ticket = next(self._tickets)
                heapq.heappush(self._ready, (min(due), lane.ticket, now, lane))

    def _update_at(self, lane: Lane, delay: float) -> None:
        def update() -> None:
            self._update(lane)
            self._wake()

        lane.timer = self._clock.call_later(delay + 0.001, update)

    def _wake(self, no_sooner: float = 0) -> None:
        # Never at once: the caller may be about to queue something more urgent.
        if self._ready and self._timer is None:
            delay = max(no_sooner, self._next_call - self._clock.ticks())
            self._timer = self._clock.later(delay, self._dispatch)

    async def _dispatch(self) -> None:
        now, pause = self._clock.ticks(), 0.0
        while self._ready and self._in_flight < MAX_IN_FLIGHT and self._next_call <= now + 0.001:
            if self._ready[0][0] > now + SOON and self._busy_until > now + self._interval:
                pause = self._interval
                break
            deadline, ticket, ready_at, lane = heapq.heappop(self._ready)
            if ticket != lane.ticket:
                continue
            if call := self._take(lane):
                lane.busy = True
                self._in_flight += 1
                # A timer that fires a little late must not lower the rate.
                self._next_call = max(self._next_call, now - self._interval) + self._interval
                self._count_work(now)
                late = max(0.0, now - max(deadline, ready_at))
                self._lateness += (late - self._lateness) / 20
                self._clock.spawn(self._run(lane, call))
            self._update(lane)
        if len(self._ready) > 4 * len(self._lanes) + 100:
            self._ready = sorted(entry for entry in self._ready if entry[1] == entry[3].ticket)
        self._timer = None
        if self._in_flight < MAX_IN_FLIGHT:
            self._wake(pause)

    def _count_work(self, now: float) -> None:
        self._busy_until = min(max(self._busy_until, now) + self._interval, now + 1)

    def _take(self, lane: Lane) -> Callable[[Budget], Awaitable[None]] | None:
        now = self._clock.ticks()
        due = [key for key, e in lane.waiting.items() if e.opens_at(lane.budget) <= now]
        if not due:
            return None
        return lane.waiting.pop(min(due, key=lambda key: lane.waiting[key].deadline)).prepare()

    async def _run(self, lane: Lane, call: Callable[[Budget], Awaitable[None]]) -> None:
        try:
            await call(lane.budget)
        finally:
            self._in_flight -= 1
            self._release(lane)

    async def _run_exempt(self, lane: Lane) -> None:
        try:
            # No rate holds these back. One to a pass of the event loop, so that on a full core
            # it is the frames that wait, and not the presses, which must be answered in time.
            async with self._turnstile:
                await asyncio.sleep(0)
            if call := self._take(lane):
                self._count_work(self._clock.ticks())
                await call(lane.budget)
        finally:
            self._release(lane)

    def _release(self, lane: Lane) -> None:
        lane.busy = False
        self._update(lane)
        self._wake()
