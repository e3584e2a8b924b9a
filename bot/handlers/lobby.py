"""Opening a table, and starting it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import product
from string import digits

from bot.base.errors import Refusal
from bot.base.words import LANGUAGES, Words
from bot.chat.intents import Reply
from bot.chat.screen import Screen, lines
from bot.handlers import routes
from bot.handlers.common import (
    context_for,
    keep_pressed_hand,
    require_host,
    require_room,
    with_way_to_hand,
)
from bot.handlers.declaring import Request, home_of
from bot.people.directory import Chat
from bot.screens import presses
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.lobby import start_without_page
from bot.screens.lobby_notices import KeepOpen
from bot.tables import seating, waiting
from bot.tables.setup import Setup, fitted, new_table, setup_of
from bot.tables.table import Table
from bot.tables.timing import SLOW_CLOCKS
from engine.games import GAMES

TWO_PAIRS = 4


async def open_table(command: str, request: Request, choice: str) -> Reply:
    """`choice` is a number of players, a named set of rules, or both."""
    games = COMMANDS[command]
    size = next((int(word) for word in choice.split() if word.isdigit()), None)
    game = games[size] if size else command
    rules = SCREENS[game].rule_sets.get(choice.strip(digits + " "), {})
    code = await open_lobby(request, game, rules, size)
    return Reply(toast=request.words("table-opened", code=code), posts=True)


async def open_lobby(request: Request, game: str, rules: Setup, size: int | None) -> str:
    """With no size given, a group gets room for two pairs, and may then turn out to need less."""
    sizes = GAMES[game].sizes
    in_group = not home_of(request.intent, request.person).private
    roomy = size is None and in_group and TWO_PAIRS in sizes[1:]
    size = TWO_PAIRS if roomy else size or sizes[0]
    table = draft_table(request, game, {**rules, "players": size})
    return await create_table(request, replace(table, fits_its_people=roomy))


def last_setup(request: Request, game: str) -> Setup:
    """A chat's first table has the rules that are usual where its host's language is spoken."""
    first = SCREENS[game].rule_sets.get(request.words("first-rule-set"), {})
    return request.chat.preferences.setups.get(game, first)


def draft_table(request: Request, game: str, chosen: Setup) -> Table:
    """A lobby here, as this chat last set one up but for what is `chosen`."""
    remembered = dict(last_setup(request, game))
    if remembered.get("clock") in SLOW_CLOCKS:  # a game over days is asked for each time
        del remembered["clock"]
    table = new_table(game, {**remembered, **chosen}, request.person.id)
    return replace(table, home=home_of(request.intent, request.person), chat=request.chat.id)


async def create_table(request: Request, table: Table, origin: str = "") -> str:
    """Requests with the same `origin` open one table between them."""
    if not request.intent.can_post:
        raise Refusal(request.intent.why_no_post)
    await require_room(request)
    assert table.home
    origin = f"{table.home.platform}:{origin or request.intent.id}"
    code = await request.services.tables.create(table, origin)
    request.services.hooks.table_opened.send(code, request.chat)
    return code


async def remember_setup(request: Request, chat: Chat, table: Table) -> None:
    setups = {**chat.preferences.setups, table.game: setup_of(table)}
    await request.services.directory.prefer_in(chat, setups=setups)


def _other_names(rule_sets: Iterable[str]) -> dict[str, str]:
    """Such as "simples" for "simple"."""
    every = product(map(Words, LANGUAGES), rule_sets)
    named = {words(f"value-rules-{name}").lower(): name for words, name in every}
    return {word: name for word, name in named.items() if word != name}


for _order, (_name, _games) in enumerate(COMMANDS.items(), 1):
    # A game that shares another's command is a word for its size there, and a command too.
    _others = {game: str(size) for size, game in reversed(_games.items()) if game != _name}
    _choices = (*map(str, _games), *SCREENS[_name].rule_sets)
    _words = _others | _other_names(SCREENS[_name].rule_sets)
    routes.command(
        _name, "players", _choices, _order, in_groups=True, in_private=True, synonyms=_words
    )(partial(open_table, _name))
    for _game, _size in _others.items():
        routes.command(_game, order=_order, in_groups=True, in_private=True)(
            partial(open_table, _name, choice=_size)
        )


@routes.button(presses.Start)
async def start(request: Request, code: str) -> Reply:
    return await _start(request, code, asks_first=True)


@routes.button(presses.StartAnyway)
async def start_anyway(request: Request, code: str) -> Reply:
    reply = await _start(request, code, asks_first=False)
    return replace(reply, page=Screen(lines(request.words("already-started"))), replace=True)


async def _start(request: Request, code: str, *, asks_first: bool) -> Reply:
    services = request.services
    async with services.tables.hold(code) as live:
        table, person = seating.start(fitted(live.table)), request.person.id
        if person in table.seated and services.turns.host_is_silent(live):
            table = replace(table, host=person)
        else:
            require_host(request, live, "host-starts" if person in table.seated else "host-only")
        missing = [p for p in live.table.expected if p is not None and p not in table.seated]
        if missing and asks_first:
            return Reply(page=start_without_page(context_for(request, live), missing))
        if asks_first:
            keep_pressed_hand(request, live)
        if live.chat:
            await remember_setup(request, live.chat, table)
        await services.dealer.deal(live, table)
        return with_way_to_hand(request, live, Reply(toast=request.words("welcome-dealing")))


@routes.button(KeepOpen)
async def keep_open(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        seating.require_lobby(live.table)
        seating.require_seat(live.table, request.person.id)
        await request.commit(live, waiting.keep_open(live.table))
        return Reply(toast=request.words("lobby-kept"))
