"""Carries the library's calls over aiohttp.

Its own client looks at every open connection for each call, and costs several times the CPU.
"""

import json
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.base.network import Connector

PATIENCE = 20.0  # seconds for a whole call, besides a long poll's own wait


class AiohttpRequest(BaseRequest):
    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None
        self._date: str | None = None

    @property
    def telegram_time(self) -> float | None:
        """That of its last answer. Its dates are judged by this, since our clock may be wrong."""
        return parsedate_to_datetime(self._date).timestamp() if self._date else None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library's own logs what it cannot read, and that may be people's messages."""
        try:
            return dict(json.loads(payload.decode(errors="replace")))
        except (ValueError, TypeError):
            raise NetworkError("the answer is not JSON") from None

    @property
    def read_timeout(self) -> float:
        return PATIENCE

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(
            connector=Connector(), headers={"User-Agent": self.USER_AGENT}
        )

    async def shutdown(self) -> None:
        if session := self._session:
            self._session = None
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("not connected")
        form = aiohttp.FormData(request_data.json_parameters if request_data else {})
        files = request_data.multipart_data if request_data else {}
        for name, (filename, content, kind) in files.items():
            form.add_field(name, content, filename=filename, content_type=kind)
        seconds = read_timeout if isinstance(read_timeout, int | float) else PATIENCE
        timeout = aiohttp.ClientTimeout(total=seconds)
        # The errors' own texts may quote the address, which holds the token.
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                body = await response.read()
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None
        # The library takes any 401 or 404 for a rejected token, a proxy's too.
        if not response.ok and b'"error_code"' not in body:
            raise NetworkError(f"HTTP {response.status}")
        self._date = response.headers.get("Date")
        return response.status, body
