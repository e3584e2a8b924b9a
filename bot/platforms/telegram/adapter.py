"""Logs in to Telegram, and puts the adapter's parts together."""

import re

import structlog
from telegram.error import InvalidToken, TelegramError

from bot.base.network import obstacle
from bot.base.settings import Settings
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.platforms.base import Adapter, Identity, Platform, PlatformError, TokenRejected
from bot.platforms.telegram.client import NOT_TELEGRAM, Client, persistently
from bot.platforms.telegram.places import NAME
from bot.platforms.telegram.polling import Polling
from bot.platforms.telegram.profile import Profile
from bot.platforms.telegram.request import AiohttpRequest
from bot.platforms.telegram.rights import Rights
from bot.platforms.telegram.transport import TelegramTransport
from bot.platforms.telegram.updates import Updates
from bot.platforms.telegram.webhook import Webhook

log = structlog.get_logger()

REJECTED = "Telegram rejected TELEGRAM_TOKEN. Copy it again from @BotFather (/mybots, API Token)."


class TelegramPlatform(Platform):
    transport: TelegramTransport

    def __init__(self, settings: Settings, router: Router, services: Services) -> None:
        request, clock = AiohttpRequest(), services.clock

        def now() -> float:
            return request.telegram_time or clock.now()

        self._bot = bot = Client(settings, request)
        self._connection = connection = services.connections.open(NAME, lambda: self._inlet.probe())
        rights = Rights(services, connection, now)
        updates = Updates(bot, router, services, rights, now)
        self._inlet: Polling | Webhook = (
            Webhook(bot, connection, updates.receive, settings, now)
            if settings.telegram_webhook_url
            else Polling(bot, connection, updates.receive)
        )
        self._profile = Profile(bot, clock, router.listed_commands)
        self.transport = TelegramTransport(
            bot, lambda old, new: clock.spawn(updates.follow(old, new)), rights.post_refused
        )

    async def run(self) -> None:
        try:
            await persistently(self._bot.initialize, self._connection)
            self.transport.ready.set()
            self._profile.set_in_background()
            log.info("serving Telegram", bot=self._bot.username)
            await self._inlet.run()
        except InvalidToken:
            raise TokenRejected(REJECTED) from None  # its own text quotes the token
        finally:
            self._profile.stop()

    async def close(self) -> None:
        await self._bot.shutdown()


async def identify(settings: Settings) -> Identity:
    bot = Client(settings, AiohttpRequest())
    try:
        await bot.initialize()
        name, has_app = bot.username, bot.bot.has_main_web_app
    except InvalidToken:
        raise TokenRejected(REJECTED) from None
    except TelegramError as error:
        if why := obstacle(error):
            raise PlatformError(f"Telegram cannot be reached: {why}.") from None
        problem = "Telegram cannot be reached. Check the network and TELEGRAM_API_URL."
        raise PlatformError(problem) from None
    except Exception:  # odd JSON can make the library raise anything
        raise PlatformError(f"{NOT_TELEGRAM}.") from None
    finally:
        await bot.shutdown()
    if not (isinstance(name, str) and re.fullmatch(r"\w+", name)):
        raise PlatformError(f"{NOT_TELEGRAM}.")
    problems = []
    if settings.public_url and not has_app:
        problems.append(
            "Live table takes two presses in a group. In @BotFather, open /mybots, Bot Settings, "
            f"Configure Mini App, enable it, and give {settings.public_url}"
        )
    return Identity(f"@{name}", f"https://t.me/{name}?startgroup=true", tuple(problems))


ADAPTER = Adapter(TelegramPlatform, identify)
