"""The Italian suits as the application's own emojis, for the buttons of cards."""

import asyncio

import discord

from bot.base.clock import Clock
from bot.platforms.discord.calls import Calls
from bot.platforms.discord.upkeep import keep_trying

NAMES = {"d": "denari", "h": "coppe", "s": "spade", "c": "bastoni"}
RETRIED_AFTER = 3600


class SuitEmojis:
    """`by_suit` holds all four or none. A button's label names its suit either way."""

    def __init__(self, client: discord.Client, calls: Calls, clock: Clock) -> None:
        self._client = client
        self._calls = calls
        self._clock = clock
        self.by_suit: dict[str, discord.PartialEmoji] = {}
        calls.emoji_refused.connect(self._do_without)

    async def provide(self) -> None:
        await keep_trying(self._clock, "the suits' emojis", self._upload_missing)

    async def _upload_missing(self) -> None:
        client = self._client
        async with self._calls.calling():
            ids = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
        for suit, name in NAMES.items():
            if name not in ids:
                image = await asyncio.to_thread(_drawn, suit)
                async with self._calls.calling():
                    ids[name] = (await client.create_application_emoji(name=name, image=image)).id
        self.by_suit = {
            suit: discord.PartialEmoji(name=name, id=ids[name]) for suit, name in NAMES.items()
        }

    def _do_without(self) -> None:
        """Most likely one was deleted in the Developer Portal."""
        if self.by_suit:
            self.by_suit = {}
            self._clock.later(RETRIED_AFTER, self.provide)


def _drawn(suit: str) -> bytes:
    from bot.art.emblems import emblem  # Pillow is slow to load, and this is seldom needed

    return emblem(suit)
