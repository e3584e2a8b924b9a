"""The host's menu. A chat's admins have one page of it: the one that ends the table."""

from collections.abc import Callable
from dataclasses import replace

from bot.delivery.budget import Priority
from bot.errors import Refusal
from bot.handlers import routes
from bot.handlers.common import require_host, stage_for
from bot.intents import Reply
from bot.routes import Request
from bot.screens import host_menu as menu
from bot.screens.screen import Screen, number_in
from bot.screens.status import title
from bot.tables import hosting, seating
from bot.tables.live import LiveTable
from bot.tables.setup import parse, set_up, setup_of
from bot.tables.table import Table


@routes.button("menu")
async def open_menu(request: Request, code: str) -> Reply:
    return replace(await turn_page(request, code, menu.MAIN), replace=False)


@routes.button("host")
async def turn_page(request: Request, code: str, page: str) -> Reply:
    administers = await _administers(request, code)
    async with request.services.tables.open(code) as live:
        if page == menu.CLOSED:
            _require_say(request, live, administers)
            return _shown(menu.last_page(request.words("host-closed", code=code)))
        seating.require_open(live.table)
        _require_say(request, live, administers)
        return _shown(_page(request, live, page))


def _page(request: Request, live: LiveTable, page: str) -> Screen:
    stage, table = stage_for(request, live), live.table
    is_host = table.host == request.person.id
    if page == menu.END or not is_host:
        return menu.end_page(stage, hosting=is_host)
    if page == menu.REMOVE:
        return menu.remove_page(stage)
    if page.startswith(menu.SEATS):
        seating.require_lobby(table)
        moved = next((p for p in table.seated if page == f"{menu.SEATS}.{p}"), None)
        return menu.seats_page(stage) if moved is None else menu.move_page(stage, moved)
    return menu.main_page(stage)


@routes.button("host-move")
async def move(request: Request, code: str, person: str, seat: str) -> Reply:
    def moved(table: Table) -> Table:
        if number_in(seat) >= len(table.seats):
            raise Refusal("button-unknown")
        return hosting.move(table, number_in(person), number_in(seat))

    return await _change(request, code, moved)


@routes.button("host-level")
async def set_level(request: Request, code: str, name: str, text: str) -> Reply:
    def levelled(table: Table) -> Table:
        seating.require_lobby(table)  # the level decides what a win is worth
        level = parse(table.game, "level", text)
        return set_up(table, table.game, {**setup_of(table), "level": level})

    return await _change(request, code, levelled)


@routes.button("host-remove")
async def remove(request: Request, code: str, person: str) -> Reply:
    reply = await _change(request, code, lambda table: hosting.remove(table, number_in(person)))
    async with request.services.tables.open(code) as live:
        request.services.presenter.tell_removed(live, live.people[number_in(person)])
    return reply


@routes.button("host-lock")
async def lock(request: Request, code: str, locked: str) -> Reply:
    note = request.words("host-locked" if locked == "1" else "host-unlocked")
    return await _change(request, code, lambda table: replace(table, locked=locked == "1"), note)


@routes.button("host-voice")
async def set_voice(request: Request, code: str, wanted: str) -> Reply:
    if wanted != "1":
        note = request.words("voice-off")
        return await _change(request, code, lambda t: replace(t, voice=False, voice_url=""), note)
    traits = request.services.delivery.traits
    async with request.services.tables.open(code) as live:
        seating.require_open(live.table)
        require_host(request, live)
        board, name = live.table.board, title(stage_for(request, live))
        platforms = [traits(live.people[person].platform) for person in live.table.people]
    notes = ["voice-notes-passed"] * any(platform.voice_notes for platform in platforms)
    try:
        if board and traits(board.platform).voice_channels:
            if request.services.limits.voice_channels.spend(request.person.id):
                raise Refusal("voice-too-often")
            await request.services.voice.open(code, board, name)
            notes.append("voice-channel-open")
        elif any(platform.voice_channels for platform in platforms):
            raise Refusal("voice-needs-server")
    except Refusal as no_channel:
        if not notes:
            raise
        notes.append(no_channel.key)
    note = " ".join(map(request.words, notes))
    return await _change(request, code, lambda table: replace(table, voice=True), note)


@routes.button("host-end")
async def end(request: Request, code: str) -> Reply:
    administers = await _administers(request, code)
    async with request.services.tables.open(code) as live:
        _require_say(request, live, administers)
        await request.commit(live, hosting.end(live.table, request.person.id))
        return _shown(menu.last_page(request.words("host-ended", code=code)))


async def _change(
    request: Request, code: str, change: Callable[[Table], Table], note: str = ""
) -> Reply:
    async with request.services.tables.open(code) as live:
        seating.require_open(live.table)
        require_host(request, live)
        await request.commit(live, change(live.table))
        request.services.presenter.refresh(live, others=Priority.MOVER)
        return _shown(menu.main_page(stage_for(request, live), note))


async def _administers(request: Request, code: str) -> bool:
    """Asked before the table is held for the change, since the platform may be slow to say."""
    async with request.services.tables.open(code) as live:
        table = live.table
    if table.host == request.person.id or table.board is None or table.chat != request.chat.id:
        return False
    return await request.intent.is_admin()


def _require_say(request: Request, live: LiveTable, administers: bool) -> None:
    if not administers:
        require_host(request, live, "host-or-admin-only")


def _shown(page: Screen) -> Reply:
    return Reply(page=page, replace=True)
