"""Keeps memory and start-up small: idle tables rest on disk, and expire there."""

import structlog

from bot.address import Posted
from bot.clock import Clock
from bot.errors import Refusal
from bot.tables import seating
from bot.tables.live import LiveTable, Move
from bot.tables.registry import Tables
from bot.tables.table import Phase
from bot.tables.timing import MINUTES
from engine.game import Deal
from storage.database import Database
from storage.errors import StorageError
from storage.tables import TableStore

log = structlog.get_logger()

REST_AFTER = 15 * MINUTES  # as long as an ephemeral hand can be edited
REST_SOON = 1 * MINUTES
SWEEP_EVERY = 10 * MINUTES
SWEEP_SIZE = 100
OUTAGE = 3 * SWEEP_EVERY


class Keeper:
    def __init__(self, tables: Tables, database: Database, clock: Clock) -> None:
        self._tables = tables
        self._database = database
        self._clock = clock

    async def start(self) -> None:
        """Takes up every table that was not at rest when the last process stopped."""
        codes = await self._database.read(lambda tx: TableStore(tx).awake(self._tables.realm))
        await self._tables.load_all(codes)
        await self._sweep()

    def loaded(self, live: LiveTable, messages: dict[str, Posted]) -> None:
        self.changed(live, None)

    def changed(self, live: LiveTable, event: Move | Deal | None) -> None:
        table = live.table
        if table.phase == Phase.LOBBY:
            delay = live.expires_at - self._clock.now() + 1
        else:
            delay = REST_SOON if table.paused or table.phase == Phase.OVER else REST_AFTER
        self._check_after(delay, live)

    def _check_after(self, delay: float, live: LiveTable) -> None:
        if live.rest_timer:
            live.rest_timer.cancel()
        live.rest_timer = self._clock.later(delay, lambda: self._check(live))

    async def _check(self, live: LiveTable) -> None:
        timer = live.rest_timer
        try:
            async with self._tables.open(live.code) as current:
                if current is not live or live.rest_timer is not timer:
                    return
                if not await self._expire(live):
                    await self._rest(live)
        except StorageError:
            self._check_after(REST_SOON, live)
        except Refusal:  # set aside
            self._tables.in_memory.pop(live.code, None)

    async def _expire(self, live: LiveTable) -> bool:
        due = live.table.phase != Phase.OVER and live.expires_at <= self._clock.now()
        if due:
            # A turn that never reached its player is not their fault.
            asked = live.asked if live.turn.delivered else None
            await self._tables.commit(live, seating.expire(live.table, asked))
        return due

    async def _rest(self, live: LiveTable) -> None:
        if not _can_rest(live):
            self._check_after(REST_SOON, live)
            return
        if live.awake:
            expires_at = None if live.table.phase == Phase.OVER else live.expires_at
            await self._database.write(lambda tx: TableStore(tx).rest(live.code, expires_at))
        live.turn.cancel()
        del self._tables.in_memory[live.code]

    async def _sweep(self) -> None:
        self._clock.later(SWEEP_EVERY, self._sweep)
        realm, now = self._tables.realm, self._clock.now()
        try:
            await self._database.write(lambda tx: TableStore(tx).beat(realm, now, OUTAGE))
            due = await self._database.read(
                lambda tx: TableStore(tx).expired(realm, now, SWEEP_SIZE)
            )
            for loaded in await self._tables.load_all(due):
                async with self._tables.open(loaded.code) as live:
                    await self._expire(live)
        except StorageError as error:
            log.warning("idle tables could not be swept", cause=str(error))


def _can_rest(live: LiveTable) -> bool:
    """Whether nothing more will happen until somebody presses."""
    table, seat = live.table, live.asked
    if table.phase == Phase.LOBBY or any(message.pending for message in live.messages.values()):
        return False
    if table.phase == Phase.OVER or table.paused:
        return True
    timed = table.clock and table.has_company
    return seat is not None and table.played_by_person(seat) and live.turn.delivered and not timed
