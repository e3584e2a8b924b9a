"""After an erasure, has the database's files overwritten, and keeps at it until they are."""

from contextlib import suppress

from bot.base.clock import Clock
from storage.database import Database
from storage.errors import StorageError

# Moves wait during an overwrite, so the next one waits this many times as long as it took.
REST_FACTOR = 50
RETRY_AFTER = 5.0


class Overwriter:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._wanted = False
        self._busy = False  # working or resting

    async def overwrite(self) -> None:
        """Overwrites now, or after the pause that follows the last overwrite."""
        self._wanted = True
        if not self._busy:
            await self._work()

    async def _work(self) -> None:
        self._busy, self._wanted = self._wanted, False
        if not self._busy:
            return
        began, done = self._clock.ticks(), False
        with suppress(StorageError):
            done = await self._database.overwrite_deleted()
        self._wanted |= not done
        rest = REST_FACTOR * (self._clock.ticks() - began)
        self._clock.later(rest if done else max(rest, RETRY_AFTER), self._work)
