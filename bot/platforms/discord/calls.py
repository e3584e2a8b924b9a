"""What every call to Discord passes: the waits that bind the whole bot, a time-out, our errors."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord
from yarl import URL

from bot.base.clock import Clock
from bot.base.network import obstacle
from bot.base.signals import Signal
from bot.delivery.transport import (
    DeliveryError,
    Flooded,
    MessageGone,
    PicturesForbidden,
    Rejected,
    Unreachable,
)
from bot.platforms.discord import internals
from bot.platforms.discord.quotas import QuotaResponse
from bot.platforms.discord.troubles import Troubles

TIMEOUT = 10.0  # aiohttp's own is five minutes
SLEPT_THROUGH = 2.0  # discord.py may sleep through a route's 429 this short; delivery has the rest
UNSTATED_BAN = 60.0
BANNED = "Discord is refusing this server's address for a while, after too many requests"

UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, OPENING_DMS_TOO_FAST = 10008, 30046, 40003
MISSING_PERMISSIONS, ARCHIVED_THREAD, CANNOT_MESSAGE_USER = 50013, 50083, 50007
NO_SHARED_SERVER, LOCKED_THREAD, INVALID_FORM, UNKNOWN_EMOJI = 50278, 160005, 50035, 10014
DEAD_TOKEN = (10015, 10062, 50027)
# No Attach Files; a recipient's filter; too large; the server's uploads are limited.
FILE_REFUSED = (MISSING_PERMISSIONS, 20009, 40005, 400001)


class TokenExpired(DeliveryError):
    """An interaction's, not the bot's."""


class EmojiRefused(DeliveryError):
    """The same call will pass with text alone on its buttons."""


class Calls:
    def __init__(self, clock: Clock, troubles: Troubles) -> None:
        self._clock = clock
        self._troubles = troubles
        self._banned_until = 0.0  # Cloudflare's, for every call
        self._limited_until = 0.0  # Discord's global limit, from which interactions are exempt
        self._spent_until: dict[tuple[str, URL], float] = {}  # long quotas, by method and address
        self.logged_in = asyncio.Event()
        self.emoji_refused: Signal[[]] = Signal()
        # On the session, so that it also holds the calls that discord.py makes by itself.
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._hold_back)
        self.trace.on_request_end.append(self._heed)

    @asynccontextmanager
    async def calling(self, *, with_files: bool = False) -> AsyncIterator[None]:
        """Waits until the bot is logged in, and turns the library's errors into delivery's."""
        await self.logged_in.wait()
        try:
            async with plainly_failing(with_files=with_files):
                yield
        except EmojiRefused:
            self.emoji_refused.send()
            raise

    async def _hold_back(self, _: Any, __: Any, call: aiohttp.TraceRequestStartParams) -> None:
        if "Upgrade" in call.headers:
            return  # the gateway has limits of its own
        until = max(self._banned_until, self._limited_until * ("Authorization" in call.headers))
        until = max(until, self._spent_until.get((call.method, call.url), 0))
        if (wait := until - self._clock.ticks()) > 0:
            raise Flooded(wait)

    async def _heed(self, _: Any, __: Any, call: aiohttp.TraceRequestEndParams) -> None:
        response = call.response
        if isinstance(response, QuotaResponse) and response.spent_for:
            now = self._clock.ticks()
            self._spent_until = {key: at for key, at in self._spent_until.items() if at > now}
            self._spent_until[call.method, call.url] = now + response.spent_for
        if response.status != 429 or "Upgrade" in call.headers:
            return
        told = await internals.body_of(response)
        if isinstance(told, str) or "Via" not in response.headers:  # it never reached Discord
            stated = response.headers.get("Retry-After", "")
            wait = float(stated) if stated.isdecimal() else UNSTATED_BAN
            self._ban(wait)
            raise Flooded(wait)
        if told.get("code") == TOO_MANY_OLD_EDITS:
            raise MessageGone
        wait = told["retry_after"]
        if told.get("global"):
            # Never left to discord.py: a time-out during its sleep would lock every later call.
            self._limited_until = max(self._limited_until, self._clock.ticks() + wait)
        if told.get("global") or wait > SLEPT_THROUGH:
            raise Flooded(wait)

    def _ban(self, seconds: float) -> None:
        until = self._banned_until = max(self._banned_until, self._clock.ticks() + seconds)

        def lift() -> None:
            if self._banned_until == until:
                self._troubles.end(self)

        self._troubles.begin(self, BANNED)  # no press can be answered, and no hand shown
        self._clock.call_later(until - self._clock.ticks(), lift)


@asynccontextmanager
async def plainly_failing(*, with_files: bool = False) -> AsyncIterator[None]:
    """Whatever goes wrong with the calls inside comes out soon, and as a DeliveryError."""
    try:
        async with asyncio.timeout(TIMEOUT):
            yield
    except discord.RateLimited as error:
        raise Flooded(error.retry_after) from None
    except discord.HTTPException as error:
        raise _translated(error, with_files) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise DeliveryError(obstacle(error) or type(error).__name__) from None


def _translated(error: discord.HTTPException, with_files: bool) -> DeliveryError:
    code, cause = error.code, f"status {error.status}, code {error.code}"
    # Posting in an archived thread opens it again, which editing does not.
    if code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, ARCHIVED_THREAD):
        return MessageGone(cause)
    if code in DEAD_TOKEN:
        return TokenExpired(cause)
    if code in FILE_REFUSED and with_files:
        return PicturesForbidden(cause)
    if code == UNKNOWN_EMOJI or (code == INVALID_FORM and ".emoji" in error.text):
        return EmojiRefused(cause)
    if code == OPENING_DMS_TOO_FAST or error.status == 429:
        return Flooded(5)
    if error.status == 401:
        return Flooded(15 * 60)  # the token was reset, and many refusals would ban this address
    if error.status in (403, 404) or code in (CANNOT_MESSAGE_USER, NO_SHARED_SERVER, LOCKED_THREAD):
        return Unreachable(cause)
    return DeliveryError(cause) if error.status >= 500 else Rejected(cause)
