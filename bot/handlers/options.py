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
from bot.screens.option_pages import DECKS, MAIN, OWN, PAGES, options_page, page_with
from bot.screens.options import RULE_SET, option_label
from bot.tables import seating, sides
from bot.tables.setup import Setup, parse, set_up, setup_of
from bot.tables.table import Table


@routes.button(presses.ShowOptions)
async def show_options(request: Request, code: str, shown: bool) -> Reply:
    async with request.services.tables.hold(code) as live:
        if _turned_own_lobby(request, live, MAIN * shown):
            return Reply()
        if not shown:
            return Reply(page=Screen(lines(request.words("options-closed"))), replace=True)
        return Reply(page=_page(request, live, MAIN))


@routes.button(presses.OptionsPage)
async def turn_page(request: Request, code: str, page: str) -> Reply:
    if page not in PAGES:
        raise Refusal("button-unknown")
    async with request.services.tables.hold(code) as live:
        if page != OWN:
            require_host(request, live)
        if _turned_own_lobby(request, live, page):
            return Reply()
        # In a group anybody can press the host's page, and must not take it from them.
        return Reply(page=_page(request, live, page), replace=request.person.id == live.table.host)


def _page(request: Request, live: LiveTable, page: str) -> Screen:
    seating.require_lobby(live.table)
    context = request.services.presenter.views.context(live, request.person)
    return options_page(context, page, presses.SetOnPage)


@routes.button(presses.SetOption)
async def set_option(request: Request, code: str, name: str, text: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        return await _set(request, live, name, text)


@routes.button(presses.SetOnPage)
async def set_on_page(request: Request, code: str, name: str, text: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        reply = await _set(request, live, name, text)
        return replace(reply, page=_page(request, live, page_with(name, live.table)), replace=True)


@routes.button(presses.ChooseDeck)
async def choose_deck(request: Request, deck: str) -> Reply:
    if deck not in DECKS:
        raise Refusal("button-unknown")
    services, person = request.services, request.person
    await services.directory.prefer(person, deck=deck)
    said = request.words(f"options-deck-{deck}")
    return Reply(notice=said, toast=said)


async def _set(request: Request, live: LiveTable, name: str, text: str) -> Reply:
    table = live.table
    seating.require_lobby(table)
    require_host(request, live)
    game, changes = _changes(table, name, text)
    table = replace(table, fits_its_people=table.fits_its_people and name != "players")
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


def _turned_own_lobby(request: Request, live: LiveTable, page: str) -> bool:
    """A lobby in a private chat turns its own pages. A group's must go on offering Join."""
    presenter, pressed = request.services.presenter, request.intent.pressed
    hand = presenter.display(live).messages.get(hand_slot(request.person.id))
    seat = live.table.seat_of(request.person.id)
    if seat is None or not (pressed and pressed.address.private and hand and hand.posted):
        return False
    if hand.posted.id != pressed.id:
        return False
    seating.require_lobby(live.table)
    presenter.change_ui(live, seat, panel=page)
    return True
