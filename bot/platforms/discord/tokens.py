"""Interactions through which a message can still be edited."""

import asyncio
from collections import OrderedDict
from typing import NamedTuple

import aiohttp
import discord

from bot.base.clock import Clock
from bot.platforms.discord import internals

USABLE_FOR = 14 * 60  # of Discord's 15 minutes
KEPT = 5000  # the latest presses' messages: far more than one process can keep up to date


class Token(NamedTuple):
    """It keeps no more of its interaction, which holds the whole message that was pressed."""

    application: int
    secret: str
    session: aiohttp.ClientSession
    answered: asyncio.Event  # edits wait for the acknowledgement
    expires_at: float
    follow_up: int | None = None  # the message, where it is not the interaction's first

    @property
    def path(self) -> str:
        message = self.follow_up or "@original"
        return f"/webhooks/{self.application}/{self.secret}/messages/{message}"

    async def edit(self, body: aiohttp.Payload) -> None:
        await self.answered.wait()
        await internals.edit_by_token(self.session, self.path, body)


class Tokens:
    """Such edits are exempt from the bot's rate, and the only way to edit an ephemeral message."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_message: OrderedDict[str, Token] = OrderedDict()

    def keep(
        self, message: str, interaction: discord.Interaction, follow_up: int | None = None
    ) -> Token:
        now, tokens = self._clock.ticks(), self._by_message
        route = interaction.application_id, interaction.token, internals.session_of(interaction)
        token = tokens[message] = Token(*route, asyncio.Event(), now + USABLE_FOR, follow_up)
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
