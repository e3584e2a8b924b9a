"""Takes each interaction to the router, and sees that it is answered in time, and truly."""

import asyncio
from collections.abc import Awaitable

import discord
import structlog

from bot.chat.intents import Form, Intent, Reply
from bot.delivery.transport import DeliveryError
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.platforms.base import promptly
from bot.platforms.discord.answer import Answer, FileLeftOut
from bot.platforms.discord.forms import modal_of
from bot.platforms.discord.intents import intent_of, minding_threads
from bot.platforms.discord.transport import NAME, DiscordTransport

log = structlog.get_logger()

_HANDLED = (
    discord.InteractionType.application_command,
    discord.InteractionType.component,
    discord.InteractionType.modal_submit,
)
POST_AWAITED_FOR = 30


class Interactions:
    def __init__(self, router: Router, services: Services, transport: DiscordTransport) -> None:
        self._router = router
        self._services = services
        self._transport = transport

    async def handle(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _HANDLED:
            return
        intent, transport = intent_of(interaction), self._transport
        if intent.place.private and interaction.channel_id:
            transport.knows_dm(intent.place.chat, interaction.channel_id)
        pressed, token = intent.pressed, None
        if pressed and (pressed.ephemeral or intent.place.private):
            token = transport.tokens.keep(pressed.id, interaction)
        answer = Answer(interaction, intent, transport, self._services.delivery)
        arrival = transport.arrivals.next_at(intent.place)
        handling = asyncio.ensure_future(self._route(interaction, intent))
        try:
            early = await promptly(handling)
            if early and early.form:  # Discord takes one only as the first answer
                arrival.cancel()
                if pressed and token:  # a token that opened a form edits no message
                    transport.tokens.drop(pressed.id, token)
                await _logged(self._ask(interaction, early.form))
                return
            if early and early.page and early.replace:
                arrival.cancel()
                await self._give(answer, intent, early)  # before the token edits anything
                return
            if early is None or early.posts or token:
                await _logged(answer.defer())
        finally:
            if token:
                token.answered.set()
        reply = await handling  # the move stands even if it cannot be answered
        if reply.posts:
            self._answer_on(arrival, answer, intent, reply)
        else:
            arrival.cancel()
            await self._give(answer, intent, reply)

    async def _ask(self, interaction: discord.Interaction, form: Form) -> None:
        async with self._transport.calls.calling():
            await interaction.response.send_modal(modal_of(form))

    async def _route(self, interaction: discord.Interaction, intent: Intent) -> Reply:
        return await self._router.handle(await minding_threads(interaction, intent))

    def _answer_on(
        self, arrival: asyncio.Future[bool], answer: Answer, intent: Intent, reply: Reply
    ) -> None:
        """Holds back a reply that tells of a post until the post is there."""
        clock = self._services.clock
        patience = clock.call_later(POST_AWAITED_FOR, arrival.cancel)

        async def conclude() -> None:
            patience.cancel()
            if not arrival.cancelled() and arrival.result():
                await self._give(answer, intent, reply)
            elif not arrival.cancelled():
                private = intent.place.private
                await self._tell(answer, intent, "discord-dm-refused" if private else "cannot-post")
            elif intent.command:
                await self._tell(answer, intent, "discord-post-delayed")

        if arrival.done():
            clock.spawn(conclude())
        else:
            arrival.add_done_callback(lambda _: clock.spawn(conclude()))

    async def _give(self, answer: Answer, intent: Intent, reply: Reply) -> None:
        if isinstance(await _logged(answer.give(reply)), FileLeftOut):
            await self._tell(answer, intent, "discord-file-refused")

    async def _tell(self, answer: Answer, intent: Intent, key: str) -> None:
        assert intent.sender
        person = await self._services.directory.meet(NAME, intent.sender)
        await _logged(answer.give(Reply(notice=person.words(key))))


async def _logged(answering: Awaitable[None]) -> DeliveryError | None:
    try:
        await answering
    except DeliveryError as error:
        log.warning("an interaction could not be answered", cause=repr(error))
        return error
    return None
