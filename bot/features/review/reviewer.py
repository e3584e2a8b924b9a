"""Takes reviews one at a time, and keeps the latest for the presses that follow."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable

import structlog

from bot.base.clock import Clock
from bot.features.review.worker import review_apart
from bot.handlers.limits import Allowance
from bot.tables.finished import Participant
from engine.match import Match
from engine.review.report import Review

log = structlog.get_logger()

MOST_WAITING = 20
KEPT = 200

Key = tuple[str, int]  # a table's code, and a seat
Listener = Callable[[Review | None], None]  # None: it failed


class Reviewer:
    def __init__(self, clock: Clock) -> None:
        self.work: Callable[[Match, int], Awaitable[Review]] = review_apart
        self.allowance = Allowance(clock, 5, 10 * 60)
        self._clock = clock
        self._turn = asyncio.Lock()
        self._waiting: dict[Key, list[Listener]] = {}
        self._done: OrderedDict[Key, Review] = OrderedDict()

    @property
    def full(self) -> bool:
        return len(self._waiting) >= MOST_WAITING

    def ready(self, player: Participant) -> Review | None:
        return self._done.get(_key(player))

    def under_way(self, player: Participant) -> bool:
        return _key(player) in self._waiting

    def start(self, player: Participant) -> None:
        self._waiting[_key(player)] = []
        self._clock.spawn(self._review(player))

    def when_done(self, player: Participant, listener: Listener) -> None:
        if self.under_way(player):
            self._waiting[_key(player)].append(listener)
        else:
            listener(self.ready(player))

    async def _review(self, player: Participant) -> None:
        key = _key(player)
        try:
            async with self._turn:
                self._done[key] = await self.work(player.match, player.seat)
        except Exception:
            log.exception("a review failed")
        if len(self._done) > KEPT:
            self._done.popitem(last=False)
        for listener in self._waiting.pop(key):
            listener(self.ready(player))


def _key(player: Participant) -> Key:
    return player.finished.table.code, player.seat
