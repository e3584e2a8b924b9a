"""A lobby's options."""

from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.chat.screen import Screen, lines
from bot.handlers import routes
from bot.handlers.common import require_host
from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.presenting.display import hand_slot
from bot.screens import presses
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.options import DECKS, OPTIONS_PANEL, RULE_SET, option_label, options_page
from bot.tables import seating, sides
from bot.tables.setup import Setup, parse, set_up, setup_of
from bot.tables.table import Table


@routes.button(presses.ShowOptions)
async def show_options(request: Request, code: str, shown: bool) -> Reply:
    """A lobby in a private chat turns its own page. A group's must go on offering Join."""
    presenter = request.services.presenter
    async with request.services.tables.hold(code) as live:
        seat = live.table.seat_of(request.person.id)
        if seat is not None and _pressed_own_lobby(request, live):
            seating.require_lobby(live.table)
            presenter.change_ui(live, seat, panel=OPTIONS_PANEL * shown)
            return Reply()
        if not shown:
            return Reply(page=Screen(lines(request.words("options-closed"))), replace=True)
        seating.require_lobby(live.table)
        return Reply(
            page=options_page(request.services.presenter.views.context(live, request.person))
        )


@routes.button(presses.SetOption)
async def set_option(request: Request, code: str, name: str, text: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        return await _set(request, live, name, text)


@routes.button(presses.SetOnPage)
async def set_on_page(request: Request, code: str, name: str, text: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        reply = await _set(request, live, name, text)
        return replace(
            reply,
            page=options_page(request.services.presenter.views.context(live, request.person)),
            replace=True,
        )


@routes.button(presses.ChooseDeck)
async def choose_deck(request: Request, deck: str) -> Reply:
    if deck not in DECKS:
        raise Refusal("button-unknown")
    services, person = request.services, request.person
    await services.directory.prefer(person, deck=deck)
    said = request.words(f"options-deck-{deck}")
    return Reply(notice=said, toast=said)


@routes.button(presses.HowToRename)
async def how_to_rename(request: Request) -> Reply:
    words, name = request.words, request.person.display_name
    return Reply(notice=f"{words('settings-name', name=name)}\n{words('settings-name-how')}")


async def _set(request: Request, live: LiveTable, name: str, text: str) -> Reply:
    table = live.table
    seating.require_lobby(table)
    require_host(request, live)
    game, changes = _changes(table, name, text)
    table = sides.seat_those_asking(set_up(table, game, {**setup_of(table), **changes}))
    await request.commit(live, table)
    return Reply(toast=option_label(request.words, table, name))


def _changes(table: Table, name: str, text: str) -> tuple[str, Setup]:
    screens = SCREENS[table.game]
    if name == RULE_SET and text in screens.rule_sets:
        return table.game, screens.rule_sets[text]
    # The number of players may make it another game.
    sizes = COMMANDS[screens.command]
    game = next((g for size, g in sizes.items() if (name, text) == ("players", str(size))), None)
    return game or table.game, {name: parse(game or table.game, name, text)}


def _pressed_own_lobby(request: Request, live: LiveTable) -> bool:
    hand = request.services.presenter.display(live).messages.get(hand_slot(request.person.id))
    pressed = request.intent.pressed
    return bool(
        pressed
        and pressed.address.private
        and hand
        and hand.posted
        and hand.posted.id == pressed.id
    )
