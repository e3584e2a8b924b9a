"""What an interaction asks for, and what the bot may do where it came from."""

import asyncio
import re
from dataclasses import replace
from typing import Any, cast

import discord

from bot.chat.address import Address, Posted
from bot.chat.intents import Intent, Sender
from bot.delivery.transport import DeliveryError, Unreachable
from bot.platforms.discord.calls import plainly_failing
from bot.platforms.discord.forms import text_in
from bot.platforms.discord.transport import NAME, message_id

_MENTION = re.compile(r"<@!?(\d+)>")
THREAD_LOOK_UP = 1.5  # seconds


def intent_of(interaction: discord.Interaction) -> Intent:
    user, data = interaction.user, cast(dict[str, Any], interaction.data or {})
    place = Address(NAME, str(user.id), private=True)
    if interaction.guild_id:
        place = Address(NAME, str(interaction.guild_id), str(interaction.channel_id))
    pressed = None
    is_form = interaction.type == discord.InteractionType.modal_submit
    if (message := interaction.message) and not is_form:
        name = message_id(interaction.channel_id, message.id)
        pressed = Posted(place, name, bool(message.attachments), message.flags.ephemeral)
    argument = " ".join(str(option.get("value", "")) for option in data.get("options", ()))
    mention = _MENTION.fullmatch(argument.strip())

    async def is_admin() -> bool:
        rights = interaction.permissions
        return rights.administrator or rights.manage_guild or rights.manage_channels

    return Intent(
        str(interaction.id),
        place,
        # Not the server nickname: the name shows at tables and on leaderboards elsewhere.
        Sender(str(user.id), user.global_name or user.name, interaction.locale.value, user.name),
        command=data["custom_id"] if is_form else data.get("name", ""),
        argument=text_in(data) if is_form else argument,
        data="" if is_form else data.get("custom_id", ""),
        pressed=pressed,
        mentioned=mention[1] if mention else "",
        chat_language=language_of_server(interaction.guild, interaction.guild_locale),
        can_post=place.private or _can_post(interaction),
        is_admin=is_admin,
    )


def language_of_server(guild: discord.Guild | None, locale: discord.Locale | None) -> str:
    """Only a Community can choose one. Discord says en-US of all others, whatever they speak."""
    return locale.value if guild and locale and "COMMUNITY" in guild.features else ""


async def minding_threads(interaction: discord.Interaction, intent: Intent) -> Intent:
    """In a thread `app_permissions` are its channel's, whether or not the bot may post in it."""
    thread, rights = interaction.channel, interaction.app_permissions
    if not isinstance(thread, discord.Thread) or not intent.can_post or rights.manage_threads:
        return intent
    if thread.locked:
        return replace(intent, can_post=False, why_no_post="discord-thread-locked")
    if thread.is_private() and await _is_shut_out(interaction.client, thread.id):
        return replace(intent, can_post=False, why_no_post="discord-thread-private")
    return intent


async def _is_shut_out(client: discord.Client, thread: int) -> bool:
    if client.get_channel(thread):
        return False  # the gateway tells only of threads that the bot can see
    try:
        async with plainly_failing(), asyncio.timeout(THREAD_LOOK_UP):
            await client.fetch_channel(thread)
    except DeliveryError as error:
        return isinstance(error, Unreachable)
    return False


def _can_post(interaction: discord.Interaction) -> bool:
    rights = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_send = rights.send_messages_in_threads if in_thread else rights.send_messages
    return rights.administrator or (rights.view_channel and may_send)
