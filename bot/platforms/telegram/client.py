"""The library's Bot, and calls that are repeated until they work."""

import asyncio
import warnings
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, TypeVar, cast

from telegram import Bot, Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from bot.base.backoff import backoff
from bot.base.network import obstacle
from bot.base.settings import Settings
from bot.delivery.connections import Connection
from bot.platforms.telegram.request import AiohttpRequest

T = TypeVar("T")
RawUpdate = dict[str, Any]
Receive = Callable[[RawUpdate], Awaitable[None]]

WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
MAX_BACKOFF = 30
# Seconds for a call that only shows whether Telegram is there. It may hold a poll for 3.
PROMPT = 6.0
NOT_TELEGRAM = "the answer is not Telegram's; check TELEGRAM_API_URL"

# The library recommends its own methods at each raw call. `Client` says why they will not do.
warnings.filterwarnings("ignore", message="Please use 'Bot.*do_api_request")


class Client(Bot):
    def __init__(self, settings: Settings, request: AiohttpRequest) -> None:
        assert settings.telegram_token
        super().__init__(
            settings.telegram_token.get_secret_value(),
            base_url=f"{settings.telegram_api_url}/bot",
            base_file_url=f"{settings.telegram_api_url}/file/bot",
            request=request,
            get_updates_request=request,
        )

    async def raw_updates(self, offset: int | None, wait: int) -> list[RawUpdate]:
        """`get_updates` would refuse a whole batch for one odd update, and log all its text."""
        asked = {"offset": offset, "timeout": wait, "allowed_updates": WANTED}
        batch = await self._unparsed("getUpdates", asked, read_timeout=wait + PROMPT)
        return cast(list[RawUpdate], batch)

    async def call(self, method: str, **parameters: object) -> None:
        """The library's methods parse each reply, and that of an edit is never read."""
        await self._unparsed(method, parameters)

    async def _unparsed(self, method: str, parameters: dict[str, Any], **timeouts: Any) -> Any:
        try:
            return await self.do_api_request(method, parameters, **timeouts)
        except EndPointNotFound:  # its name for a 401 too, and these methods all exist
            raise InvalidToken from None


async def persistently(
    call: Callable[[], Awaitable[T]],
    connection: Connection,
    final: tuple[type[Exception], ...] = (),
) -> T:
    """Keeps the connection down, with the cause, while it fails."""
    failures = 0
    while True:
        try:
            return await call()
        except Exception as error:  # a proxy's answer can make the library raise anything
            if isinstance(error, (InvalidToken, *final)):
                raise
            connection.down(cause_of(error))
            failures += 1
            wait = backoff(failures, 0.25, MAX_BACKOFF)
            await asyncio.sleep(seconds_to_wait(error) if isinstance(error, RetryAfter) else wait)


def cause_of(error: Exception) -> str:
    """Never the error's own text, which may quote the token or somebody's message."""
    if isinstance(error, Conflict):
        return "another program is using TELEGRAM_TOKEN; stop it"
    if isinstance(error, TelegramError):
        return f"Telegram is out of reach ({obstacle(error) or type(error).__name__})"
    return NOT_TELEGRAM


def seconds_to_wait(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # its type is about to change
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
