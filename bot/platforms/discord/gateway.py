"""Keeps each shard's connection open, whatever happens to it.

discord.py's own loops end on some failures, and retry others with no pause at all.
"""

import asyncio
from contextlib import nullcontext, suppress
from math import inf
from typing import Any

import discord
import structlog

from bot.base.backoff import backoff
from bot.base.clock import Clock
from bot.base.network import obstacle
from bot.platforms.discord import internals
from bot.platforms.discord.logins import Logins
from bot.platforms.discord.troubles import Troubles

log = structlog.get_logger()

HANDSHAKE = 30.0
PULSE = 10.0  # Discord asks for a heartbeat every 41 s: too seldom to notice a dead connection
ANSWER_WITHIN = 8.0
MAX_BACKOFF = 30.0
STEADY_AFTER = 60.0  # a connection that lasted so long is opened again at once
RESUME_ADDRESS_TRIES = 3

CLEAN, RESUMABLE = 1000, 4000
TOKEN_REJECTED, SESSION_LOST, WRONG_SHARDS = 4004, (4007, 4009), (4010, 4011)


class Gateway:
    def __init__(self, client: discord.AutoShardedClient, clock: Clock, troubles: Troubles) -> None:
        self._client = client
        self._clock = clock
        self._troubles = troubles
        self._logins = Logins(client, clock)
        self._shards: list[Shard] = []

    async def run(self) -> None:
        """Ends only with discord.LoginFailure."""
        client = self._client
        while True:
            count = await self._logins.shards()
            internals.set_shards(client, count)
            log.info("serving Discord", bot=str(client.user), shards=count)
            for number in range(count):
                self._troubles.expect(number)
            for number in range(count, len(self._shards)):
                self._troubles.end(number)
            self._shards = [
                Shard(number, client, self._clock, self._logins, self._troubles)
                for number in range(count)
            ]
            await _until_one_ends(*(shard.run() for shard in self._shards))

    async def answers(self) -> bool:
        return all(await asyncio.gather(*(shard.answers() for shard in self._shards)))


class Shard:
    def __init__(
        self, number: int, client: discord.Client, clock: Clock, logins: Logins, troubles: Troubles
    ) -> None:
        self._number = number
        self._client = client
        self._clock = clock
        self._logins = logins
        self._troubles = troubles
        self._resumable: internals.Socket | None = None  # the last connection, for its session
        self._open: internals.Socket | None = None  # once it is ready
        self._ready_at = inf
        self._failures = 0
        self._heard, self._heard_at = asyncio.Event(), -inf
        self._asking = asyncio.Lock()
        self._dead = asyncio.Event()

    async def run(self) -> None:
        """Returns if Discord wants another number of shards."""
        while True:
            self._ready_at = inf
            try:
                await self._serve()
            except discord.ConnectionClosed as closed:
                self._lost(f"was closed with code {closed.code}")
                if closed.code == TOKEN_REJECTED:
                    raise discord.LoginFailure from None
                if closed.code in WRONG_SHARDS:
                    return
                self._resumable = None
            except internals.Reconnect:
                self._lost("was closed")
            except Exception as error:
                # An event that cannot be parsed too: the session resumes after it.
                self._lost(f"failed ({obstacle(error) or type(error).__name__})")
            was_steady = self._clock.ticks() - self._ready_at > STEADY_AFTER
            self._failures = 1 if was_steady else self._failures + 1
            await self._clock.sleep(backoff(self._failures, 1, MAX_BACKOFF + 1) - 1)

    async def answers(self) -> bool:
        """Asks for a sign of life, and gives the connection up if none comes."""
        async with self._asking:
            socket = self._open
            if not socket:
                return False
            # Many clocks may ask at once, and Discord takes 120 messages a minute.
            if self._clock.ticks() - self._heard_at < 1:
                return True
            self._heard.clear()
            with suppress(OSError, discord.ConnectionClosed):
                async with asyncio.timeout(ANSWER_WITHIN):
                    await internals.send_heartbeat(socket)
                    await self._heard.wait()
                return self._open is socket
            if self._open is socket:
                self._lost("stopped answering")
                self._dead.set()
            return False

    def _lost(self, why: str) -> None:
        self._open = None
        self._heard.set()
        self._troubles.begin(self._number, f"the connection to Discord's gateway {why}")

    async def _serve(self) -> None:
        """One connection. It returns only if `answers` has given it up."""
        socket, code = await self._connect(), RESUMABLE
        self._dead.clear()
        try:
            await _until_one_ends(self._listen(socket), self._take_pulse(), self._dead.wait())
        except asyncio.CancelledError:
            code = CLEAN
            raise
        finally:
            self._open = None
            self._heard.set()
            kept = socket.session_id and socket.socket.close_code not in SESSION_LOST
            self._resumable = socket if kept else None
            with suppress(OSError):
                await asyncio.wait_for(socket.close(code), 1)

    async def _connect(self) -> internals.Socket:
        session: dict[str, Any] = {}
        if last := self._resumable:
            session = {"resume": True, "session": last.session_id, "sequence": last.sequence}
            if self._failures <= RESUME_ADDRESS_TRIES:
                session["gateway"] = last.gateway
        async with nullcontext() if last else self._logins.turn(), asyncio.timeout(HANDSHAKE):
            return await internals.Socket.from_client(
                self._client, shard_id=self._number, **session
            )

    async def _listen(self, socket: internals.Socket) -> None:
        ready = [socket.wait_for(event, lambda _: True) for event in ("READY", "RESUMED")]
        async with asyncio.timeout(HANDSHAKE):
            while not any(event.done() for event in ready):
                await socket.poll_event()
        self._open, self._ready_at = socket, self._clock.ticks()
        self._troubles.end(self._number)
        while True:
            await socket.poll_event()
            self._heard_at = self._clock.ticks()
            self._heard.set()

    async def _take_pulse(self) -> None:
        while True:
            await asyncio.sleep(PULSE)
            await self.answers()


async def _until_one_ends(*work: Any) -> None:
    """Then it stops the others, and raises what that one raised."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
