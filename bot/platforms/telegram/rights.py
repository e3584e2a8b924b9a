"""Follows where the bot may write, and tells whoever asks in a group where it may not."""

import math
from collections.abc import Callable

from telegram import ChatMember, ChatMemberRestricted, ChatMemberUpdated
from telegram.constants import ChatType

from bot.chat.address import Address
from bot.chat.intents import Intent
from bot.chat.screen import Screen, lines
from bot.delivery.connections import Connection
from bot.handlers.services import Services
from bot.platforms.telegram.places import NAME
from bot.tables import seating

# Seconds for which a refused post is taken for the answer to the last request in that place.
ANSWERED_WITHIN = 60


class Rights:
    def __init__(
        self, services: Services, connection: Connection, now: Callable[[], float]
    ) -> None:
        self._services = services
        self._connection = connection
        self._now = now
        self._muted_until: dict[str, float] = {}  # by chat
        self._askers: dict[Address, tuple[str, float]] = {}  # who and when, the oldest first

    def can_post(self, place: Address) -> bool:
        """As far as is known. Telegram tells only of rights that are the bot's own."""
        return self._muted_until.get(place.chat, 0) <= self._now()

    async def changed(self, change: ChatMemberUpdated) -> bool:
        """Returns whether the bot has just come into a group where it may say hello."""
        chat, member = str(change.chat.id), change.new_chat_member
        self._muted_until.pop(chat, None)
        if change.chat.type != ChatType.PRIVATE:
            await self.note_admin(chat, str(change.from_user.id))
        if change.chat.type == ChatType.PRIVATE:
            await self._blocked_or_not(chat, reachable=_is_in(member))
        elif not _is_in(member):
            self._connection.removed_from(chat)
        elif isinstance(member, ChatMemberRestricted) and not member.can_send_messages:
            self._muted_until[chat] = member.until_date.timestamp() or math.inf
        else:
            self.regained(chat)
            return change.chat.type != ChatType.CHANNEL and not _is_in(change.old_chat_member)
        return False

    def regained(self, chat: str) -> None:
        self._connection.sign_of_life(chat)

    async def note_admin(self, chat: str, user_id: str) -> None:
        """A player who silences the bot in a chat must not stop their own clock by it."""
        tables = self._services.tables
        if (person := await self._services.directory.find(NAME, user_id)) is None:
            return
        for found in await tables.open_for(person.id):
            if (board := found.table.board) and (board.platform, board.chat) == (NAME, chat):
                async with tables.hold(found.code) as live:
                    await tables.commit(live, seating.note_admin(live.table, person.id))

    async def _blocked_or_not(self, chat: str, *, reachable: bool) -> None:
        directory = self._services.directory
        if person := await directory.find(NAME, chat):
            await directory.update(person, reachable=reachable)
        if reachable:
            self.regained(chat)

    def asked(self, intent: Intent) -> None:
        if intent.sender and not intent.place.private:
            askers, now = self._askers, self._services.clock.ticks()
            askers.pop(intent.place, None)
            askers[intent.place] = intent.sender.user_id, now
            while askers[oldest := next(iter(askers))][1] < now - ANSWERED_WITHIN:
                del askers[oldest]

    def post_refused(self, place: Address, reason: str) -> None:
        """The group cannot be told why, so whoever was waiting there is, in private."""
        user_id, asked_at = self._askers.pop(place, ("", -math.inf))
        if asked_at >= self._services.clock.ticks() - ANSWERED_WITHIN:
            self._services.clock.spawn(self._explain(user_id, reason))

    async def _explain(self, user_id: str, reason: str) -> None:
        if person := await self._services.directory.find(NAME, user_id):
            closed = "topic_closed" in reason.lower()
            said = person.words("telegram-topic-closed" if closed else "telegram-cannot-post")
            self._services.delivery.send(person.address, Screen(lines(said)))


def _is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
