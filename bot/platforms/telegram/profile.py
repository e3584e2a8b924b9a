"""The bot's menus, descriptions and picture. Play works without them, so it never waits."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

import structlog
from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, InputProfilePhotoStatic
from telegram.error import BadRequest, RetryAfter, TelegramError

from bot.base.clock import Clock, Timer
from bot.base.words import ENGLISH, LANGUAGES, Words
from bot.handlers.declaring import Command, in_order_for
from bot.platforms.telegram.client import seconds_to_wait

log = structlog.get_logger()

RETRIED_AFTER = 300.0
# Telegram's code for each catalogue. English, for every other language too, has none.
_CODES = {Words(tag): tag.partition("-")[0] for tag in LANGUAGES if tag != ENGLISH}
_CODES[Words(ENGLISH)] = ""


class Profile:
    def __init__(self, bot: Bot, clock: Clock, commands: Sequence[Command]) -> None:
        self._bot = bot
        self._clock = clock
        self._commands = commands
        self._left = [self._menus, self._description, self._short_description, self._picture]
        self._timer: Timer | None = None

    def set_in_background(self, delay: float = 0) -> None:
        self._timer = self._clock.later(delay, self._set_what_is_left)

    def stop(self) -> None:
        self._left.clear()
        if self._timer:
            self._timer.cancel()

    async def _set_what_is_left(self) -> None:
        while self._left:
            try:
                await self._left[0]()
            except BadRequest as error:
                log.warning("Telegram refused part of the bot's profile", cause=error.message)
            except TelegramError as error:
                log.warning("the bot's profile will be set later", cause=type(error).__name__)
                asked = seconds_to_wait(error) if isinstance(error, RetryAfter) else 0
                self.set_in_background(max(asked, RETRIED_AFTER))
                return
            del self._left[:1]

    async def _menus(self) -> None:
        for words, code in _CODES.items():
            ordered = in_order_for(words, self._commands)
            for scope, commands in (
                (None, [command for command in ordered if command.in_private]),
                (BotCommandScopeAllGroupChats(), [c for c in ordered if c.in_groups]),
            ):
                menu = [BotCommand(c.name_in(words), words(f"command-{c.name}")) for c in commands]
                await self._bot.set_my_commands(menu, scope, code or None)

    async def _description(self) -> None:
        async def read(code: str | None) -> str:
            return (await self._bot.get_my_description(code)).description

        await _fill_in("profile-long", read, self._bot.set_my_description)

    async def _short_description(self) -> None:
        async def read(code: str | None) -> str:
            return (await self._bot.get_my_short_description(code)).short_description

        await _fill_in("profile-short", read, self._bot.set_my_short_description)

    async def _picture(self) -> None:
        if not (await self._bot.get_user_profile_photos(self._bot.id, limit=1)).total_count:
            from bot.art.avatar import avatar  # loads Pillow

            picture = InputProfilePhotoStatic(await asyncio.to_thread(avatar))
            await self._bot.set_my_profile_photo(picture)


async def _fill_in(
    key: str,
    read: Callable[[str | None], Awaitable[str]],
    write: Callable[[str, str | None], Awaitable[bool]],
) -> None:
    """An operator's text for all languages stops ours in each, which would hide it."""
    if not await read(None):
        for words, code in _CODES.items():  # English last, as the sign that all are done
            if not await read(code or None):
                await write(words(key), code or None)
