"""Receives Telegram's updates over HTTP, behind the operator's HTTPS proxy."""

import asyncio
import hmac
import secrets
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from telegram.error import BadRequest, InvalidToken

from bot.base.http import serving
from bot.base.settings import Settings
from bot.delivery.connections import Connection
from bot.platforms.base import PlatformError
from bot.platforms.telegram.client import PROMPT, WANTED, Client, Receive, cause_of, persistently

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECKED_EVERY = 30  # seconds; well inside the 150 for which Telegram keeps a press
ERROR_MATTERS_FOR = 150


class Webhook:
    def __init__(
        self,
        bot: Client,
        connection: Connection,
        receive: Receive,
        settings: Settings,
        now: Callable[[], float],
    ) -> None:
        self._bot = bot
        self._connection = connection
        self._receive = receive
        self._settings = settings
        self._now = now
        self._url = settings.telegram_webhook_url or ""
        given = settings.telegram_webhook_secret
        self._secret = given.get_secret_value() if given else secrets.token_urlsafe(32)
        # Only an update ends this: Telegram's queue also empties when its presses expire.
        self._dead = False

    async def run(self) -> None:
        app, settings = web.Application(), self._settings
        app.router.add_post("/{path:.*}", self._take)
        try:
            async with serving(app, settings.listen_host, settings.telegram_webhook_port):
                await persistently(self._register, self._connection, final=(BadRequest,))
                self._connection.up()
                while True:
                    await asyncio.sleep(CHECKED_EVERY)
                    await self._check()
        except BadRequest as error:
            raise PlatformError(f"Telegram refused TELEGRAM_WEBHOOK_URL: {error.message}") from None
        except OSError as error:
            problem = f"TELEGRAM_WEBHOOK_PORT cannot be opened ({error.strerror}). Choose another."
            raise PlatformError(problem) from None

    async def probe(self) -> bool:
        with suppress(InvalidToken):  # `run` will meet it too
            await self._check()
            return not self._connection.problem
        return False

    async def _register(self) -> None:
        await self._bot.set_webhook(self._url, secret_token=self._secret, allowed_updates=WANTED)

    async def _check(self) -> None:
        """A dead webhook is as silent as an idle one, so Telegram is asked how it fares."""
        try:
            info = await self._bot.get_webhook_info(read_timeout=PROMPT)
            if info.url != self._url:
                self._connection.down("another program took TELEGRAM_TOKEN's webhook away; stop it")
                await self._register()
        except InvalidToken:
            raise
        except Exception as error:
            self._connection.down(cause_of(error))
            return
        failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
        if info.pending_update_count and failed_at > self._now() - ERROR_MATTERS_FOR:
            self._dead = True
            said = info.last_error_message
            self._connection.down(f"Telegram cannot reach TELEGRAM_WEBHOOK_URL: {said}")
        elif not self._dead:
            self._connection.up()

    async def _take(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        try:
            raw = await request.json()
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        # Telegram sends it again unless it gets this answer, so answer only once it is stored.
        await self._receive(raw)
        self._dead = False
        self._connection.up()
        return web.Response()
