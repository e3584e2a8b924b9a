"""People who have asked to be told when a table opens in their chat.

They are named in the chat itself, so the platform decides who is still a member, and nobody needs
a private chat with the bot.
"""

from contextlib import suppress
from functools import partial

from bot.base.errors import Refusal
from bot.features.evening.screens import table_opened
from bot.handlers.services import Services
from bot.people.directory import Chat, Person
from bot.tables.table import Phase
from bot.tables.timing import HOURS
from storage.errors import StorageError
from storage.people import ChatStore
from storage.store import Transaction

WATCHERS_A_CHAT = 20
CALLS_APART = 3 * HOURS
CALL_AFTER = 30  # seconds: a table that starts or fills at once needs nobody
NAMES_A_MESSAGE = 5  # Telegram is said to notify no more of one message's mentions


class Watchers:
    def __init__(self, services: Services) -> None:
        self._tables = services.tables
        self._directory = services.directory
        self._presenter = services.presenter
        self._delivery = services.delivery
        self._database = services.database
        self._clock = services.clock

    async def choose(self, chat: Chat, person: Person, *, told: bool) -> None:
        async with chat.lock:
            others = tuple(p for p in chat.preferences.watchers if p != person.id)
            if told and len(others) >= WATCHERS_A_CHAT:
                raise Refusal("watch-full", limit=WATCHERS_A_CHAT)
            # Their own note is for /forgetme, so it comes first and goes last.
            elsewhere = tuple(id for id in person.preferences.watching if id != chat.id)
            if told:
                await self._directory.prefer(person, watching=(*elsewhere, chat.id))
            await self._directory.prefer_in(chat, watchers=others + (person.id,) * told)
            if not told:
                await self._directory.prefer(person, watching=elsewhere)

    async def forget(self, person: Person) -> None:
        for id in person.preferences.watching:
            if await self._database.read(partial(_is_kept, id)):
                await self.choose(await self._directory.chat(id), person, told=False)

    def opened(self, code: str, chat: Chat) -> None:
        if chat.preferences.watchers:
            self._clock.later(CALL_AFTER, lambda: self._call(code, chat))

    async def _call(self, code: str, chat: Chat) -> None:
        with suppress(Refusal, StorageError):
            async with self._tables.hold(code) as live:
                table, context = live.table, self._presenter.views.context(live, None)
            has_room = len(table.seated) < len(table.seats) and not table.locked
            if not (table.phase == Phase.LOBBY and table.board and has_room):
                return
            wanted = [p for p in chat.preferences.watchers if p not in table.people + table.removed]
            people = [p for p in (await self._directory.people(wanted)).values() if p.user_id]
            if people and await self._may_call(chat):
                for start in range(0, len(people), NAMES_A_MESSAGE):
                    named = people[start : start + NAMES_A_MESSAGE]
                    self._delivery.send(table.board, table_opened(context, named))

    async def _may_call(self, chat: Chat) -> bool:
        async with chat.lock:
            now = self._clock.now()
            if abs(now - chat.preferences.called_at) < CALLS_APART:
                return False
            await self._directory.prefer_in(chat, called_at=now)
            return True


def _is_kept(chat: int, tx: Transaction) -> bool:
    return ChatStore(tx).get_if_kept(chat) is not None
