"""Fetches updates. The library's own poller would confirm one before it has been handled."""

import asyncio
from contextlib import suppress

from telegram.error import Conflict

from bot.delivery.connections import Connection
from bot.platforms.telegram.client import PROMPT, Client, RawUpdate, Receive, persistently

LONG_POLL = 20  # seconds
BATCH = 100  # the most that Telegram hands over
# Asked from the same offset within half a second, Telegram hands over one update only.
SAME_OFFSET_GAP = 0.55


class Polling:
    def __init__(self, bot: Client, connection: Connection, receive: Receive) -> None:
        self._bot = bot
        self._connection = connection
        self._receive = receive
        self._offset: int | None = None
        self._unconfirmed: dict[int, asyncio.Future[None]] = {}
        self._long_poll: asyncio.Timeout | None = None
        self._probes: list[asyncio.Event] = []  # each waits for a fetch that has yet to begin
        self._answering: list[asyncio.Event] = []
        self._webhook_may_be_set = True
        self._has_rival = False

    async def run(self) -> None:
        try:
            while True:
                batch = await persistently(self._fetch, self._connection)
                await self._handle(batch)
                # Only now, so that the presses that waited are in before any clock runs again.
                self._connection.up()
                while self._answering:
                    self._answering.pop().set()
        finally:
            for handling in self._unconfirmed.values():
                handling.cancel()

    async def probe(self) -> bool:
        """A poll that hangs looks like a quiet one, so this has a fresh one made."""
        self._probes.append(done := asyncio.Event())
        if self._long_poll and not self._long_poll.expired():
            self._long_poll.reschedule(0)
        with suppress(TimeoutError):
            return await asyncio.wait_for(done.wait(), PROMPT)
        if not self._connection.problem:
            self._connection.down("Telegram does not answer getUpdates")
        return False

    async def _fetch(self) -> list[RawUpdate]:
        try:
            if self._webhook_may_be_set:
                await self._bot.delete_webhook()
                self._webhook_may_be_set = False
            batch = await self._long_or_short()
        except Conflict as conflict:
            self._webhook_may_be_set = "webhook" in conflict.message.lower()
            self._has_rival = not self._webhook_may_be_set
            raise
        self._has_rival = False
        return batch

    async def _long_or_short(self) -> list[RawUpdate]:
        # A short poll shows at once that Telegram answers, but would not notice a second poller.
        if self._has_rival or not (self._probes or self._connection.problem):
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(None) as self._long_poll:
                        return await self._bot.raw_updates(self._offset, LONG_POLL)
            finally:
                self._long_poll = None
        self._answering += self._probes
        self._probes = []
        return await self._bot.raw_updates(self._offset, 0)

    async def _handle(self, batch: list[RawUpdate]) -> None:
        """A slow update stays unconfirmed, and those after it are fetched and handled meanwhile."""
        unconfirmed = self._unconfirmed
        # A group's move first: what follows it already comes from the new chat.
        for raw in sorted(batch, key=_tells_of_a_move, reverse=True):
            if (number := raw["update_id"]) not in unconfirmed:
                unconfirmed[number] = asyncio.ensure_future(self._receive(raw))
                if _tells_of_a_move(raw):
                    await unconfirmed[number]
        if unconfirmed:
            await asyncio.wait(unconfirmed.values(), timeout=SAME_OFFSET_GAP)
        slow = [number for number, handling in unconfirmed.items() if not handling.done()]
        if len(batch) >= BATCH and len(slow) < BATCH // 2:
            slow = []  # a few stragglers must not hide all that is newer; a slow disk may
        # Ids restart at random after an idle week, so an old offset must not be kept.
        offset = self._offset = min(slow, default=max(unconfirmed) + 1) if unconfirmed else None
        self._unconfirmed = {n: h for n, h in unconfirmed.items() if offset and n >= offset}


def _tells_of_a_move(raw: RawUpdate) -> bool:
    message = raw.get("message")
    return isinstance(message, dict) and any(key.startswith("migrate_") for key in message)
