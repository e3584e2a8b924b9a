"""A table's voice channel: written down before it is made, so that no crash leaves one behind."""

import asyncio
from dataclasses import replace
from math import ceil
from weakref import WeakValueDictionary

import structlog

from bot.base.clock import Clock, Timer
from bot.base.errors import Refusal
from bot.chat.address import Address
from bot.delivery.service import Delivery
from bot.delivery.transport import DeliveryError, Flooded, Rejected, Unreachable
from bot.handlers.limits import Allowance
from bot.play.live import LiveTable, Move
from bot.play.registry import Tables
from bot.tables.table import Phase, Table
from bot.tables.timing import MINUTES
from engine.game import Deal
from storage.database import Database
from storage.errors import StorageError
from storage.rooms import VoiceRow, VoiceStore

log = structlog.get_logger()

LINGERS = 2 * MINUTES  # time for a last word, or to agree on a rematch
RETRY = 1 * MINUTES
RETRY_FORBIDDEN = 60 * MINUTES


class VoiceChannels:
    def __init__(
        self, tables: Tables, delivery: Delivery, database: Database, clock: Clock
    ) -> None:
        self._tables = tables
        self._delivery = delivery
        self._database = database
        self._clock = clock
        self.openings = Allowance(clock, 3, 10 * 60)
        self.notes = Allowance(clock, 4, 60)
        self._channels: dict[str, VoiceRow] = {}
        self._timers: dict[str, Timer] = {}
        # Not the table's own lock: play must not wait for the platform.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        tables.changed.connect(self._changed)

    async def start(self) -> None:
        for row in await self._database.read(lambda tx: VoiceStore(tx).all()):
            self._channels[row.code] = row
            self._update_after(RETRY, row.code)

    def _changed(self, live: LiveTable, event: Move | Deal | None) -> None:
        if live.code not in self._channels:
            return
        if not live.table.voice_url and event is None:
            self._update_after(0, live.code)
        elif not _in_use(live.table):
            self._update_after(LINGERS, live.code)

    async def open(self, code: str, home: Address, name: str) -> None:
        """Turns a table's voice on, with a channel. Raises a Refusal if none can be made."""
        async with self._lock(code):
            try:
                url = await self._made(code, home, name)
                async with self._tables.hold(code) as live:
                    await self._tables.commit(live, replace(live.table, voice=True, voice_url=url))
            finally:
                self._update_after(RETRY, code)

    async def hand_over(self, old: Table, code: str) -> None:
        """Lets a rematch keep the channel that its players are talking in."""
        async with self._lock(old.code), self._lock(code):
            row = self._channels.get(old.code)
            if row is None or not old.voice_url or code in self._channels:
                return
            await self._database.write(lambda tx: VoiceStore(tx).hand_over(old.code, code))
            self._channels[code] = self._channels.pop(old.code)._replace(code=code)
            self._update_after(RETRY, code)
            async with self._tables.hold(code) as live:
                table = replace(live.table, voice=True, voice_url=old.voice_url)
                await self._tables.commit(live, table)

    async def _made(self, code: str, home: Address, name: str) -> str:
        voice = self._delivery.voice(home.platform)
        if voice is None:
            raise Refusal("voice-failed")
        row = self._channels.get(code)
        try:
            if row and row.channel_id:
                return voice.url(row.chat_id, row.channel_id)
            if row:  # an earlier try may have made one
                await voice.remove(row.chat_id, row.name, None)
            row = await self._note(VoiceRow(code, home.platform, home.chat, name))
            channel = await voice.create(home, name)
        except (Unreachable, Rejected) as error:
            await self._forget(code)
            raise Refusal(
                "voice-forbidden" if isinstance(error, Unreachable) else "voice-failed"
            ) from None
        except Flooded as error:
            raise _none_for(error.retry_after) from None
        except DeliveryError:
            raise Refusal("voice-failed") from None
        await self._note(row._replace(channel_id=channel))
        return voice.url(home.chat, channel)

    def _update_after(self, delay: float, code: str) -> None:
        if timer := self._timers.pop(code, None):
            timer.cancel()
        if code in self._channels:
            self._timers[code] = self._clock.later(delay, lambda: self._update(code))

    async def _update(self, code: str) -> None:
        async with self._lock(code):
            row = self._channels.get(code)
            voice = self._delivery.voice(row.platform) if row else None
            try:
                if row and voice and await self._released(code):
                    await voice.remove(row.chat_id, row.name, row.channel_id)
                    await self._forget(code)
            except (DeliveryError, StorageError) as error:
                log.warning("a voice channel is not yet removed", cause=type(error).__name__)
                forbidden = isinstance(error, Unreachable)
                asked = error.retry_after if isinstance(error, Flooded) else 0
                self._update_after(max(asked, RETRY_FORBIDDEN if forbidden else RETRY), code)
            if code not in self._channels:
                self._timers.pop(code, None)

    async def _released(self, code: str) -> bool:
        """Whether the table can do without its channel; if so, its screens stop linking to it."""
        try:
            async with self._tables.hold(code) as live:
                table = live.table
                if table.voice_url and _in_use(table):
                    return False
                if table.voice_url and table.phase != Phase.OVER:
                    await self._tables.commit(live, replace(table, voice=False, voice_url=""))
        except Refusal:  # set aside
            pass
        return True

    async def _note(self, row: VoiceRow) -> VoiceRow:
        await self._database.write(lambda tx: VoiceStore(tx).put(row))
        self._channels[row.code] = row
        return row

    async def _forget(self, code: str) -> None:
        await self._database.write(lambda tx: VoiceStore(tx).remove(code))
        self._channels.pop(code, None)

    def _lock(self, code: str) -> asyncio.Lock:
        return self._locks.setdefault(code, asyncio.Lock())


def _none_for(seconds: float) -> Refusal:
    minutes = ceil(seconds / MINUTES)
    if minutes > 120:
        return Refusal("voice-none-for-hours", hours=ceil(minutes / 60))
    return Refusal("voice-none-for-minutes", minutes=minutes)


def _in_use(table: Table) -> bool:
    return table.phase != Phase.OVER and not table.deserted
