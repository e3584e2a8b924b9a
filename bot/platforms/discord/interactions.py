"""Discord's interactions into intents, and replies back."""

import asyncio
import re
from dataclasses import replace
from typing import Any, cast

import aiohttp
import discord
import structlog

from bot.chat.address import Address, Posted
from bot.chat.intents import Audience, Intent, Reply, Sender
from bot.chat.screen import Screen, lines
from bot.delivery.gate import may_show
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.platforms.base import promptly
from bot.platforms.discord.markup import content_of, files_of, mentions_of, view_of
from bot.platforms.discord.tokens import Tokens
from bot.platforms.discord.transport import NAME, DiscordTransport, message_id

log = structlog.get_logger()

_MENTION = re.compile(r"<@!?(\d+)>")
_HANDLED = (discord.InteractionType.application_command, discord.InteractionType.component)


class Interactions:
    def __init__(
        self, router: Router, services: Services, transport: DiscordTransport, tokens: Tokens
    ) -> None:
        self._router = router
        self._services = services
        self._transport = transport
        self._tokens = tokens

    async def handle(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _HANDLED:
            return
        intent = _intent_of(interaction)
        if intent.place.private and interaction.channel_id:
            self._transport.knows_dm(intent.place.chat, interaction.channel_id)
        pressed, token = intent.pressed, None
        if pressed and (pressed.ephemeral or intent.place.private):
            token = self._tokens.keep(pressed.id, interaction)
        handling = asyncio.ensure_future(self._router.handle(intent))
        try:
            try:
                reply = await promptly(handling)
                if reply is None or (token and not reply.replace):
                    # A press is deferred as an update of its message, which its token then edits.
                    # A command is deferred as ephemeral, since a follow-up cannot change that.
                    await interaction.response.defer(ephemeral=True)
                elif reply.replace and pressed:
                    await self._answer(interaction, intent, reply)
                    return
            finally:
                if token:
                    token.answered.set()
            await self._answer(interaction, intent, await handling)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("an interaction could not be answered", cause=type(error).__name__)
            await handling  # the move stands all the same

    async def _answer(self, interaction: discord.Interaction, intent: Intent, reply: Reply) -> None:
        response, said = interaction.response, reply.notice
        if not intent.pressed:
            said = said or reply.toast or "✅"  # a command must be answered with a message
        screen = reply.page or Screen(lines(*said.split("\n")))
        if not screen.lines:
            if not response.is_done():
                await response.defer()
            return
        if not (intent.place.private or interaction.app_permissions.attach_files):
            screen = replace(screen, picture=None)
        image = await self._services.delivery.draw(screen.picture) if screen.picture else None
        files = files_of(screen, image)
        message: dict[str, Any] = {
            "content": content_of(screen),
            "view": view_of(screen),
            "allowed_mentions": mentions_of(screen),
        }
        pressed = intent.pressed
        replaces = reply.page and reply.replace and pressed
        if replaces and pressed and may_show(screen, intent.place, ephemeral=pressed.ephemeral):
            edit = (
                interaction.edit_original_response if response.is_done() else response.edit_message
            )
            await edit(attachments=files, **message)
            return
        for_all = intent.place.private or reply.audience == Audience.CHAT
        public = reply.page and for_all and may_show(screen, intent.place, ephemeral=False)
        message |= {"files": files, "ephemeral": not public}
        follow_up: int | None = None
        if response.is_done():
            sent = follow_up = (await interaction.followup.send(wait=True, **message)).id
        else:
            sent = (await response.send_message(**message)).message_id or interaction.id
        if reply.on_ephemeral and message["ephemeral"]:
            name = message_id(interaction.channel_id, sent)
            self._tokens.keep(name, interaction, follow_up).answered.set()
            await reply.on_ephemeral(Posted(intent.place, name, bool(image), ephemeral=True))


def _intent_of(interaction: discord.Interaction) -> Intent:
    user, data = interaction.user, cast(dict[str, Any], interaction.data or {})
    place = Address(NAME, str(user.id), private=True)
    if interaction.guild_id:
        place = Address(NAME, str(interaction.guild_id), str(interaction.channel_id))
    pressed = None
    if message := interaction.message:
        name = message_id(interaction.channel_id, message.id)
        pressed = Posted(place, name, bool(message.attachments), message.flags.ephemeral)
    argument = next((str(option.get("value", "")) for option in data.get("options", ())), "")
    mention = _MENTION.fullmatch(argument.strip())

    async def is_admin() -> bool:
        rights = interaction.permissions
        return rights.administrator or rights.manage_guild or rights.manage_channels

    return Intent(
        str(interaction.id),
        place,
        # Not the server nickname: the name shows at tables and on leaderboards elsewhere.
        Sender(str(user.id), user.global_name or user.name, interaction.locale.value, user.name),
        command=data.get("name", ""),
        argument=argument,
        data=data.get("custom_id", ""),
        pressed=pressed,
        mentioned=mention[1] if mention else "",
        chat_language=interaction.guild_locale.value if interaction.guild_locale else "",
        can_post=place.private or _can_post(interaction),
        is_admin=is_admin,
    )


def _can_post(interaction: discord.Interaction) -> bool:
    rights = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_send = rights.send_messages_in_threads if in_thread else rights.send_messages
    return rights.administrator or (rights.view_channel and may_send)
