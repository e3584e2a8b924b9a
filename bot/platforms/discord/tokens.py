"""Interactions through which a message can still be edited."""

import asyncio
from collections import OrderedDict
from typing import Any, NamedTuple

import discord

from bot.base.clock import Clock

USABLE_FOR = 14 * 60  # of Discord's 15 minutes
KEPT = 2000  # the latest presses' messages: far more than one process can keep up to date


class Token(NamedTuple):
    interaction: discord.Interaction
    answered: asyncio.Event  # it edits nothing before that
    expires_at: float
    follow_up: int | None = None  # the message, where it is not the interaction's first

    async def edit(self, **changes: Any) -> None:
        await self.answered.wait()
        if self.follow_up:
            await self.interaction.followup.edit_message(self.follow_up, **changes)
        else:
            await self.interaction.edit_original_response(**changes)


class Tokens:
    """Such edits are exempt from the bot's rate, and the only way to edit an ephemeral message."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_message: OrderedDict[str, Token] = OrderedDict()

    def keep(
        self, message: str, interaction: discord.Interaction, follow_up: int | None = None
    ) -> Token:
        now, tokens = self._clock.ticks(), self._by_message
        token = tokens[message] = Token(interaction, asyncio.Event(), now + USABLE_FOR, follow_up)
        tokens.move_to_end(message)
        while len(tokens) > KEPT or next(iter(tokens.values())).expires_at <= now:
            tokens.popitem(last=False)
        return token

    def of(self, message: str) -> Token | None:
        token = self._by_message.get(message)
        return token if token and token.expires_at > self._clock.ticks() else None

    def drop(self, message: str, token: Token) -> None:
        if self._by_message.get(message) is token:
            del self._by_message[message]
