"""The hello to a server that has just added the bot."""

import discord

from bot.chat.address import Address
from bot.chat.intents import ADDED, Intent
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.platforms.discord.intents import language_of_server
from bot.platforms.discord.transport import NAME


async def say_hello(guild: discord.Guild, router: Router, services: Services) -> None:
    channel = _where(guild)
    if channel is None:
        return
    place = Address(NAME, str(guild.id), str(channel.id))
    language = language_of_server(guild, guild.preferred_locale)
    reply = await router.handle(
        Intent(f"added-{guild.id}", place, None, ADDED, chat_language=language)
    )
    if reply.page:
        services.delivery.send(place, reply.page)


def _where(guild: discord.Guild) -> discord.TextChannel | None:
    """Where Discord greets new members, or else the top channel; best one that all may write in."""
    channels = [guild.system_channel, *guild.text_channels] if guild.me else []
    usable = [c for c in channels if c and c.permissions_for(guild.me).send_messages]
    lively = [c for c in usable if c.permissions_for(guild.default_role).send_messages]
    return next(iter(lively or usable), None)
