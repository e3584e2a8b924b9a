"""Time and background work, passed in so that tests can run an evening in milliseconds."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

import structlog

log = structlog.get_logger()

Work = Coroutine[Any, Any, object]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._stopped = False

    def now(self) -> float:
        """Seconds since 1970: for what is stored."""
        return time.time()

    def ticks(self) -> float:
        """Seconds on a clock that never jumps: for waits and budgets."""
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(delay, callback)

    def later(self, delay: float, work: Callable[[], Work]) -> Timer:
        """Spawns `work` after `delay`. Cancelling never interrupts work that has begun."""
        if delay > 0:
            return self.call_later(delay, lambda: self.spawn(work()))
        self.spawn(work())
        return _Fired()

    async def sleep(self, seconds: float) -> None:
        if seconds > 0:
            over = asyncio.Event()
            self.call_later(seconds, over.set)
            await over.wait()

    def spawn(self, work: Work) -> None:
        """Runs finite work in the background, and logs its failure."""
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def idle(self) -> None:
        """Returns once no spawned work is left; timers may still be set."""
        while self._running:
            await asyncio.wait(self._running)

    async def stop(self, grace: float) -> None:
        """Starts nothing new, and gives running work `grace` seconds to finish."""
        self._stopped = True
        if self._running and grace:
            await asyncio.wait(self._running, timeout=grace)
        for task in self._running:
            task.cancel()
        await self.idle()

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("background work failed", exc_info=error)


class _Fired:
    def cancel(self) -> None:
        """Too late: the work has begun."""
