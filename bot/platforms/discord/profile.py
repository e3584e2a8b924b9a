"""The bot's description and picture, where its operator has set none."""

import asyncio

import discord

from bot.base.words import ENGLISH, LANGUAGES, Words
from bot.platforms.discord.calls import Calls

DESCRIPTION_LIMIT = 400


async def fill_in_profile(client: discord.Client, calls: Calls) -> None:
    # Asked for anew, since a retry may come hours after the login.
    async with calls.calling():
        application = await client.application_info()
        if not application.description:
            await application.edit(description=description())
    # A bot with no picture of its own shows its application's icon.
    if client.user and not (application.icon or client.user.avatar):
        picture = await asyncio.to_thread(_drawn)
        async with calls.calling():
            await client.user.edit(avatar=picture)
            await application.edit(icon=picture)


def description() -> str:
    """Discord shows the same one to everybody, so it has a line for each language."""
    languages = sorted(LANGUAGES, key=lambda language: language != ENGLISH)
    said = "\n".join(Words(language)("profile-short") for language in languages)
    return said if len(said) <= DESCRIPTION_LIMIT else said[:DESCRIPTION_LIMIT].rpartition("\n")[0]


def _drawn() -> bytes:
    from bot.art.avatar import avatar  # Pillow is slow to load, and this is seldom needed

    return avatar()
