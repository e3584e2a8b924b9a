"""A reply, as the answer to one interaction."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
import structlog

from bot.chat.address import Posted
from bot.chat.intents import Audience, Intent, Reply
from bot.chat.screen import Screen, lines
from bot.delivery.fitting import fitted
from bot.delivery.gate import may_show
from bot.delivery.service import Delivery
from bot.delivery.transport import DeliveryError, Flooded
from bot.platforms.discord.calls import EmojiRefused, TokenExpired
from bot.platforms.discord.markup import files_of
from bot.platforms.discord.transport import DiscordTransport, message_id

log = structlog.get_logger()

# Makes the call that shows a message with these files, and returns the message's id.
Send = Callable[[dict[str, Any], list[discord.File]], Awaitable[int]]


class FileLeftOut(DeliveryError):
    """The text arrived without its file."""


class Answer:
    """Discord waits 3 s for the first call, so that one waits for no drawing or upload."""

    def __init__(
        self,
        interaction: discord.Interaction,
        intent: Intent,
        transport: DiscordTransport,
        delivery: Delivery,
    ) -> None:
        self._interaction = interaction
        self._intent = intent
        self._transport = transport
        self._delivery = delivery
        # Set while Discord shows "thinking": whether only the asker will see what replaces it.
        self._thinking_privately: bool | None = None

    async def defer(self) -> None:
        """A press is deferred as an update of its message, which its token then edits.

        A command is deferred as ephemeral, since what follows cannot change that.
        """
        if not self._intent.pressed:
            await self._think(ephemeral=True)
        elif not self._interaction.response.is_done():
            async with self._transport.calls.calling():
                await self._interaction.response.defer()

    async def give(self, reply: Reply) -> None:
        intent, said = self._intent, reply.notice
        if not intent.pressed:  # Discord has no toasts, but a command must be answered
            said = said or reply.toast or "✅"
        screen = reply.page or Screen(lines(*said.split("\n")))
        if not screen.lines:
            await self.defer()
            return
        if not (intent.place.private or self._interaction.app_permissions.attach_files):
            screen = screen.without_picture()
        pressed = intent.pressed if reply.page and reply.replace else None
        if pressed and may_show(screen, intent.place, ephemeral=pressed.ephemeral):
            if screen.picture or screen.file:
                await self.defer()
            await self._show(screen, self._edit)
        else:
            await self._show_anew(screen, reply)

    async def _show_anew(self, screen: Screen, reply: Reply) -> None:
        interaction, place = self._interaction, self._intent.place
        for_all = place.private or reply.audience == Audience.CHAT
        ephemeral = not (reply.page and for_all and may_show(screen, place, ephemeral=False))
        if screen.picture or screen.file:
            await self._think(ephemeral=ephemeral)
        send: Send = partial(self._send, ephemeral)
        follows_up = interaction.response.is_done()
        if self._thinking_privately is not None:
            # It was deferred for this very screen, or else as ephemeral.
            send, ephemeral, follows_up = self._edit, self._thinking_privately, False
            self._thinking_privately = None
        sent, pictured = await self._show(screen, send)
        if reply.on_ephemeral and ephemeral:
            name = message_id(interaction.channel_id, sent)
            follow_up = sent if follows_up else None
            self._transport.tokens.keep(name, interaction, follow_up).answered.set()
            await reply.on_ephemeral(Posted(place, name, pictured, ephemeral=True))

    async def _think(self, *, ephemeral: bool) -> None:
        if not self._interaction.response.is_done():
            async with self._transport.calls.calling():
                await self._interaction.response.defer(ephemeral=ephemeral, thinking=True)
            self._thinking_privately = ephemeral

    async def _show(self, screen: Screen, send: Send) -> tuple[int, bool]:
        """Returns the message's id, and whether it has the picture. Text goes where files fail."""
        screen = fitted(screen, self._transport.traits.sizes)
        image = await self._drawn(screen)
        files, transport = files_of(screen, image), self._transport
        try:
            async with transport.calls.calling(with_files=bool(files)):
                return await send(transport.parts_of(screen), files), bool(image)
        except DeliveryError as error:
            # An edit can safely be made twice; without it "thinking" would stay.
            is_edit = send == self._edit and self._interaction.response.is_done()
            hopeless = isinstance(error, Flooded | TokenExpired)
            if hopeless or not (files or is_edit or isinstance(error, EmojiRefused)):
                raise
        async with transport.calls.calling():
            sent = await send(transport.parts_of(screen), [])
        if screen.file:
            raise FileLeftOut
        return sent, False

    async def _drawn(self, screen: Screen) -> bytes | None:
        try:
            return await self._delivery.draw(screen.picture) if screen.picture else None
        except Exception:
            log.exception("a picture could not be drawn; sending its text alone")
            return None

    async def _edit(self, parts: dict[str, Any], files: list[discord.File]) -> int:
        interaction = self._interaction
        if interaction.response.is_done():
            return (await interaction.edit_original_response(attachments=files, **parts)).id
        await interaction.response.edit_message(attachments=files, **parts)
        return interaction.id

    async def _send(self, ephemeral: bool, parts: dict[str, Any], files: list[discord.File]) -> int:
        interaction, message = self._interaction, {**parts, "files": files, "ephemeral": ephemeral}
        if interaction.response.is_done():
            return (await interaction.followup.send(wait=True, **message)).id
        return (await interaction.response.send_message(**message)).message_id or interaction.id
