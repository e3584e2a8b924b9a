"""Finding a table again, leaving it, and coming back."""

from collections.abc import Callable

from bot.base.errors import Refusal
from bot.chat.address import Posted
from bot.chat.intents import Audience, Reply
from bot.chat.press import Press
from bot.handlers import routes
from bot.handlers.common import (
    boards_here,
    guessing,
    keep_pressed_hand,
    my_tables,
    sees_board,
    with_way_to_hand,
)
from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.presenting.display import hand_slot
from bot.screens import presses
from bot.screens.table_list import table_list
from bot.tables import seating
from bot.tables.table import Phase

BOARDS_POSTED_AT_ONCE = 3


@routes.command("table", order=10, in_groups=True)
async def table_command(request: Request) -> Reply:
    place, presenter = request.intent.place, request.services.presenter
    if place.private:
        return await hand_command(request)
    here = await boards_here(request)
    if not here:
        raise Refusal("no-table-here")
    if not request.intent.can_post:
        raise Refusal(request.intent.why_no_post)
    mine = [live for live in here if request.person.id in live.table.people]
    for live in (mine or here)[:BOARDS_POSTED_AT_ONCE]:
        presenter.show_board(live, anew=True)
    return Reply(toast=request.words("board-posted"), posts=True)


@routes.command("hand", order=11, in_private=True)
async def hand_command(request: Request) -> Reply:
    return await for_one_table(request, await my_tables(request), presses.ShowHand)


@routes.command("leave", order=12, in_groups=True)
async def leave_command(request: Request) -> Reply:
    tables = [live for live in await my_tables(request) if not _is_away(request, live)]
    return await for_one_table(request, tables, presses.Leave)


@routes.command("resume", order=13)
async def resume_command(request: Request) -> Reply:
    tables = await request.services.tables.open_for(request.person.id)
    left = [live for live in tables if _is_away(request, live)]
    playing = [live for live in tables if live.table.phase == Phase.PLAYING]
    if not left and not playing:
        raise Refusal("nothing-to-resume")
    return await for_one_table(request, left or playing, presses.ComeBack)


async def for_one_table(
    request: Request, tables: list[LiveTable], press: Callable[[str], Press]
) -> Reply:
    """Makes the press for the only table, or asks which."""
    if not tables:
        raise Refusal("no-table-yours")
    if len(tables) > 1:
        return Reply(page=table_list(request.words, [live.table for live in tables], press))
    return await request.press(press(tables[0].code))


def _is_away(request: Request, live: LiveTable) -> bool:
    return request.person.id in set(live.table.seated) - set(live.table.present)


@routes.button(presses.ShowHand, linkable=True)
async def show_hand(request: Request, code: str) -> Reply:
    async with guessing(request, code) as live:
        # Where the board has no cards to press, the platform does not say who closed a channel.
        traits = request.services.delivery.traits(request.intent.place.platform)
        on_board = sees_board(request, live) and not traits.plays_on_board
        if on_board and await request.intent.is_admin():
            await request.services.tables.commit(
                live, seating.note_admin(live.table, request.person.id)
            )
        return hand_reply(request, live)


def hand_reply(request: Request, live: LiveTable) -> Reply:
    services, person = request.services, request.person
    if person.id not in live.table.people:
        seating.require_open(live.table)
        raise Refusal("not-seated")
    if request.intent.place.private or request.intent.command:
        services.presenter.show_hand(live, person, anew=True)
        services.presenter.show_board(live)
    if request.intent.place.private:
        return Reply(toast=request.words("hand-posted"), posts=True, table=live.code)
    screen = services.presenter.views.hand(live, person)

    async def keep_up_to_date(posted: Posted) -> None:
        async with services.tables.hold(live.code) as current:
            services.presenter.adopt(current, person, posted, screen)
            services.presenter.show_hand(current, person)

    reply = Reply(page=screen, audience=Audience.PRIVATE, on_ephemeral=keep_up_to_date)
    return request.offering_private(reply, presses.ShowHand(live.code), "go-private-hand")


@routes.button(presses.Leave)
async def leave(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        was_playing = live.table.phase == Phase.PLAYING and request.person.id in live.table.seated
        await request.commit(live, seating.leave(live.table, request.person.id))
        key = (
            "left-paused" if live.table.deserted else "left-match" if was_playing else "left-lobby"
        )
        return Reply(notice=request.words(key, code=code))


@routes.button(presses.ComeBack)
async def come_back(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        seating.require_open(live.table)
        seat = seating.require_seat(live.table, request.person.id)
        table = seating.come_back(live.table, seat)
        request.services.presenter.attendance.saw(live, [request.person.id])
        await request.commit(live, table)
        if not request.intent.pressed:
            if sees_board(request, live):
                request.services.presenter.show_board(live, anew=True)
            return hand_reply(request, live)
        keep_pressed_hand(request, live)
        # Pressed on the notice of a lost seat, the hand is somewhere above.
        hand = request.services.presenter.display(live).messages.get(hand_slot(request.person.id))
        pressed = request.intent.pressed
        anew = bool(
            pressed.address.private and hand and hand.posted and hand.posted.id != pressed.id
        )
        request.services.presenter.show_hand(live, request.person, anew=anew)
        return with_way_to_hand(request, live, Reply(toast=request.words("seat-taken-back")))
