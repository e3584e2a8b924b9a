"""The host's menu. A chat's admins have one page of it: the one that ends the table."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.chat.screen import Screen
from bot.handlers import routes
from bot.handlers.backing_out import ending_is_free, priced
from bot.handlers.call_off import may_call_off
from bot.handlers.common import context_for, require_host
from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.screens import host_menu as menu
from bot.screens import presses
from bot.screens.company import MORE_PANEL
from bot.tables import hosting, seating, sides
from bot.tables.table import Table


@routes.button(presses.HostMenu)
async def open_menu(request: Request, code: str) -> Reply:
    reply = await turn_page(request, code, menu.MAIN)
    async with request.services.tables.hold(code) as live:
        presenter, seat = request.services.presenter, live.table.seat_of(request.person.id)
        if seat is not None and presenter.views.ui(live, seat).panel == MORE_PANEL:
            presenter.change_ui(live, seat, panel="")
    return replace(reply, replace=False)


@routes.button(presses.HostPage)
async def turn_page(request: Request, code: str, page: str) -> Reply:
    administers = await _administers(request, code)
    async with request.services.tables.hold(code) as live:
        if page == menu.CLOSED:
            _require_say(request, live, administers)
            return _shown(menu.last_page(request.words("host-closed", code=code)))
        seating.require_open(live.table)
        _require_say(request, live, administers)
        return _shown(await _page(request, live, page))


async def _page(request: Request, live: LiveTable, page: str) -> Screen:
    context, table = context_for(request, live), live.table
    is_host = table.host == request.person.id
    if page == menu.END or not is_host:
        return menu.end_page(
            context,
            hosting=is_host,
            costs_nothing=may_call_off(request, live),
            free_today=await ending_is_free(request, live),
        )
    if page == menu.REMOVE:
        return menu.remove_page(context)
    if page.startswith(menu.SEATS):
        seating.require_lobby(table)
        moved = next((p for p in table.seated if page == f"{menu.SEATS}.{p}"), None)
        return menu.seats_page(context) if moved is None else menu.move_page(context, moved)
    return menu.main_page(context)


@routes.button(presses.MovePerson, redraw=lambda code: presses.HostPage(code, menu.MAIN))
async def move(request: Request, code: str, person: int, seat: int) -> Reply:
    def moved(live: LiveTable) -> Table:
        if seat >= len(live.table.seats):
            raise Refusal("button-unknown")
        return hosting.move(live.table, person, seat)

    return await change_as_host(request, code, moved)


@routes.button(presses.DrawPairs)
async def draw_pairs(request: Request, code: str) -> Reply:
    return await change_as_host(request, code, lambda live: sides.drawn(live.table, SystemRandom()))


@routes.button(presses.RemovePerson)
async def remove(request: Request, code: str, person: int) -> Reply:
    reply = await change_as_host(
        request, code, lambda live: hosting.remove(live.table, person, len(live.actors))
    )
    async with request.services.tables.hold(code) as live:
        request.services.presenter.notices.tell_removed(live, live.people[person])
    return reply


@routes.button(presses.Lock)
async def lock(request: Request, code: str, locked: bool) -> Reply:
    note = request.words("host-locked" if locked else "host-unlocked")
    return await change_as_host(
        request, code, lambda live: replace(live.table, locked=locked), note
    )


@routes.button(presses.EndTable)
async def end(request: Request, code: str) -> Reply:
    administers = await _administers(request, code)
    async with request.services.tables.hold(code) as live:
        _require_say(request, live, administers)
        if may_call_off(request, live):
            await request.commit(live, hosting.call_off(live.table))
        else:
            ended = hosting.end(live.table, request.person.id)
            await request.commit(live, await priced(request, live, ended))
        return _shown(menu.last_page(request.words("host-ended", code=code)))


async def change_as_host(
    request: Request, code: str, change: Callable[[LiveTable], Table], note: str = ""
) -> Reply:
    async with request.services.tables.hold(code) as live:
        seating.require_open(live.table)
        require_host(request, live)
        await request.commit(live, await priced(request, live, change(live)))
        return _shown(menu.main_page(context_for(request, live), note))


async def _administers(request: Request, code: str) -> bool:
    """Asked before the table is held for the change, since the platform may be slow to say."""
    async with request.services.tables.hold(code) as live:
        table = live.table
    if table.host == request.person.id or table.board is None or table.chat != request.chat.id:
        return False
    return await request.intent.is_admin()


def _require_say(request: Request, live: LiveTable, administers: bool) -> None:
    if not administers:
        require_host(request, live, "host-or-admin-only")


def _shown(page: Screen) -> Reply:
    return Reply(page=page, replace=True)
