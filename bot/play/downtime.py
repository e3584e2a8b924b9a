"""Moves every deadline by the time for which the bot was down, or could not hear a platform."""

import asyncio
from contextlib import suppress

import structlog

from bot.base.clock import Clock
from bot.delivery.connections import Connections
from bot.play.live import LiveTable
from bot.play.registry import Tables
from bot.tables.timing import AFTER_A_RESTART, MINUTES
from storage.database import Database
from storage.errors import StorageError
from storage.tables import TableStore

log = structlog.get_logger()

OUTAGE = 30 * MINUTES  # between two heartbeats of a running bot: its machine was suspended
JUMP = 1 * MINUTES  # of the system's clock; less is drift
QUICK_BEAT = 10  # seconds between heartbeats while a clock of a few minutes runs


class Downtime:
    """Downtime is measured from the last heartbeat, so any error is in the players' favour."""

    def __init__(
        self, tables: Tables, connections: Connections, database: Database, clock: Clock
    ) -> None:
        self._tables = tables
        self._connections = connections
        self._database = database
        self._clock = clock
        self._epoch = clock.now() - clock.ticks()
        self._adjusting = asyncio.Lock()
        self._beats_quickly = False

    async def start(self) -> None:
        """Call it before any table is loaded."""
        with suppress(StorageError):
            await self._excuse_since_last_beat()

    async def beat(self) -> None:
        await self.allow_for_a_jump()
        realm, now = self._tables.realm, self._clock.now()
        await self._tables.store_deadlines(lambda tx: TableStore(tx).beat(realm, now, OUTAGE))

    def watch(self, live: LiveTable) -> None:
        """Beats often while this table's clock runs, so that a restart does not refill it."""
        if _needs_quick_beats(live) and not self._beats_quickly:
            self._beats_quickly = True
            self._clock.later(QUICK_BEAT, self._beat_quickly)

    async def allow_for_a_jump(self) -> None:
        """When the system's clock jumps, every deadline moves with it, as after an outage."""
        async with self._adjusting:
            jump = self._clock.now() - self._clock.ticks() - self._epoch
            if jump > JUMP:
                await self._excuse_since_last_beat()
            if abs(jump) > JUMP:
                log.warning("the system's clock has jumped", seconds=round(jump))
                for live in self._tables.in_memory.values():
                    self._tables.excuse(live, max(jump, 0))
            self._epoch += jump

    async def allow_for_lost_connections(self, seconds: float) -> None:
        """Time does not run for the tables of a platform that cannot be heard."""
        if not (down := self._connections.down):
            return
        realm = self._tables.realm
        await self._database.write(lambda tx: TableStore(tx).postpone(realm, down, seconds))
        for live in self._tables.in_memory.values():
            if any(live.people[person].platform in down for person in live.table.people):
                # A turn's clock has been stopped already, if its own player is cut off.
                self._tables.excuse(live, 0 if live.deadline.kind == "clock" else seconds)

    async def _beat_quickly(self) -> None:
        with suppress(StorageError):
            await self.beat()
        self._beats_quickly = False
        for live in self._tables.in_memory.values():
            self.watch(live)

    async def _excuse_since_last_beat(self) -> None:
        realm, now = self._tables.realm, self._clock.now()
        await self._database.write(lambda tx: TableStore(tx).beat(realm, now, 0))


def _needs_quick_beats(live: LiveTable) -> bool:
    table = live.table
    return live.runs_out_at is not None and table.clock > AFTER_A_RESTART and not table.slow
