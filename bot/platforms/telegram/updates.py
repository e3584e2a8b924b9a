"""Telegram's updates into intents, and replies back."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import structlog
from telegram import Bot, CallbackQuery, Message, Update, User
from telegram.constants import ChatMemberStatus
from telegram.error import TelegramError

from bot.base.plain import shorten
from bot.chat.address import Address, Posted
from bot.chat.intents import (
    ADDED,
    NOTICE_LIMIT,
    TYPED_NUMBER,
    TYPED_TEXT,
    VOICE_NOTE,
    Audience,
    Intent,
    Reply,
    Sender,
)
from bot.chat.screen import Button, Screen, in_rows, lines
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.platforms.base import promptly
from bot.platforms.telegram.client import RawUpdate
from bot.platforms.telegram.markup import data_of_link, private_link
from bot.platforms.telegram.places import NAME, Places
from bot.platforms.telegram.rights import Rights

log = structlog.get_logger()

# Seconds. Telegram keeps a message for a day, and by then nobody wants what it asked for.
STALE_AFTER = 10 * 60

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_NUMBER = re.compile(r"[0-9]{1,2}")


class Updates:
    def __init__(
        self, bot: Bot, router: Router, services: Services, rights: Rights, now: Callable[[], float]
    ) -> None:
        self._bot = bot
        self._router = router
        self._services = services
        self._rights = rights
        self._now = now
        self._places = Places()

    async def receive(self, raw: RawUpdate) -> None:
        """Returns once the update's effect is on disk, so that it may be confirmed.

        It never raises, or Telegram would send that update again for ever.
        """
        try:
            # Parsing a pressed message's buttons would cost more than all the rest.
            raw.get("callback_query", {}).get("message", {}).pop("reply_markup", None)
            update = Update.de_json(raw, self._bot)
        except Exception as error:  # its text may quote the message
            log.warning("an update could not be read", cause=type(error).__name__)
            return
        try:
            await self._handle(update)
        except Exception:
            log.exception("an update could not be handled")

    async def _handle(self, update: Update) -> None:
        if update.callback_query:
            await self._pressed(update.callback_query)
        elif change := update.my_chat_member:
            if await self._rights.changed(change):
                place, number = Address(NAME, str(change.chat.id)), str(update.update_id)
                intent = Intent(number, place, _sender(change.from_user), ADDED)
                self._send_page(intent, await self._router.handle(intent))
        elif message := update.message:
            await self._written(message)

    async def _written(self, message: Message) -> None:
        if migration := _migration_of(message):
            await self.follow(*migration)
        elif message.forum_topic_closed and message.from_user:
            await self._rights.note_admin(str(message.chat.id), str(message.from_user.id))
        elif message.forum_topic_reopened:
            self._rights.regained(str(message.chat.id))
        elif intent := self._intent_of(message):
            stale = self._now() - message.date.timestamp() > STALE_AFTER
            # Whoever has just found the bot is better welcomed late than never.
            if stale and not (intent.command == "start" and intent.place.private):
                return
            self._rights.asked(intent)
            reply = await self._router.handle(intent)
            self._say(intent, reply)
            typed = Posted(intent.place, str(message.id))
            if reply.tidy and (tidied := self._services.delivery.message(NAME, typed)):
                tidied.remove()

    async def follow(self, old_id: int, new_id: int) -> None:
        await self._services.migrations.follow(NAME, str(old_id), str(new_id))

    def _intent_of(self, message: Message) -> Intent | None:
        place = self._places.of(message)
        # Anonymous admins and channels all write as one false user.
        user = None if message.sender_chat else message.from_user
        intent = Intent(
            f"{message.chat.id}:{message.message_id}",
            place,
            _sender(user) if user else None,
            mentioned=_mentioned(message),
            replied_to=str(message.reply_to_message.id) if message.reply_to_message else "",
            can_post=self._rights.can_post(place),
            why_no_post="telegram-cannot-post",
            is_admin=partial(self._is_admin, place, user),
        )
        command = _COMMAND.fullmatch(message.text or "")
        if message.forward_origin:
            return None
        if command is None:
            return _without_command(intent, message) if place.private else None
        name, addressee, argument = command[1].lower(), command[2], command[3] or ""
        if addressee and addressee.lower() != self._bot.username.lower():
            return None
        if not (addressee or place.private or self._router.knows(name)):
            return None  # another bot's
        if name == "start" and argument and place.private:
            return replace(intent, data=data_of_link(argument))
        if name == "start" and argument:  # sent by the link that adds the bot: one hello is enough
            return replace(intent, command=ADDED)
        return replace(intent, command=name, argument=argument)

    async def _pressed(self, query: CallbackQuery) -> None:
        message = query.message
        if message is None:
            return  # only inline mode has these, and the bot does not use it
        place = self._places.of(message)
        has_picture = isinstance(message, Message) and bool(message.photo)
        intent = Intent(
            query.id,
            place,
            _sender(query.from_user),
            data=query.data or "",
            pressed=Posted(place, str(message.message_id), has_picture),
            can_post=self._rights.can_post(place),
            why_no_post="telegram-cannot-post",
            is_admin=partial(self._is_admin, place, query.from_user),
        )
        self._rights.asked(intent)
        handling = asyncio.ensure_future(self._router.handle(intent))
        prompt = await promptly(handling)
        self._services.clock.spawn(self._answer(query, prompt or Reply()))
        reply = await handling
        self._send_page(intent, reply)
        if prompt is None and reply.notice:
            private = Address(NAME, str(query.from_user.id), private=True)
            self._services.delivery.send(private, Screen(lines(*reply.notice.split("\n"))))

    async def _answer(self, query: CallbackQuery, reply: Reply) -> None:
        # If it is too old, or lost, the move stands all the same.
        with suppress(TelegramError):
            if reply.go_private:
                await self._bot.answer_callback_query(query.id, url=self._link(reply))
            else:
                text = shorten(reply.toast or reply.notice, NOTICE_LIMIT) or None
                alert = bool(text) and not reply.toast
                await self._bot.answer_callback_query(query.id, text, alert or None)

    def _say(self, intent: Intent, reply: Reply) -> None:
        """Answers a command. Toasts are left out: a group's messages are too few to spend."""
        self._send_page(intent, reply)
        way = [Button(reply.go_private_label, url=self._link(reply))] if reply.go_private else []
        if text := lines(*reply.notice.split("\n"), reply.go_private_text):
            self._services.delivery.send(intent.place, Screen(text, in_rows(way)))

    def _send_page(self, intent: Intent, reply: Reply) -> None:
        if reply.page and (intent.place.private or reply.audience != Audience.PRIVATE):
            replacing = intent.pressed if reply.replace else None
            self._services.delivery.send(intent.place, reply.page, replacing)

    def _link(self, reply: Reply) -> str:
        assert reply.go_private
        return private_link(self._bot.username, reply.go_private)

    async def _is_admin(self, place: Address, user: User | None) -> bool:
        if place.private or user is None:
            return False
        try:
            member = await self._bot.get_chat_member(int(place.chat), user.id)
        except TelegramError:
            return False
        return member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)


def _migration_of(message: Message) -> tuple[int, int] | None:
    """The old and new ids of a group that has become a supergroup. Both chats are told."""
    if message.migrate_to_chat_id:
        return message.chat.id, message.migrate_to_chat_id
    if message.migrate_from_chat_id:
        return message.migrate_from_chat_id, message.chat.id
    return None


def _without_command(intent: Intent, message: Message) -> Intent | None:
    text = (message.text or "").strip()
    if message.voice:
        return replace(intent, command=VOICE_NOTE, argument=message.voice.file_id)
    if _NUMBER.fullmatch(text):
        return replace(intent, command=TYPED_NUMBER, argument=str(int(text)))
    return replace(intent, command=TYPED_TEXT, argument=text) if text else None


def _sender(user: User) -> Sender:
    return Sender(str(user.id), user.full_name, user.language_code or "", user.username or "")


def _mentioned(message: Message) -> str:
    users = [entity.user for entity in message.entities]
    replied = message.reply_to_message
    # What opens a topic or a post's comments is no person's message, whoever it seems to be from.
    if replied and not (replied.forum_topic_created or replied.sender_chat):
        users.append(replied.from_user)
    return next((str(user.id) for user in users if user and not user.is_bot), "")
