"""Opening a table, and starting it."""

from dataclasses import replace
from functools import partial
from string import digits

from bot.base.errors import Refusal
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
from bot.screens import presses
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.lobby import start_without_page
from bot.screens.lobby_notices import KeepOpen
from bot.tables import seating, waiting
from bot.tables.setup import Setup, new_table, setup_of
from bot.tables.timing import SLOW_CLOCKS


async def open_table(command: str, request: Request, choice: str) -> Reply:
    """`choice` is a number of players, a named set of rules, or both."""
    games = COMMANDS[command]
    size = next((int(word) for word in choice.split() if word.isdigit()), next(iter(games)))
    rules = SCREENS[games[size]].rule_sets.get(choice.strip(digits + " "), {})
    code = await create_table(request, games[size], {**rules, "players": size})
    return Reply(toast=request.words("table-opened", code=code), posts=True)


async def create_table(request: Request, game: str, chosen: Setup, *, begun: bool = False) -> str:
    """Opens a table here, as this chat last set one up but for what is `chosen`."""
    place = home_of(request.intent, request.person)
    if not request.intent.can_post:
        raise Refusal(request.intent.why_no_post)
    await require_room(request)
    remembered = dict(request.chat.preferences.setups.get(game, {}))
    if remembered.get("clock") in SLOW_CLOCKS:  # a game over days is asked for each time
        del remembered["clock"]
    setup = {**remembered, **chosen}
    table = replace(new_table(game, setup, request.person.id), home=place, chat=request.chat.id)
    origin = f"{place.platform}:{request.intent.id}"
    code = await request.services.tables.create(seating.start(table) if begun else table, origin)
    request.services.hooks.table_opened.send(code, request.chat)
    return code


for _order, (_name, _games) in enumerate(COMMANDS.items(), 1):
    # A game that shares another's command is a word for its size there, and a command too.
    _others = {game: str(size) for size, game in reversed(_games.items()) if game != _name}
    _choices = (*map(str, _games), *SCREENS[_name].rule_sets)
    routes.command(_name, "players", _choices, _order, in_groups=True, synonyms=_others)(
        partial(open_table, _name)
    )
    for _game, _size in _others.items():
        routes.command(_game, order=_order, in_groups=True)(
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
        table, person = seating.start(live.table), request.person.id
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
            setups = {**live.chat.preferences.setups, table.game: setup_of(table)}
            await services.directory.prefer_in(live.chat, setups=setups)
        await services.dealer.deal(live, table)
        return with_way_to_hand(request, live, Reply(toast=request.words("welcome-dealing")))


@routes.button(KeepOpen)
async def keep_open(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        seating.require_lobby(live.table)
        seating.require_seat(live.table, request.person.id)
        await request.commit(live, waiting.keep_open(live.table))
        return Reply(toast=request.words("lobby-kept"))
