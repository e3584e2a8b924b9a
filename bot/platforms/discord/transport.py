"""Posts, edits and deletes Discord messages."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.chat.address import Address, Posted
from bot.chat.screen import Screen
from bot.chat.traits import Traits
from bot.delivery.budget import ChatLimits
from bot.delivery.transport import (
    DeliveryError,
    Flooded,
    MessageGone,
    PicturesForbidden,
    Rejected,
    Transport,
    Unreachable,
)
from bot.platforms.discord.markup import content_of, files_of, mentions_of, view_of
from bot.platforms.discord.tokens import Tokens
from bot.platforms.discord.voice import DiscordVoice

NAME = "discord"

# discord.py follows each route's headers too; staying under them keeps frames out of its queue.
CHANNEL = ChatLimits(gap=1.05)
INTERACTION = ChatLimits(gap=0.45, exempt=True)

UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, OPENING_DMS_TOO_FAST = 10008, 30046, 40003
MISSING_PERMISSIONS, ARCHIVED_THREAD, CANNOT_MESSAGE_USER = 50013, 50083, 50007
NO_SHARED_SERVER = 50278
DEAD_TOKEN = (10015, 10062, 50027)


def message_id(channel: int | None, message: int | None) -> str:
    """A DM's address holds the user's id, so the channel's goes with the message's."""
    return f"{channel}/{message}"


class DiscordTransport(Transport):
    name = NAME
    calls_a_second = 46  # of 50
    traits = Traits(sociable=True, writes_first=True, voice_channels=True)

    def __init__(self, client: discord.Client, tokens: Tokens) -> None:
        self._client = client
        self._tokens = tokens
        self._dm_channels: dict[str, int] = {}
        self.ready = asyncio.Event()
        self.voice = DiscordVoice(client, self.calling)

    def lane(self, address: Address, message: Posted | None) -> tuple[Hashable, ChatLimits]:
        if message and (message.ephemeral or self._tokens.of(message.id)):
            return message.id, INTERACTION
        return address.channel or address.chat, CHANNEL

    def calls_to_post(self, address: Address) -> int:
        return 2 if address.private and address.chat not in self._dm_channels else 1

    def knows_dm(self, user: str, channel: int) -> None:
        if len(self._dm_channels) > 20_000:
            self._dm_channels.clear()
        self._dm_channels[user] = channel

    async def post(
        self, address: Address, screen: Screen, image: bytes | None, nonce: str
    ) -> Posted:
        async with self.calling(with_picture=bool(image) and not address.private):
            channel = await self._channel_of(address)
            sent = await self._client.get_partial_messageable(channel).send(
                content_of(screen),
                files=files_of(screen, image),
                view=view_of(screen),
                allowed_mentions=mentions_of(screen),
                silent=screen.silent,
                nonce=nonce,
            )
        return Posted(address, message_id(channel, sent.id), has_picture=bool(image))

    async def edit(self, message: Posted, screen: Screen, image: bytes | None) -> Posted:
        changes: dict[str, Any] = {
            "content": content_of(screen),
            "view": view_of(screen),
            "allowed_mentions": mentions_of(screen),
        }
        if image or not screen.picture:
            changes["attachments"] = files_of(screen, image)
        async with self.calling(with_picture=bool(image)):
            if token := self._tokens.of(message.id):
                try:
                    await token.edit(**changes)
                except discord.HTTPException as error:
                    if error.code not in DEAD_TOKEN:
                        raise
                    self._tokens.drop(message.id, token)
                    raise DeliveryError("an interaction has expired") from None
            elif message.ephemeral:
                raise MessageGone
            else:
                await self._partial(message).edit(**changes)
        return replace(message, has_picture=bool(screen.picture))

    async def delete(self, message: Posted) -> None:
        async with self.calling():
            await self._partial(message).delete()

    @asynccontextmanager
    async def calling(self, *, with_picture: bool = False) -> AsyncIterator[None]:
        """Waits until the bot is logged in, and turns the library's errors into delivery's."""
        await self.ready.wait()
        try:
            yield
        except discord.RateLimited as error:
            raise Flooded(error.retry_after) from None
        except discord.HTTPException as error:
            raise _translated(error, with_picture) from None
        except (aiohttp.ClientError, OSError) as error:
            raise DeliveryError(type(error).__name__) from None

    async def _channel_of(self, address: Address) -> int:
        if not address.private:
            return int(address.channel)
        if address.chat not in self._dm_channels:
            opened = await self._client.create_dm(discord.Object(address.chat))
            self.knows_dm(address.chat, opened.id)
        return self._dm_channels[address.chat]

    def _partial(self, message: Posted) -> discord.PartialMessage:
        channel, number = map(int, message.id.split("/"))
        return self._client.get_partial_messageable(channel).get_partial_message(number)


def _translated(error: discord.HTTPException, with_picture: bool) -> DeliveryError:
    # Posting in an archived thread opens it again, which editing does not.
    if error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, ARCHIVED_THREAD):
        return MessageGone()
    if error.code == MISSING_PERMISSIONS and with_picture:
        return PicturesForbidden()
    if error.code == OPENING_DMS_TOO_FAST or error.status == 429:
        return Flooded(5)
    if error.status == 401:
        return Flooded(15 * 60)  # the token was reset, and many refusals would ban this address
    if error.status in (403, 404) or error.code in (CANNOT_MESSAGE_USER, NO_SHARED_SERVER):
        return Unreachable()
    kind = DeliveryError if error.status >= 500 else Rejected
    return kind(f"status {error.status}, code {error.code}")
