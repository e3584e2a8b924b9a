"""Paces the gateway's logins, since Discord resets a token that makes over 1,000 in a day."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf

import discord
import structlog

from bot.base.clock import Clock
from bot.delivery.transport import DeliveryError
from bot.platforms.discord import internals
from bot.platforms.discord.calls import plainly_failing

log = structlog.get_logger()

GAP = 5.0  # Discord's, between any two
BLIND_GAP = 100.0  # while Discord does not say how many are left: 864 a day


class Logins:
    """It goes by Discord's own count, which includes the logins of earlier processes."""

    def __init__(self, client: discord.AutoShardedClient, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._one_at_a_time = asyncio.Lock()
        self._last = -inf
        self._share = 0.0  # of the time until the count starts afresh, for each login that is left

    async def shards(self) -> int:
        """How many Discord wants."""
        with suppress(DeliveryError, KeyError):
            async with plainly_failing():
                return await internals.shards_wanted(self._client)
        return 1

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._one_at_a_time:
            gap = GAP if await self._count() else BLIND_GAP
            if self._share:
                log.warning("Discord's logins for today are running out", wait=round(self._share))
            await self._clock.sleep(max(self._share, self._last + gap - self._clock.ticks()))
            try:
                yield
            finally:
                self._last = self._clock.ticks()

    async def _count(self) -> bool:
        try:
            async with plainly_failing():
                limit = await self._client.fetch_session_start_limits()
            left, seconds = limit.remaining, limit.reset_after / 1000
            # Once half are spent, the rest are spread over the day, so the last is never reached.
            self._share = seconds / max(left - 1, 1) if left < limit.total / 2 else 0.0
        except (DeliveryError, KeyError):
            return False
        return True
