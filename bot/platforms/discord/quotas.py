"""Keeps from discord.py the rate limits that it would mishandle.

Some of Discord's quotas last hours. Told of one, the library either refuses every call until it
resets, however much is left, or sleeps that long before handing over the answer that spent it.
So it is told only of short windows, and `Calls` heeds the long ones.
"""

from typing import Any

import aiohttp
from aiohttp.connector import Connection
from multidict import CIMultiDict, CIMultiDictProxy

from bot.base.network import Connector

LONGEST_LEFT_TO_LIBRARY = 6.0  # seconds: a channel's window is 5, and a call is given up after 10
_LEFT, _RESET_AFTER = "X-RateLimit-Remaining", "X-RateLimit-Reset-After"


class QuotaResponse(aiohttp.ClientResponse):
    @property
    def headers(self) -> CIMultiDictProxy[str]:
        told = super().headers
        if self._reset_after <= LONGEST_LEFT_TO_LIBRARY:
            return told
        shown = CIMultiDict(told)
        shown.popall(_LEFT, None)  # without it, the library reads none of the others
        return CIMultiDictProxy(shown)

    @property
    def spent_for(self) -> float:
        """Seconds until a long quota comes back, if this call took the last of it."""
        is_long = self._reset_after > LONGEST_LEFT_TO_LIBRARY
        return self._reset_after if is_long and super().headers.get(_LEFT) == "0" else 0.0

    @property
    def _reset_after(self) -> float:
        return float(super().headers.get(_RESET_AFTER, 0))


class DiscordConnector(Connector):
    """It outlives sessions: discord.py opens one for each try at logging in, on one connector."""

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if "Upgrade" not in req.headers:
            req.response_class = QuotaResponse
        return await super().connect(req, *args, **kwargs)

    async def close(self, *, abort_ssl: bool = False) -> None:
        """Called by each session that ends."""

    async def close_for_good(self) -> None:
        await super().close()
