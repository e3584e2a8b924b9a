"""Opening a table, setting it up, starting it, and the rematch."""

from dataclasses import replace
from functools import partial
from itertools import count

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.common import (
    keep_pressed_hand,
    require_host,
    require_room,
    with_way_to_hand,
)
from bot.handlers.declaring import Request
from bot.handlers.joining import take_seat
from bot.handlers.presence import hand_reply
from bot.screens import presses
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.lobby import PRESET, option_label
from bot.tables import seating
from bot.tables.setup import Setup, new_table, parse, set_up, setup_of
from bot.tables.table import Phase, Seat, Table
from storage.store import Transaction
from storage.tables import TableStore


async def open_table(command: str, request: Request, players: str) -> Reply:
    games = COMMANDS[command]
    size = int(players) if players else next(iter(games))
    code = await create_table(request, games[size], {"players": size})
    return Reply(toast=request.words("table-opened", code=code), posts=True)


async def create_table(request: Request, game: str, chosen: Setup, *, begun: bool = False) -> str:
    """Opens a table here, as this chat last set one up but for what is `chosen`."""
    place = request.intent.place
    if not request.intent.can_post:
        raise Refusal(request.intent.why_no_post)
    await require_room(request)
    setup = {**request.chat.preferences.setups.get(game, {}), **chosen}
    table = replace(new_table(game, setup, request.person.id), home=place, chat=request.chat.id)
    origin = f"{place.platform}:{request.intent.id}"
    return await request.services.tables.create(seating.start(table) if begun else table, origin)


for _order, (_name, _games) in enumerate(COMMANDS.items(), 1):
    # A game that shares another's command is a word for its size there, and a command too.
    _others = {game: str(size) for size, game in reversed(_games.items()) if game != _name}
    routes.command(
        _name, "players", tuple(map(str, _games)), _order, in_groups=True, synonyms=_others
    )(partial(open_table, _name))
    for _game, _size in _others.items():
        routes.command(_game, order=_order, in_groups=True)(
            partial(open_table, _name, players=_size)
        )


@routes.button(presses.SetOption)
async def set_option(request: Request, code: str, name: str, text: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        table = live.table
        seating.require_lobby(table)
        require_host(request, live)
        game, changes = _changes(table, name, text)
        table = set_up(table, game, {**setup_of(table), **changes})
        await request.commit(live, table)
        return Reply(toast=option_label(request.words, table, name))


def _changes(table: Table, name: str, text: str) -> tuple[str, Setup]:
    screens = SCREENS[table.game]
    if name == PRESET and screens.preset:
        return table.game, screens.preset[text == "1"]
    # The number of players may make it another game.
    sizes = COMMANDS[screens.command]
    game = next((g for size, g in sizes.items() if (name, text) == ("players", str(size))), None)
    return game or table.game, {name: parse(game or table.game, name, text)}


@routes.button(presses.Start)
async def start(request: Request, code: str) -> Reply:
    services = request.services
    async with services.tables.hold(code) as live:
        table, person = seating.start(live.table), request.person.id
        if person in table.seated and services.turns.host_is_silent(live):
            table = replace(table, host=person)
        else:
            require_host(request, live, "host-starts" if person in table.seated else "host-only")
        keep_pressed_hand(request, live)
        if live.chat:
            setups = {**live.chat.preferences.setups, table.game: setup_of(table)}
            await services.directory.prefer_in(live.chat, setups=setups)
        await services.dealer.deal(live, table)
        return with_way_to_hand(request, live, Reply())


@routes.button(presses.Rematch)
async def rematch(request: Request, code: str) -> Reply:
    """The first press opens the same table again; it starts once the others have pressed too."""
    tables, person = request.services.tables, request.person
    async with tables.hold(code) as live:
        old = live.table
        if old.phase != Phase.OVER:
            raise Refusal("button-unknown")
        if person.id not in old.people:
            raise Refusal("rematch-not-yours")
        keep_pressed_hand(request, live)
    origin, current = await _current_rematch(request, code)
    await require_room(request, joining=current)
    current = current or await tables.create(_same_again(old, person.id), origin)
    async with tables.hold(current) as live:
        guest = person.id in old.guests
        reply = await take_seat(request, live, guest=guest)
        waits = live.table.phase == Phase.LOBBY
        if request.intent.pressed and request.intent.pressed.ephemeral:
            reply = hand_reply(request, live)  # their DMs may be closed
    await request.services.voice.hand_over(old, current)
    if waits and old.rematch_by is None:
        async with tables.hold(code) as live:
            await tables.commit(live, replace(live.table, rematch_by=person.id))
    return replace(reply, notice="", toast=request.words("rematch-waits") if waits else "")


async def _current_rematch(request: Request, code: str) -> tuple[str, str]:
    """The origin of this table's rematch, and its code if one is open."""
    services = request.services
    for number in count(1):
        origin = f"rematch:{code}:{number}"
        found = await services.database.read(partial(_opened_by, origin))
        if found is None:
            break
        if any(live.table.phase != Phase.OVER for live in await services.tables.load_all([found])):
            return origin, found
    return origin, ""


def _opened_by(origin: str, tx: Transaction) -> str | None:
    return TableStore(tx).opened_by(origin)


def _same_again(old: Table, host: int) -> Table:
    table = new_table(old.game, setup_of(old), host)
    # Nobody waits for a player who had walked away.
    expected = tuple(s.person if not s.away or s.person == host else None for s in old.seats)
    # Those who never got their next deal get it now.
    waiting = iter(old.waiting)
    expected = tuple(person or next(waiting, None) for person in expected)
    seats = tuple(Seat(host if person == host else None) for person in expected)
    return replace(
        table,
        seats=seats,
        expected=expected,
        home=old.home,
        chat=old.chat,
        locked=old.locked,
        guests=old.guests,
        voice=old.voice and not old.voice_url,  # a channel is handed over, if it is still there
    )
