"""Taking a seat by button, code or link, and inviting others to."""

import re
from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.common import guessing, require_room, sees_board, with_way_to_hand
from bot.handlers.declaring import Request
from bot.handlers.presence import hand_reply
from bot.play.live import LiveTable
from bot.screens import presses
from bot.screens.invite import invitation
from bot.tables import seating
from bot.tables.table import CODE_LENGTH, Phase

# What may have been meant by a character that no code holds.
_MISREADINGS = str.maketrans("Z68U", "2GBV", " -")
_CODE = re.compile(f"[A-Z0-9]{{{CODE_LENGTH}}}")


@routes.command("join", "code", order=5)
async def join_command(request: Request, typed: str) -> Reply:
    reply = await join(request, typed or await _table_here(request))
    # A toast may go unseen, and the board that would show the seat is far up or elsewhere.
    quiet = request.intent.place.private
    return reply if quiet else replace(reply, notice=reply.notice or reply.toast)


async def _table_here(request: Request) -> str:
    here = await request.services.tables.open_in(request.chat.id)
    here = [live for live in here if sees_board(request, live)]
    roomy = [live for live in here if len(live.table.people) < len(live.table.seats)]
    if not here:
        raise Refusal("join-needs-code")
    return (roomy or here)[0].code


@routes.button(presses.Join, linkable=True)
async def join(request: Request, code: str) -> Reply:
    code = code.upper().translate(_MISREADINGS)
    if not _CODE.fullmatch(code):
        raise Refusal("join-not-a-code")
    await require_room(request, joining=code)
    async with guessing(request, code) as live:
        return await take_seat(request, live, guest=not sees_board(request, live))


async def take_seat(request: Request, live: LiveTable, *, guest: bool) -> Reply:
    services, person, intent = request.services, request.person, request.intent
    was_in = person.id in live.table.people
    table = seating.join(live.table, person.id, guest=guest)
    if (seat := table.seat_of(person.id)) is not None:
        table = seating.come_back(table, seat) if table.seats[seat].away else table
    if table.phase == Phase.LOBBY and seating.everyone_is_back(table):
        await services.dealer.deal(live, seating.start(table))
    else:
        await request.commit(live, table)
    if intent.place.private and not intent.pressed:
        services.presenter.show_hand(live, person, anew=True)
    key = "seated-at-next-deal" if person.id in table.waiting else "seated"
    said = request.words("already-seated" if was_in and key == "seated" else key)
    reply = Reply(notice=said) if was_in or key != "seated" else Reply(toast=said)
    if not intent.place.private and not sees_board(request, live):
        # No board here has My hand, so somebody with closed DMs would have no way to their cards.
        return replace(hand_reply(request, live), notice=reply.notice, toast=reply.toast)
    return with_way_to_hand(request, live, reply)


@routes.button(presses.Invite)
async def invite(request: Request, code: str) -> Reply:
    services = request.services
    async with services.tables.hold(code) as live:
        table = live.table
        seating.require_open(table)
        if request.person.id not in table.people and not sees_board(request, live):
            raise Refusal("not-seated")
        # Where nothing can be shown to one member alone, each invitation is a message for all.
        if services.limits.invitations.spend((request.person.id, code)):
            return Reply(notice=request.words("invite-how", command=f"/join {code}"))
        links = services.delivery.links(presses.Join(code))
        return Reply(page=invitation(request.words, table, links))
