"""How a page proves who is at it: a pass, bought with a personal link or Telegram's word."""

import secrets
from collections import OrderedDict
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from bot.base.errors import Refusal
from bot.chat.intents import Sender
from bot.handlers.services import Services
from bot.people.directory import GUESTS, Person
from bot.people.names import chosen_name
from bot.platforms.web import mini_app
from bot.platforms.web.messages import Hello
from bot.tables.timing import HOURS, MINUTES
from bot.upkeep.retention import KEPT_FOR
from storage.errors import StorageError
from storage.passes import PassRow, PassStore

LINK_LASTS = 5 * MINUTES
PASSES_A_PERSON = 10
AN_EVENING = 6 * HOURS


class Holder(NamedTuple):
    person: Person
    secret: str
    lasts: bool = True  # Telegram's web view may be shared by several accounts, so it keeps none


class Passes:
    def __init__(self, services: Services, telegram_token: str) -> None:
        self._services = services
        self._telegram_token = telegram_token
        self._links: OrderedDict[str, tuple[Person, float]] = OrderedDict()  # with its expiry
        self._read_ahead: dict[str, PassRow] = {}

    async def read_ahead(self) -> set[int]:
        """Reads at once the passes that are likely to be shown after a restart, and says whose."""
        since = self._services.clock.now() - AN_EVENING
        database = self._services.database
        self._read_ahead = await database.read(lambda tx: PassStore(tx).of_people_in_play(since))
        return {row.person for row in self._read_ahead.values()}

    def forget_read_ahead(self) -> None:
        self._read_ahead = {}

    def link_key(self, person: Person) -> str:
        """For a personal link, which works once. A newer one ends it, and so does a restart."""
        now = self._services.clock.ticks()
        for key, (owner, expiry) in list(self._links.items()):
            if owner is person or expiry < now:
                del self._links[key]
        key = secrets.token_urlsafe(18)
        self._links[key] = person, now + LINK_LASTS
        return key

    async def holders(self, hello: Hello, vouched_for: Sender | None) -> list[Holder]:
        """Everyone whom this page may be, the likeliest first."""
        person, expiry = self._links.pop(hello.key, (None, 0))
        if person and not person.erased and self._services.clock.ticks() <= expiry:
            return [Holder(person, await self._issue(person))]
        if vouched_for:
            person = await self._services.directory.meet("telegram", vouched_for)
            return [Holder(person, await self._issue(person), lasts=False)]
        return [holder for secret in hello.passes if (holder := await self._holder_of(secret))]

    def from_telegram(self, hello: Hello) -> tuple[Sender, str] | None:
        if not (hello.init_data and self._telegram_token):
            return None
        return mini_app.verified(hello.init_data, self._telegram_token, self._services.clock.now())

    async def new_guest(self, typed: str, language: str, unnamed: str) -> Holder:
        name = chosen_name(typed) if typed.strip() else unnamed
        if not name:
            raise Refusal("settings-name-blank")
        sender = Sender(secrets.token_hex(12), name, language)
        person = await self._services.directory.meet(GUESTS, sender)
        return Holder(person, await self._issue(person))

    async def _issue(self, person: Person) -> str:
        secret, now = secrets.token_urlsafe(24), self._services.clock.now()
        await self._services.database.write(
            lambda tx: PassStore(tx).add(_digest(secret), person.id, now, PASSES_A_PERSON)
        )
        return secret

    async def _holder_of(self, secret: str) -> Holder | None:
        database, digest, now = self._services.database, _digest(secret), self._services.clock.now()
        found = self._read_ahead.get(digest)
        found = found or await database.read(lambda tx: PassStore(tx).find(digest))
        if found is None or now - found.used_at > KEPT_FOR:
            return None
        if now - found.used_at > 1 * HOURS:
            with suppress(StorageError):  # the next visit notes it
                await database.write(lambda tx: PassStore(tx).note_use(digest, now))
        person = (await self._services.directory.people([found.person]))[found.person]
        return None if person.erased else Holder(person, secret, lasts=person.is_guest)


def _digest(secret: str) -> str:
    """Only this is stored, so a copy of the database opens nobody's seat."""
    return sha256(secret.encode()).hexdigest()
