"""Taking a seat by button, code or link, and inviting others to."""

import re
from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.common import (
    boards_here,
    guessing,
    require_host,
    require_room,
    sees_board,
    with_way_to_hand,
)
from bot.handlers.declaring import Request
from bot.handlers.presence import hand_reply
from bot.people.directory import GUESTS
from bot.play.live import LiveTable
from bot.screens import presses
from bot.screens.invite import invitation
from bot.screens.lobby import larger_table
from bot.tables import seating, sides
from bot.tables.table import CODE_LENGTH, Phase, Table
from engine.game import sides_of

# What may have been meant by a character that no code holds.
_MISREADINGS = str.maketrans("Z68U", "2GBV", " -")
_CODE = re.compile(f"[A-Z0-9]{{{CODE_LENGTH}}}")


@routes.command("join", "code", order=5, in_private=True)
async def join_command(request: Request, typed: str) -> Reply:
    reply = await request.press(presses.Join(typed or await _table_here(request)))
    # A toast may go unseen, and the board that would show the seat is far up or elsewhere.
    quiet = request.intent.place.private
    return reply if quiet else replace(reply, notice=reply.notice or reply.toast)


def code_from(typed: str) -> str:
    code = typed.upper().translate(_MISREADINGS)
    if not _CODE.fullmatch(code):
        raise Refusal("join-not-a-code")
    return code


async def _table_here(request: Request) -> str:
    here = await boards_here(request)
    roomy = [live for live in here if len(live.table.people) < len(live.table.seats)]
    if not here:
        raise Refusal("join-needs-code")
    return (roomy or here)[0].code


@routes.button(presses.Join, linkable=True)
async def join(request: Request, code: str) -> Reply:
    code = code_from(code)
    await require_room(request, joining=code)
    async with guessing(request, code) as live:
        return await _join(request, live)


@routes.button(presses.JoinSide)
async def join_side(request: Request, code: str, side: int) -> Reply:
    await require_room(request, joining=code)
    async with guessing(request, code) as live:
        return await _join(request, live, side)


async def _join(request: Request, live: LiveTable, side: int | None = None) -> Reply:
    table, person, here = live.table, request.person.id, sees_board(request, live)
    try:
        return await take_seat(request, live, elsewhere=not here, side=side)
    except Refusal as refusal:
        may_grow = table.phase == Phase.LOBBY and not any(table.expected)
        newcomers = int(person not in table.knocking)
        if not (refusal.key == "table-full" and may_grow and larger_table(table, newcomers)):
            raise
    await request.commit(live, sides.ask_for_room(table, person, elsewhere=not here))
    host = live.people[table.host]
    return Reply(notice=request.words("larger-table-asked", host=host.display_name))


@routes.button(presses.Admit)
async def admit(request: Request, code: str, person: int, yes: bool) -> Reply:
    async with request.services.tables.hold(code) as live:
        require_host(request, live)
        await request.commit(live, sides.answer_knock(live.table, person, yes=yes))
        if not yes:
            asker = live.people[person]
            request.services.presenter.notices.tell(asker, asker.words("admit-refused", code=code))
        return Reply(toast="✔️")


async def take_seat(
    request: Request, live: LiveTable, *, elsewhere: bool, side: int | None = None
) -> Reply:
    services, person, intent = request.services, request.person, request.intent
    was_in = person.id in live.table.people
    if live.table.phase == Phase.PLAYING and not was_in:
        return await _ask_the_host(request, live, elsewhere=elsewhere)
    table = seating.join(live.table, person.id, elsewhere=elsewhere)
    if side is not None:
        table = sides.on_side(table, person.id, side)
    changed_side = was_in and table.seats != live.table.seats and table.phase == Phase.LOBBY
    if (seat := table.seat_of(person.id)) is not None:
        table = seating.come_back(table, seat) if table.seats[seat].away else table
    if table.phase == Phase.LOBBY and seating.everyone_is_back(table):
        await services.dealer.deal(live, seating.start(table))
    else:
        await request.commit(live, table)
    if intent.place.private and not intent.pressed:
        services.presenter.show_hand(live, person, anew=True)
    key = "seated-at-next-deal" if person.id in table.waiting else "seated"
    if key == "seated" and side is not None and _side_of(table, person.id) != side:
        key = "seated-other-side"
    elif key == "seated" and was_in and not changed_side:
        key = "already-seated"
    reply = Reply(toast=request.words(key)) if key == "seated" else Reply(notice=request.words(key))
    if not intent.place.private and not sees_board(request, live):
        # No board here has My hand, so somebody with closed DMs would have no way to their cards.
        return replace(hand_reply(request, live), notice=reply.notice, toast=reply.toast)
    return with_way_to_hand(request, live, reply)


async def _ask_the_host(request: Request, live: LiveTable, *, elsewhere: bool) -> Reply:
    """A latecomer changes what the match counts for, so no way in passes the host by."""
    await request.commit(live, sides.knock(live.table, request.person.id, elsewhere=elsewhere))
    host = live.people[live.table.host]
    reply = Reply(notice=request.words("admit-asked", host=host.display_name))
    if request.person.reachable or sees_board(request, live):
        return reply
    return request.offering_private(reply, presses.Join(live.code), "go-private-hand")


def _side_of(table: Table, person: int) -> int:
    return sides_of(len(table.seats))[seating.require_seat(table, person)]


@routes.button(presses.Invite)
async def invite(request: Request, code: str) -> Reply:
    services = request.services
    async with services.tables.hold(code) as live:
        table = live.table
        seating.require_open(table)
        if request.person.id not in table.people and not sees_board(request, live):
            raise Refusal("not-seated")
        # Where nothing can be shown to one member alone, each invitation is a message for all.
        if not request.intent.holder and services.limits.invitations.spend(
            (request.person.id, code)
        ):
            command = f"{request.words.command('join')} {code}"
            return Reply(notice=request.words("invite-how", command=command))
        links = services.delivery.links(presses.Join(code))
        page = links.pop(GUESTS, "")
        return Reply(
            page=invitation(request.words, table, links, page, services.delivery.has_chats)
        )
