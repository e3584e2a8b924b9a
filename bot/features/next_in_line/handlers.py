"""I'm next, which both queues for a seat and takes it."""

from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.features.next_in_line import rotation, screens
from bot.handlers.common import context_for, guessing, require_room, sees_board
from bot.handlers.declaring import Request, Routes
from bot.handlers.joining import code_from
from bot.handlers.rematch import current_rematch, latest_of, same_again, sit_down_again
from bot.play.live import LiveTable
from bot.screens import presses
from bot.tables import seating
from bot.tables.table import Phase, Seat, Table

routes = Routes()


@routes.button(screens.ImNext, linkable=True)
async def im_next(request: Request, code: str) -> Reply:
    return await _queue_or_sit(request, code)


@routes.button(screens.NextWith)
async def next_with(request: Request, code: str, partner: int) -> Reply:
    return await _queue_or_sit(request, code, partner)


@routes.button(screens.LeaveQueue)
async def leave_queue(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(await _latest(request, code)) as live:
        await request.commit(live, rotation.leave(live.table, request.person.id))
    return Reply(notice=request.words("queue-left"))


@routes.before(presses.Rematch)
async def rematch_in_turn(request: Request, code: str) -> Reply | None:
    """While people wait, a loser's Rematch is a place at the back of the line."""
    async with request.services.tables.hold(code) as live:
        table = live.table
    if table.phase == Phase.OVER and table.queue.waiting:
        return await _queue_or_sit(request, code)
    return None


@routes.before(presses.Join)
async def offer_the_queue(request: Request, typed: str) -> Reply | None:
    """To somebody who comes by code to a full match, and so has no board with the button."""
    code, person = code_from(typed), request.person.id
    live = request.services.tables.in_memory.get(code)
    if live is None or live.table.phase != Phase.PLAYING or sees_board(request, live):
        return None
    context = context_for(request, live)
    if (
        not rotation.is_full(live.table)
        or person in live.table.removed
        or not screens.buttons(context)
    ):
        return None
    async with guessing(request, code):
        return Reply(page=screens.offer(context))


async def _latest(request: Request, code: str) -> str:
    """A button on any of an evening's results leads to the table at which they are now."""
    async with guessing(request, code):
        pass
    return await latest_of(request.services, code)


async def _queue_or_sit(request: Request, pressed: str, partner: int | None = None) -> Reply:
    tables, person = request.services.tables, request.person.id
    code, old = await _latest(request, pressed), None
    async with tables.hold(code) as live:
        seating.require_ordinary(live.table)
        if live.table.phase == Phase.OVER:
            if live.match is None:
                raise Refusal("table-ended", code=code)
            if person not in live.table.people:
                await _queue(request, live, partner)
                if person not in rotation.next_match(live.table)[0]:
                    return _place_in_line(request, live)
            old = live.table
    if old:
        await require_room(request)
        origin, code = await current_rematch(request.services, old.code)
        code = code or await tables.create(_next_table(old), origin)
    async with tables.hold(code) as live:
        table = live.table
        has_room = table.phase == Phase.LOBBY and not rotation.is_full(table)
        if not (has_room or person in (*table.people, *table.expected)):
            await _queue(request, live, partner)
            return _place_in_line(request, live)
        elsewhere = person in table.elsewhere or not (
            sees_board(request, live) or person in table.expected
        )
    before = await tables.load_all(filter(None, [table.rematch_of]))
    if not before:
        return await request.press(presses.Join(code))
    await require_room(request, joining=code)
    return await sit_down_again(request, before[0].table, code, elsewhere=elsewhere)


async def _queue(request: Request, live: LiveTable, partner: int | None) -> None:
    table, person = live.table, request.person.id
    was_at_the_board = person in table.queue.stood_up and person not in table.elsewhere
    elsewhere = not (sees_board(request, live) or was_at_the_board)
    await request.commit(live, rotation.join(table, person, elsewhere=elsewhere, partner=partner))


def _place_in_line(request: Request, live: LiveTable) -> Reply:
    waiting, person = live.table.queue.waiting, request.person.id
    place = next(number for number, entry in enumerate(waiting, 1) if person in entry)
    return Reply(notice=request.words("queue-joined", place=place), table=live.code)


def _next_table(old: Table) -> Table:
    """Every seat is kept for somebody, and nobody sits in it until they have pressed."""
    lineup, queue = rotation.next_match(old)
    host = next((p for p in (old.host, *old.seated, *lineup) if p and p in lineup), old.host)
    seats = tuple(Seat() for _ in lineup)
    return replace(same_again(old, host), seats=seats, expected=lineup, queue=queue)
