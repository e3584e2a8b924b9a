"""Ends, at no cost, a match that waits for somebody who cannot be reached."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.screens.stall import CallOff
from bot.tables import hosting, seating
from bot.tables.timing import Stall


def may_call_off(request: Request, live: LiveTable) -> bool:
    """Never somebody who may have caused it: cutting a player off must not void a lost match."""
    board_lost = request.services.presenter.display(live).board_lost
    if board_lost and request.person.id in live.table.chat_admins:
        return False
    stranded = request.services.turns.of(live).stall == Stall.STRANDED
    return stranded and live.asked_person is not request.person


@routes.button(CallOff)
async def call_off(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        seating.require_open(live.table)
        seating.require_seat(live.table, request.person.id)
        if not may_call_off(request, live):
            raise Refusal("call-off-refused")
        await request.commit(live, hosting.call_off(live.table))
        return Reply(toast=request.words("host-ended", code=code))
