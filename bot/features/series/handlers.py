"""Stopping a series from dealing its next match."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.features.series.scoring import is_counting_down, without_countdown
from bot.features.series.screens import Stop
from bot.handlers.declaring import Request, Routes
from bot.tables.seating import require_seat

routes = Routes()


@routes.button(Stop)
async def stop(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        require_seat(live.table, request.person.id)
        if not (is_counting_down(live.table) or (live.table.tally and live.table.tally.stopped_by)):
            raise Refusal("series-too-late")
        if is_counting_down(live.table):
            await request.commit(live, without_countdown(live.table, stopped_by=request.person.id))
    return Reply(toast=request.words("series-stopped", name=request.person.display_name))


@routes.before("leave")
async def leave_between_matches(request: Request) -> Reply | None:
    """They sit at no open table just now, and must not be dealt in for that."""
    person, tables = request.person, request.services.tables
    for live in tables.in_memory.values():
        if is_counting_down(live.table) and person.id in live.table.seated:
            reply = await stop(request, live.code)
            return Reply(notice=reply.toast)
    return None
