"""Makes and removes a server's voice channels."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

import discord

from bot.chat.address import Address
from bot.delivery.transport import Voice


class DiscordVoice(Voice):
    def __init__(
        self, client: discord.Client, calling: Callable[[], AbstractAsyncContextManager[None]]
    ) -> None:
        self._client = client
        self._calling = calling

    async def create(self, beside: Address, name: str) -> str:
        # In the board's category, so that the same members may enter.
        category = getattr(self._client.get_channel(int(beside.channel)), "category", None)
        async with self._calling():
            server = await self._server(beside.chat)
            return str((await server.create_voice_channel(name, category=category)).id)

    async def remove(self, chat: str, name: str, channel: str | None) -> None:
        async with self._calling():
            for found in await self._channels(chat):
                if str(found.id) == channel or (channel is None and found.name == name):
                    with suppress(discord.NotFound):
                        await found.delete()

    def url(self, chat: str, channel: str) -> str:
        return f"https://discord.com/channels/{chat}/{channel}"

    async def _server(self, chat: str) -> discord.Guild:
        return self._client.get_guild(int(chat)) or await self._client.fetch_guild(int(chat))

    async def _channels(self, chat: str) -> list[discord.VoiceChannel]:
        try:
            channels = await (await self._server(chat)).fetch_channels()
        except (discord.NotFound, discord.Forbidden):  # the bot is no longer in the server
            return []
        return [channel for channel in channels if isinstance(channel, discord.VoiceChannel)]
