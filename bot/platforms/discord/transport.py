"""Posts, edits and deletes Discord messages."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import discord

from bot.base.clock import Clock
from bot.base.plain import utf16_length
from bot.chat.address import Address, Posted
from bot.chat.screen import Screen
from bot.chat.traits import Sizes, Traits
from bot.delivery.budget import ChatLimits
from bot.delivery.transport import MessageGone, Rejected, Transport, Unreachable
from bot.platforms.discord import internals
from bot.platforms.discord.arrivals import Arrivals
from bot.platforms.discord.calls import Calls, TokenExpired
from bot.platforms.discord.emojis import SuitEmojis
from bot.platforms.discord.identity import invite_link
from bot.platforms.discord.markup import Buttons, content_of, edit_of, files_of, mentions_of
from bot.platforms.discord.tokens import Tokens
from bot.platforms.discord.voice import DiscordVoice

NAME = "discord"

# discord.py follows each route's headers too; staying under them keeps frames out of its queue.
CHANNEL = ChatLimits(gap=1.05)
INTERACTION = ChatLimits(gap=0.45, exempt=True)
SIZES = Sizes(
    length_of=lambda screen: utf16_length(content_of(screen)),  # its markup counts
    text=2000,
    caption=2000,
    rows=5,
    row=5,
    buttons=25,
    label=80,
    data=100,
    url=512,
)


def message_id(channel: int | None, message: int | None) -> str:
    """A DM's address holds the user's id, so the channel's goes with the message's."""
    return f"{channel}/{message}"


class DiscordTransport(Transport):
    name = NAME
    calls_a_second = 46  # of 50
    traits = Traits(
        sociable=True, writes_first=True, voice_channels=True, counts_down=True, sizes=SIZES
    )

    def __init__(
        self, client: discord.Client, calls: Calls, emojis: SuitEmojis, clock: Clock
    ) -> None:
        self._client = client
        self._emojis = emojis
        self._dm_channels: dict[str, int] = {}
        self.calls = calls
        self.tokens = Tokens(clock)
        self.arrivals = Arrivals()
        self.voice = DiscordVoice(client, calls.calling)

    def lane(self, address: Address, message: Posted | None) -> tuple[Hashable, ChatLimits]:
        if message and (message.ephemeral or self.tokens.of(message.id)):
            return message.id, INTERACTION
        return address.channel or address.chat, CHANNEL

    def adding_link(self) -> str:
        application = self._client.application_id
        return invite_link(application) if application else ""

    def calls_to_post(self, address: Address) -> int:
        return 2 if address.private and address.chat not in self._dm_channels else 1

    def knows_dm(self, user: str, channel: int) -> None:
        if len(self._dm_channels) > 20_000:
            self._dm_channels.clear()
        self._dm_channels[user] = channel

    def parts_of(self, screen: Screen) -> dict[str, Any]:
        """All of a message but its files, as discord.py's arguments."""
        return {
            "content": content_of(screen),
            "view": Buttons(screen.buttons, self._emojis.by_suit),
            "allowed_mentions": mentions_of(screen),
        }

    async def post(
        self, address: Address, screen: Screen, image: bytes | None, nonce: str
    ) -> Posted:
        try:
            async with self.calls.calling(with_files=bool(image)):
                channel = await self._channel_of(address)
                sent = await self._client.get_partial_messageable(channel).send(
                    files=files_of(screen, image),
                    silent=screen.silent,
                    nonce=nonce,
                    **self.parts_of(screen),
                )
        except (Unreachable, Rejected):
            self.arrivals.report(address, arrived=False)
            raise
        except MessageGone:  # an archived thread that this post could not open again
            self.arrivals.report(address, arrived=False)
            raise Unreachable from None
        self.arrivals.report(address, arrived=True)
        return Posted(address, message_id(channel, sent.id), has_picture=bool(image))

    async def edit(self, message: Posted, screen: Screen, image: bytes | None) -> Posted:
        body = await edit_of(screen, image, self._emojis.by_suit)
        token = self.tokens.of(message.id)
        if message.ephemeral and not token:
            raise MessageGone
        try:
            async with self.calls.calling(with_files=bool(image)):
                if token:
                    await token.edit(body)
                else:
                    channel, number = message.id.split("/")
                    await internals.edit_message(self._client, channel, number, body)
        except TokenExpired:
            if token:
                self.tokens.drop(message.id, token)
            raise
        return replace(message, has_picture=bool(screen.picture))

    async def delete(self, message: Posted) -> None:
        channel, number = map(int, message.id.split("/"))
        async with self.calls.calling():
            await self._client.get_partial_messageable(channel).get_partial_message(number).delete()

    async def _channel_of(self, address: Address) -> int:
        if not address.private:
            return int(address.channel)
        if address.chat not in self._dm_channels:
            opened = await self._client.create_dm(discord.Object(address.chat))
            self.knows_dm(address.chat, opened.id)
        return self._dm_channels[address.chat]
