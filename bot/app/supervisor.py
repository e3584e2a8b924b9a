"""Keeps one platform served: if its task ends, the platform is made anew."""

import asyncio
from collections.abc import Callable

import structlog

from bot.base.backoff import backoff
from bot.handlers.services import Services
from bot.platforms.base import Platform, PlatformError, TokenRejected

log = structlog.get_logger()

FIRST_PAUSE = 1.0
LONGEST_PAUSE = 300.0  # a thousand logins in a day make Discord reset the token
RECOVERED_AFTER = 600.0  # a run this long starts the pauses from the first again
CLOSE_WITHIN = 10.0


class Supervisor:
    def __init__(self, make: Callable[[], Platform], services: Services, *, alone: bool) -> None:
        """`alone`: no other platform is served, so its end is the program's, which says why."""
        self._make = make
        self._services = services
        self._alone = alone
        self._has_served = False
        self._platform = self._made()
        self.name = self._platform.transport.name
        services.connections.changed.connect(self._note_connection)

    async def run(self) -> str:
        """Returns only when the operator must act, and says how."""
        clock, failures = self._services.clock, 0
        while True:
            began = clock.ticks()
            problem, is_final = await self._serve()
            if not (is_final and self._alone):
                self._services.connections.open(self.name).down(problem)
            if is_final:
                return problem
            failures = 1 if clock.ticks() - began >= RECOVERED_AFTER else failures + 1
            # The new one first: until it has logged in, calls wait for it instead of failing.
            old, self._platform = self._platform, self._made()
            await _close(old)
            await clock.sleep(backoff(failures, FIRST_PAUSE, LONGEST_PAUSE))

    async def close(self) -> None:
        await _close(self._platform)

    def _made(self) -> Platform:
        platform = self._make()
        self._services.delivery.add(platform.transport)
        return platform

    async def _serve(self) -> tuple[str, bool]:
        """Why it ended, and whether for good."""
        try:
            await self._platform.run()
        except TokenRejected as error:
            return str(error), True
        except PlatformError as error:
            # Before anything was served it is a mistake in the settings, and nobody is waiting.
            return str(error), self._alone and not self._has_served
        except (Exception, asyncio.CancelledError) as error:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            log.exception("a platform failed, and will be started again", platform=self.name)
            return f"it failed with {type(error).__name__}, and is being started again", False
        return "its connection was closed, and is being opened again", False

    def _note_connection(self, platform: str) -> None:
        self._has_served |= platform == self.name


async def _close(platform: Platform) -> None:
    try:
        await asyncio.wait_for(platform.close(), CLOSE_WITHIN)
    except Exception as error:
        name = platform.transport.name
        log.warning("a platform did not close cleanly", platform=name, cause=type(error).__name__)
