"""Makes and removes a server's voice channels."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Final

import discord

from bot.chat.address import Address
from bot.delivery.transport import Voice

VOICE: Final = 2  # the type of channel


class DiscordVoice(Voice):
    def __init__(
        self, client: discord.Client, calling: Callable[[], AbstractAsyncContextManager[None]]
    ) -> None:
        self._client = client
        self._calling = calling

    async def create(self, beside: Address, name: str) -> str:
        # In the board's category, so that the same members may enter.
        category = getattr(self._client.get_channel(int(beside.channel)), "category_id", None)
        async with self._calling():
            made = await self._client.http.create_channel(
                beside.chat, VOICE, name=name, parent_id=category
            )
        return str(made["id"])

    async def remove(self, chat: str, name: str, channel: str | None) -> None:
        async with self._calling():
            for found in [channel] if channel else await self._named(chat, name):
                with suppress(discord.NotFound):
                    await self._client.http.delete_channel(found)

    def url(self, chat: str, channel: str) -> str:
        return f"https://discord.com/channels/{chat}/{channel}"

    async def _named(self, chat: str, name: str) -> list[str]:
        try:
            channels = await self._client.http.get_all_guild_channels(chat)
        except (discord.NotFound, discord.Forbidden):  # the bot is no longer in the server
            return []
        return [str(c["id"]) for c in channels if (c["type"], c["name"]) == (VOICE, name)]
