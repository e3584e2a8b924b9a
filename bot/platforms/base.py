"""What the application needs of a chat platform."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

import bot.platforms
from bot.base.settings import Settings
from bot.chat.intents import Reply
from bot.delivery.transport import Transport
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.people.directory import GUESTS

# A press is answered by now even if its handler is still waiting for the disk.
ANSWER_WITHIN = 1.8


class PlatformError(Exception):
    """The platform cannot be served until the operator acts. The message says how."""


class TokenRejected(PlatformError):
    """The one failure after which a platform is not made anew."""


class Identity(NamedTuple):
    username: str
    invite: str  # the link that adds the bot to a chat
    problems: tuple[str, ...] = ()  # in its settings on the platform, each with its cure


class Platform(ABC):
    transport: Transport

    @abstractmethod
    async def run(self) -> None:
        """Serves until cancelled, rides out network failures, and reports on its `Line`.

        If it ends all the same, it is closed and made anew, unless it raised TokenRejected.
        """

    @abstractmethod
    async def close(self) -> None: ...


class Adapter(NamedTuple):
    """What a platform's `adapter` module offers, as ADAPTER."""

    connect: Callable[[Settings, Router, Services], Platform]
    identify: Callable[[Settings], Awaitable[Identity]]  # raises PlatformError


def adapters(settings: Settings) -> dict[str, Adapter]:
    """That of each folder NAME whose NAME_TOKEN is set, and the live table's."""
    serves_page = settings.public_url or not settings.has_token
    names = [module.name for module in iter_modules(bot.platforms.__path__) if module.ispkg]
    return {
        name: import_module(f"bot.platforms.{name}.adapter").ADAPTER
        for name in names
        if getattr(settings, f"{name}_token", None) or (name == GUESTS and serves_page)
    }


async def promptly(handling: asyncio.Future[Reply]) -> Reply | None:
    """The reply, if it comes in time to be the press's answer."""
    await asyncio.wait([handling], timeout=ANSWER_WITHIN)
    return handling.result() if handling.done() else None
