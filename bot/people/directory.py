"""The people and chats that the bot knows, with their settings."""

import asyncio
from collections import deque
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from bot.base.plain import is_blank, isolated, plain, skeleton
from bot.base.signals import Signal
from bot.base.words import Words, language_of
from bot.chat.address import Address
from bot.chat.intents import Sender
from bot.chat.scene import Deck
from bot.people.names import shown
from bot.people.zones import zone_of
from storage.database import Database
from storage.people import ChatRow, ChatStore, PersonRow, PersonStore
from storage.standings import StandingStore
from storage.store import Transaction

GUESTS = "web"  # the platform of people who have only the live table
NAME_LIMIT = 64
KEPT_IN_MEMORY = 10_000  # people and chats; a live table of four asks for nine


@dataclass(frozen=True)
class Preferences:
    nickname: str = ""
    language: str = ""  # empty: the client's
    deck: Deck = "italian"
    pictures: bool = True
    confirm: bool = False  # the first press lifts a card, the second plays it
    signs: bool = True
    hidden: bool = False  # from the overall leaderboard
    muted: bool = False  # table talk
    time_zone: str = ""  # empty: the likely one for their language
    watching: tuple[int, ...] = ()  # the chats that list them among their `watchers`


@dataclass(frozen=True)
class ChatPreferences:
    language: str = ""
    deck: Deck = "italian"
    pictures: bool = True
    setups: Mapping[str, Mapping[str, bool | int | str]] = field(default_factory=dict)  # by game
    last_competition: Mapping[str, bool | int | str] = field(default_factory=dict)  # its choices
    greeted: bool = False
    left_at: float = 0.0  # when the bot was removed from it; 0 while it is there
    time_zone: str = ""
    topic: str = ""  # the only one in which tables open; empty: any
    watchers: tuple[int, ...] = ()  # people to mention when a table opens
    called_at: float = 0.0  # when they last were


@dataclass(eq=False)
class Person:
    id: int
    platform: str
    user_id: str | None  # None once erased
    name: str
    username: str
    language: str
    reachable: bool  # the last word was that private messages arrive
    preferences: Preferences

    @property
    def full_name(self) -> str:
        return shown(self.preferences.nickname, self.name)

    @property
    def display_name(self) -> str:
        """For a sentence that names nobody else. Several together go through `told_apart`."""
        return isolated(self.full_name)

    @property
    def is_guest(self) -> bool:
        return self.platform == GUESTS

    @property
    def erased(self) -> bool:
        return self.user_id is None

    @property
    def words(self) -> Words:
        return Words(language_of(self.preferences.language or self.language))

    @property
    def zone(self) -> ZoneInfo:
        return zone_of(self.preferences.time_zone, self.preferences.language, self.language)

    @property
    def address(self) -> Address:
        return Address(self.platform, self.user_id or "", private=True)


@dataclass(eq=False)
class Chat:
    """A Discord server, a Telegram group, or a private chat."""

    id: int
    platform: str
    chat_id: str
    language: str
    preferences: ChatPreferences
    # For what must happen once here, though two requests ask for it at the same moment.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock, init=False, repr=False)

    @property
    def words(self) -> Words:
        return Words(language_of(self.preferences.language or self.language))

    @property
    def zone(self) -> ZoneInfo:
        return zone_of(self.preferences.time_zone, self.preferences.language, self.language)


_SHOWN_AT_TABLES = {"nickname", "language", "deck", "pictures", "confirm", "signs", "muted"}
_PREFERENCES = TypeAdapter(Preferences)
_CHAT_PREFERENCES = TypeAdapter(ChatPreferences)


class Directory:
    """Hands out one object for each person and chat, so that a change shows at every table."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._people: WeakValueDictionary[int, Person] = WeakValueDictionary()
        self._accounts: WeakValueDictionary[tuple[str, str | None], Person] = WeakValueDictionary()
        self._chats: WeakValueDictionary[int, Chat] = WeakValueDictionary()
        self._places: WeakValueDictionary[tuple[str, str], Chat] = WeakValueDictionary()
        self._recent: deque[Person | Chat] = deque(maxlen=KEPT_IN_MEMORY)
        # A setting that shows on a table's screens has changed.
        self.person_restyled: Signal[[Person]] = Signal()
        self.chat_restyled: Signal[[Chat]] = Signal()

    async def meet(self, platform: str, sender: Sender) -> Person:
        """The person behind an account, added if new."""
        person = self._accounts.get((platform, sender.user_id))
        if person and person.user_id == sender.user_id:
            return person

        def add(tx: Transaction) -> PersonRow:
            store, name = PersonStore(tx), name_of(sender)
            row = store.find_or_add(
                platform, sender.user_id, name, sender.username, sender.language
            )
            store.set_aliases(row.id, aliases_of(row))
            return row

        row = await self._database.read(
            lambda tx: PersonStore(tx).find(platform, sender.user_id)
        ) or await self._database.write(add)
        return self._person(row)

    async def find(self, platform: str, user_id: str) -> Person | None:
        row = await self._database.read(lambda tx: PersonStore(tx).find(platform, user_id))
        return self._person(row) if row else None

    async def people(self, ids: Collection[int]) -> dict[int, Person]:
        found = {id: person for id in ids if (person := self._people.get(id))}
        if missing := set(ids) - found.keys():
            rows = await self._database.read(lambda tx: PersonStore(tx).get(missing))
            found |= {row.id: self._person(row) for row in rows}
        return found

    async def update(self, person: Person, **columns: Any) -> None:
        """Stores those of the person's own fields that differ."""
        changed = {name: new for name, new in columns.items() if getattr(person, name) != new}
        if not changed:
            return
        stored = {n: asdict(new) if n == "preferences" else new for n, new in changed.items()}

        def write(tx: Transaction) -> bool:
            row = PersonStore(tx).update(person.id, **stored)
            if row and changed.keys() & {"name", "username", "preferences"}:
                PersonStore(tx).set_aliases(row.id, aliases_of(row))
            if row and "preferences" in changed:
                StandingStore(tx).set_hidden(row.id, row.preferences["hidden"])
            return row is not None

        if await self._database.write(write):
            for name, new in changed.items():
                setattr(person, name, new)

    def forget(self, person: Person) -> None:
        """Drops from memory what has just been erased on disk."""
        self._accounts.pop((person.platform, person.user_id), None)
        if private := self._places.pop((person.platform, person.address.chat), None):
            private.chat_id = ""
        person.user_id, person.reachable, person.preferences = None, False, Preferences()
        person.name = person.username = person.language = ""

    async def prefer(self, person: Person, **changes: Any) -> None:
        await self.update(person, preferences=replace(person.preferences, **changes))
        if changes.keys() & _SHOWN_AT_TABLES:
            self.person_restyled.send(person)

    async def chat_at(self, place: Address, language: str) -> Chat:
        """The chat that holds `place`; one with no language yet takes `language`."""
        chat = self._places.get((place.platform, place.chat))
        if not (chat and chat.chat_id == place.chat):
            row = await self._database.read(
                lambda tx: ChatStore(tx).find(place.platform, place.chat)
            ) or await self._database.write(
                lambda tx: ChatStore(tx).find_or_add(place.platform, place.chat, language)
            )
            chat = self._chat(row)
        if language and not chat.language:  # it was greeted before anybody had spoken
            await self._database.write(lambda tx: ChatStore(tx).update(chat.id, language=language))
            chat.language = language
        return chat

    async def chat(self, id: int) -> Chat:
        return self._chats.get(id) or self._chat(
            await self._database.read(lambda tx: ChatStore(tx).get(id))
        )

    async def chats(self, ids: Collection[int]) -> list[Chat]:
        rows = await self._database.read(lambda tx: ChatStore(tx).those_kept(ids))
        return [self._chat(row) for row in rows]

    async def prefer_in(self, chat: Chat, **changes: Any) -> None:
        preferences = replace(chat.preferences, **changes)
        if preferences != chat.preferences:
            stored = asdict(preferences)
            await self._database.write(lambda tx: ChatStore(tx).update(chat.id, preferences=stored))
            chat.preferences = preferences
            if changes.keys() & _SHOWN_AT_TABLES:
                self.chat_restyled.send(chat)

    def _person(self, row: PersonRow) -> Person:
        fresh = Person(*row[:-1], _PREFERENCES.validate_python(row.preferences))
        person = self._people.setdefault(row.id, fresh)
        self._accounts[row.platform, row.user_id] = person
        self._recent.append(person)
        return person

    def _chat(self, row: ChatRow) -> Chat:
        fresh = Chat(*row[:-1], _CHAT_PREFERENCES.validate_python(row.preferences))
        chat = self._chats.setdefault(row.id, fresh)
        self._places[row.platform, row.chat_id] = chat
        self._recent.append(chat)
        return chat


def zone_of_row(row: PersonRow | ChatRow) -> ZoneInfo:
    chosen = row.preferences
    return zone_of(chosen.get("time_zone", ""), chosen.get("language", ""), row.language)


def alias(typed: str) -> str:
    """A name as it is looked up. One made only of emoji has no skeleton, and stands for itself."""
    return skeleton(typed) or plain(typed, NAME_LIMIT)


def handle_alias(platform: str, username: str) -> str:
    return f"{platform}@{username.casefold()}"


def aliases_of(row: PersonRow) -> set[str]:
    """The name that tables show, each word of it, and the username. Never a name that they hide."""
    name = row.preferences.get("nickname") or row.name
    handles = {handle_alias(row.platform, row.username)} if row.username else set()
    return ({alias(name), *map(skeleton, name.split())} | handles) - {""}


def name_of(sender: Sender) -> str:
    names = (plain(name, NAME_LIMIT) for name in (sender.name, sender.username))
    return next((name for name in names if not is_blank(name)), "?")
