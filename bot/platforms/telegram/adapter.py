"""Logs in to Telegram, registers the commands, and fetches updates."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import filterfalse
from typing import TypeVar

import structlog
from telegram import Bot, BotCommand, Update
from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError

from bot.base.http import serving
from bot.base.settings import Settings
from bot.base.words import ENGLISH, LANGUAGES, Words
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.platforms.base import Adapter, Identity, Platform, PlatformError
from bot.platforms.telegram.request import AiohttpRequest
from bot.platforms.telegram.transport import TelegramTransport, seconds_to_wait
from bot.platforms.telegram.updates import Updates, migration_of
from bot.platforms.telegram.webhook import webhook_app

log = structlog.get_logger()

T = TypeVar("T")

POLL_SECONDS = 25
MAX_BACKOFF = 30
WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY)
REJECTED = "Telegram rejected TELEGRAM_TOKEN. Copy it again from @BotFather (/mybots, API Token)."


class TelegramPlatform(Platform):
    transport: TelegramTransport

    def __init__(self, settings: Settings, router: Router, services: Services) -> None:
        self._settings = settings
        self._router = router
        self._services = services
        self._bot = _bot(settings)
        self._updates = Updates(self._bot, router, services)
        self._connected = False
        self.transport = TelegramTransport(
            self._bot, lambda old, new: services.clock.spawn(self._updates.follow(old, new))
        )

    @property
    def connected(self) -> bool:
        return self._connected

    async def run(self) -> None:
        try:
            await self._persistently(self._bot.initialize)
            self.transport.ready.set()
            await self._register_commands()
            log.info("serving Telegram", bot=self._bot.username)
            await (self._listen() if self._settings.telegram_webhook_url else self._poll())
        except InvalidToken:
            raise PlatformError(REJECTED) from None  # its own text quotes the token
        finally:
            self._connected = False

    async def close(self) -> None:
        await self._bot.shutdown()

    async def _register_commands(self) -> None:
        for language in LANGUAGES:
            words = Words(language)
            commands = [
                BotCommand(command.name, words(f"command-{command.name}"))
                for command in self._router.listed_commands
            ]
            code = None if language == ENGLISH else language.partition("-")[0]
            try:
                await self._bot.set_my_commands(commands, language_code=code)
            except TelegramError as error:  # commands work without their menu
                log.warning("Telegram's command menu was not updated", cause=type(error).__name__)

    async def _poll(self) -> None:
        """The library's own poller would confirm an update before it has been handled."""
        with suppress(BadRequest):
            await self._persistently(self._bot.delete_webhook)
        offset = None

        async def fetch() -> tuple[Update, ...]:
            return await self._bot.get_updates(offset, timeout=POLL_SECONDS, allowed_updates=WANTED)

        while True:
            updates = await self._persistently(fetch)
            # A group's move first: what follows it already comes from the new chat.
            for update in filter(migration_of, updates):
                await self._handle(update)
            await asyncio.gather(*map(self._handle, filterfalse(migration_of, updates)))
            # Ids restart at random after an idle week, so an old offset must not be kept.
            offset = max(update.update_id for update in updates) + 1 if updates else None

    async def _listen(self) -> None:
        settings = self._settings
        given = settings.telegram_webhook_secret
        secret = given.get_secret_value() if given else secrets.token_urlsafe(32)
        app = webhook_app(self._bot, secret, self._handle)
        url = settings.telegram_webhook_url or ""
        try:
            async with serving(app, settings.listen_host, settings.telegram_webhook_port):
                await self._persistently(
                    lambda: self._bot.set_webhook(url, secret_token=secret, allowed_updates=WANTED)
                )
                await asyncio.Event().wait()
        except BadRequest as error:
            raise PlatformError(f"Telegram refused TELEGRAM_WEBHOOK_URL: {error.message}") from None
        except OSError as error:
            problem = f"TELEGRAM_WEBHOOK_PORT cannot be opened ({error.strerror}). Choose another."
            raise PlatformError(problem) from None

    async def _handle(self, update: Update) -> None:
        try:
            await self._updates.handle(update)
        except Exception:  # or Telegram would send it again for ever
            log.exception("an update could not be handled")

    async def _persistently(self, call: Callable[[], Awaitable[T]]) -> T:
        backoff = 0.25
        while True:
            try:
                result = await call()
            except (InvalidToken, BadRequest):
                raise
            except TelegramError as error:
                self._connected = False
                wait = seconds_to_wait(error) if isinstance(error, RetryAfter) else backoff
                if isinstance(error, Conflict):
                    log.error("another program is using TELEGRAM_TOKEN; stop it", retry_in=wait)
                else:
                    log.warning(
                        "Telegram is out of reach", cause=type(error).__name__, retry_in=wait
                    )
                await asyncio.sleep(wait)
                backoff = min(2 * backoff, MAX_BACKOFF)
            else:
                self._connected = True
                return result


async def identify(settings: Settings) -> Identity:
    bot = _bot(settings)
    try:
        await bot.initialize()
        return Identity(f"@{bot.username}", f"https://t.me/{bot.username}?startgroup=true")
    except InvalidToken:
        raise PlatformError(REJECTED) from None
    except TelegramError:
        problem = "Telegram cannot be reached. Check the network and TELEGRAM_API_URL."
        raise PlatformError(problem) from None
    finally:
        await bot.shutdown()


def _bot(settings: Settings) -> Bot:
    assert settings.telegram_token
    return Bot(
        settings.telegram_token.get_secret_value(),
        base_url=f"{settings.telegram_api_url}/bot",
        base_file_url=f"{settings.telegram_api_url}/file/bot",
        request=AiohttpRequest(),
        get_updates_request=AiohttpRequest(),
    )


ADAPTER = Adapter(TelegramPlatform, identify)
