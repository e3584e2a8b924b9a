"""How a module declares its commands and buttons."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Concatenate, ParamSpec, TypeVar
from unicodedata import combining, normalize
from zoneinfo import ZoneInfo

from bot.base.words import LANGUAGES, Words
from bot.chat.address import Address
from bot.chat.intents import Intent, Reply
from bot.chat.press import Press
from bot.handlers.services import Services
from bot.people.directory import Chat, Person
from bot.play.live import LiveTable
from bot.play.receipts import receipt_of
from bot.screens.games import games_for
from bot.tables.setup import Value
from bot.tables.table import Table


def home_of(intent: Intent, person: Person) -> Address:
    """The chat that a request belongs to. A page is a window on its person's private chat."""
    return person.address if intent.holder else intent.place


@dataclass(frozen=True)
class Request:
    services: Services
    intent: Intent
    person: Person
    chat: Chat

    @property
    def words(self) -> Words:
        """For what only the asker reads."""
        return self.person.words

    @property
    def chat_words(self) -> Words:
        """For what everyone in this place reads: the asker's, unless an admin has chosen one."""
        chosen = self.chat.preferences.language and not self.intent.place.private
        return self.chat.words if chosen else self.words

    @property
    def chat_zone(self) -> ZoneInfo:
        return self.person.zone if self.intent.place.private else self.chat.zone

    @property
    def receipt(self) -> str:
        return receipt_of(self.intent)

    async def commit(self, live: LiveTable, table: Table) -> None:
        """Changes a table, and only once however often the platform delivers this request."""
        await self.services.tables.commit(live, table, receipt=self.receipt)
        self.services.presenter.acted(live, self.person)

    async def press(self, press: Press) -> Reply:
        """Does what a button would."""
        return await self.services.routes.press(self, press)

    def offering_private(self, reply: Reply, press: Press, key: str = "go-private") -> Reply:
        """Adds the way to the private chat, unless this is it."""
        if self.intent.place.private:
            return reply
        return replace(
            reply,
            go_private=press,
            go_private_text=self.words(key, name=self.person.display_name),
            go_private_label=self.words("button-go-private"),
        )


Handler = Callable[..., Awaitable[Reply]]
Interceptor = Callable[..., Awaitable[Reply | None]]
H = TypeVar("H", bound=Handler)
First = TypeVar("First", bound=Interceptor)
P = ParamSpec("P")
PressHandler = Callable[Concatenate[Request, P], Awaitable[Reply]]


@dataclass(frozen=True)
class Command:
    """Described by the messages `command-NAME` and `argument-NAME`.

    `command-NAME-name` gives its names in a language, the one for menus first.
    """

    name: str
    handler: Handler  # takes the request, and the argument if it has one ("" when left out)
    argument: str = ""
    choices: tuple[str, ...] = ()
    order: int = 50  # its place in menus, and its section of /help; 0 keeps it out of them
    # Whether it is among the ten of each of Telegram's menus. It works everywhere either way.
    in_groups: bool = False
    in_private: bool = False
    synonyms: Mapping[str, str] = field(default_factory=dict)  # other words for its choices

    def names_in(self, words: Words) -> list[str]:
        key = f"command-{self.name}-name"
        return words(key).split() if words.knows(key) else [self.name]

    def name_in(self, words: Words) -> str:
        return self.names_in(words)[0]

    def choices_in(self, words: Words) -> list[str]:
        """What may follow it. A set of rules goes by this language's name for it."""
        sizes = [word for word, choice in self.synonyms.items() if choice.isdigit()]
        keys = {choice: f"value-rules-{choice}" for choice in self.choices}
        return [words(key).lower() if words.knows(key) else c for c, key in keys.items()] + sizes

    @property
    def names(self) -> set[str]:
        """All that it answers to, whatever the asker's language."""
        return {self.name}.union(*(self.names_in(Words(language)) for language in LANGUAGES))


def in_order_for(words: Words, commands: Sequence[Command]) -> list[Command]:
    """The games that this language leads with come first."""
    games = games_for(words)
    return sorted(commands, key=lambda c: games.index(c.name) if c.name in games else len(games))


@dataclass(frozen=True)
class Verb:
    handler: Handler  # takes the request, then the press's fields
    kind: type[Press]
    # Anyone can write a link, so only a press that needs no second thought may be one.
    linkable: bool
    # For a button of this verb that cannot be read: from its first field, the press that draws
    # its page as it is today. A table's own messages need none.
    redraw: Callable[[str], Press] | None


@dataclass
class Routes:
    commands: dict[str, Command] = field(default_factory=dict)
    verbs: dict[str, Verb] = field(default_factory=dict)
    interceptors: list[tuple[str | type[Press], Interceptor]] = field(default_factory=list)

    def include(self, other: "Routes") -> None:
        assert not self.commands.keys() & other.commands.keys()
        assert not self.verbs.keys() & other.verbs.keys()
        self.commands |= other.commands
        self.verbs |= other.verbs
        self.interceptors += other.interceptors

    @property
    def listed(self) -> list[Command]:
        listed = (command for command in self.commands.values() if command.order)
        return sorted(listed, key=lambda command: command.order)

    def named(self, typed: str) -> Command | None:
        """The command with this name in any language, typed with or without its accents."""
        name = "".join(c for c in normalize("NFKD", typed.lower()) if not combining(c))
        return self.commands.get(name) or next(
            (command for command in self.commands.values() if name in command.names), None
        )

    def command(
        self,
        name: str,
        argument: str = "",
        choices: tuple[str, ...] = (),
        order: int = 50,
        *,
        in_groups: bool = False,
        in_private: bool = False,
        synonyms: Mapping[str, str] | None = None,
    ) -> Callable[[H], H]:
        def register(handler: H) -> H:
            self.commands[name] = Command(
                name, handler, argument, choices, order, in_groups, in_private, synonyms or {}
            )
            return handler

        return register

    def button(
        self,
        kind: Callable[P, Press],
        *,
        linkable: bool = False,
        redraw: Callable[[str], Press] | None = None,
    ) -> Callable[[PressHandler[P]], PressHandler[P]]:
        """mypy holds the handler's parameters to the fields of `kind`."""
        assert isinstance(kind, type) and issubclass(kind, Press)

        def register(handler: PressHandler[P]) -> PressHandler[P]:
            assert kind.verb not in self.verbs, kind.verb
            self.verbs[kind.verb] = Verb(handler, kind, linkable, redraw)
            return handler

        return register

    def before(self, target: str | type[Press]) -> Callable[[First], First]:
        """Lets a feature see a command or a press first. With None it passes the request on."""

        def register(interceptor: First) -> First:
            self.interceptors.append((target, interceptor))
            return interceptor

        return register

    async def press(self, request: Request, press: Press) -> Reply:
        reply = await self._intercepted(type(press), request, press.values)
        return reply or await self.verbs[press.verb].handler(request, *press.values)

    async def run(self, request: Request, command: Command, argument: str) -> Reply:
        arguments = [argument] * bool(command.argument)
        reply = await self._intercepted(command.name, request, arguments)
        return reply or await command.handler(request, *arguments)

    async def _intercepted(
        self, wanted: str | type[Press], request: Request, values: Sequence[Value]
    ) -> Reply | None:
        for target, interceptor in self.interceptors:
            if target == wanted and (reply := await interceptor(request, *values)):
                return reply
        return None
