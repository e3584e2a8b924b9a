"""Posts, edits and deletes Telegram messages."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from io import BytesIO
from typing import Any

from telegram import InputMediaPhoto
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.base.plain import utf16_length
from bot.chat.address import Address, Posted
from bot.chat.press import Press
from bot.chat.screen import Screen
from bot.chat.traits import Sizes, Traits
from bot.delivery.budget import ChatLimits
from bot.delivery.transport import (
    EMPTIED,
    DeliveryError,
    Flooded,
    MessageGone,
    Transport,
    Unreachable,
)
from bot.platforms.telegram.client import Client, seconds_to_wait
from bot.platforms.telegram.markup import html_of, keyboard_of, private_link
from bot.platforms.telegram.places import NAME, thread_of
from bot.platforms.telegram.refusals import refusal_of

# Telegram allows 20 calls a minute in a group, edits included. Five quick ones and then one
# every 4 s make 19, and leave one for the answer to a command.
GROUP = ChatLimits(gap=1.05, a_minute=(20, 19, 19, 19), burst=5, spacing=4)
# A private chat may be held to about 20 edits too. Only a player's own turn, and the beat
# that computers keep to, go beyond that. Others' cards stop early, to leave room for their own.
PRIVATE = ChatLimits(gap=1.02, a_minute=(58, 20, 13, 10), burst=5, spacing=2.5)
# Telegram gives no figure for a label or a link, so those are Discord's.
SIZES = Sizes(
    length_of=lambda screen: utf16_length(screen.text),
    text=4096,
    caption=1024,
    rows=100,
    row=8,
    buttons=100,
    label=80,
    data=64,
    url=512,
)

_NO_PREVIEW: dict[str, Any] = {"link_preview_options": {"is_disabled": True}}


class TelegramTransport(Transport):
    name = NAME
    # Of 30. Drawing and a busy machine delay calls unevenly, which bunches them on arrival.
    calls_a_second = 28
    traits = Traits(
        sociable=True,
        plays_on_board=True,
        topics=True,
        voice_notes=True,
        mini_apps=True,
        seconds_a_frame=3.05,
        sizes=SIZES,
    )

    def __init__(
        self,
        bot: Client,
        on_migrated: Callable[[int, int], None],
        on_post_refused: Callable[[Address, str], None],  # with Telegram's reason
    ) -> None:
        self._bot = bot
        self._on_migrated = on_migrated
        self._on_post_refused = on_post_refused
        self.ready = asyncio.Event()

    def lane(self, address: Address, message: Posted | None) -> tuple[Hashable, ChatLimits]:
        return address.chat, PRIVATE if address.private else GROUP  # topics share the group's

    def link(self, press: Press) -> str:
        return private_link(self._bot.username, press) if self.ready.is_set() else ""

    def adding_link(self) -> str:
        return f"https://t.me/{self._bot.username}?startgroup=play" if self.ready.is_set() else ""

    def app_link(self, code: str) -> str:
        has_one = self.ready.is_set() and self._bot.bot.has_main_web_app
        return f"https://t.me/{self._bot.username}?startapp={code}" if has_one else ""

    async def post(
        self, address: Address, screen: Screen, image: bytes | None, nonce: str
    ) -> Posted:
        try:
            return await self._post(address, screen, image)
        except Unreachable as refusal:
            if reason := str(refusal):
                self._on_post_refused(address, reason)
            raise

    async def _post(self, address: Address, screen: Screen, image: bytes | None) -> Posted:
        text = html_of(screen)
        common: dict[str, Any] = {
            "chat_id": int(address.chat),
            **thread_of(address),
            "parse_mode": ParseMode.HTML,
            "reply_markup": keyboard_of(screen, private=address.private),
            "disable_notification": screen.silent or None,
        }
        async with self.calling(address, with_picture=bool(image)):
            if screen.voice_note:
                sent = await self._bot.send_voice(voice=screen.voice_note, caption=text, **common)
            elif screen.file:
                name, content = screen.file
                sent = await self._bot.send_document(
                    document=content, filename=name, caption=text, **common
                )
            elif image:
                sent = await self._bot.send_photo(photo=image, caption=text, **common)
            else:
                sent = await self._bot.send_message(text=text, **common, **_NO_PREVIEW)
        return Posted(address, str(sent.message_id), has_picture=bool(image))

    async def edit(self, message: Posted, screen: Screen, image: bytes | None) -> Posted:
        if message.has_picture != bool(screen.picture) or screen.file:
            raise MessageGone  # a photo cannot become text
        text, html = html_of(screen), ParseMode.HTML
        common: dict[str, Any] = {
            "chat_id": int(message.address.chat),
            "message_id": int(message.id),
            "reply_markup": keyboard_of(screen, private=message.address.private),
        }
        async with self.calling(message.address, with_picture=bool(screen.picture)):
            if image:
                media = InputMediaPhoto(image, caption=text, parse_mode=html)
                await self._bot.call("editMessageMedia", media=media, **common)
            elif screen.picture:
                await self._bot.call("editMessageCaption", caption=text, parse_mode=html, **common)
            else:
                await self._bot.call(
                    "editMessageText", text=text, parse_mode=html, **common, **_NO_PREVIEW
                )
        return message

    async def delete(self, message: Posted) -> None:
        async with self.calling(message.address):
            await self._bot.delete_message(int(message.address.chat), int(message.id))

    async def empty(self, message: Posted) -> None:
        """A photo cannot become text, so a blank one takes the place of its cards."""
        if not message.has_picture:
            await super().empty(message)
            return
        async with self.calling(message.address):
            await self._bot.call(
                "editMessageMedia",
                chat_id=int(message.address.chat),
                message_id=int(message.id),
                media=InputMediaPhoto(_blank_picture(), caption=EMPTIED.text),
            )

    @asynccontextmanager
    async def calling(self, address: Address, *, with_picture: bool = False) -> AsyncIterator[None]:
        """Waits until the bot is logged in, and turns the library's errors into delivery's."""
        await self.ready.wait()
        try:
            yield
        except RetryAfter as error:
            raise Flooded(seconds_to_wait(error)) from None
        except ChatMigrated as error:
            self._on_migrated(int(address.chat), error.new_chat_id)
            raise Unreachable from None
        except Forbidden as error:
            raise Unreachable(error.message) from None
        except BadRequest as error:
            if "message is not modified" not in error.message.lower():
                raise refusal_of(error.message, with_picture=with_picture) from None
        except TelegramError as error:
            raise DeliveryError(type(error).__name__) from None


def _blank_picture() -> bytes:
    from PIL import Image  # it is slow to load, and this is seldom needed

    strip = BytesIO()
    Image.new("RGB", (320, 20), "gray").save(strip, "JPEG")  # Telegram takes up to 20 to 1
    return strip.getvalue()
