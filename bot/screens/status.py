"""Lines about the table itself, whatever the game."""

from bot.chat.screen import dotted
from bot.screens.context import ScreenContext
from bot.screens.stall import stall_notice
from bot.tables.table import Phase


def title(context: ScreenContext) -> str:
    return dotted([context.words(f"game-{context.table.game}"), context.table.code])


def seat_notices(context: ScreenContext) -> list[str]:
    """Who has gone, whose clock ran out, who is about to sit down, who cannot be written to."""
    table, words = context.table, context.words
    if table.phase != Phase.PLAYING:
        return []
    if table.paused:  # the host can still answer
        return [notice] if (notice := knocking_notice(context)) else []
    seats = list(enumerate(table.seats))
    on_board = context.viewer.person is None
    groups = {
        "notice-away": [n for n, seat in seats if seat.away],
        "notice-missed": [n for n, seat in seats if seat.missed and not seat.away],
        "notice-unreachable": [
            n for n, seat in seats if on_board and seat.person in context.public.unreachable
        ],
    }
    notices = [words(key, names=context.names(group)) for key, group in groups.items() if group]
    if table.waiting:
        names = ", ".join(map(context.person, table.waiting))
        notices.append(words("notice-waiting", names=names))
    if knocking := knocking_notice(context):
        notices.append(knocking)
    if held := stall_notice(context):
        notices.append(held)
    return notices


def knocking_notice(context: ScreenContext) -> str | None:
    table = context.table
    if not table.knocking:
        return None
    names = context.listed(map(context.person, table.knocking))
    asking = context.words("notice-knocking", names=names, host=context.person(table.host))
    if table.phase == Phase.LOBBY:
        return asking
    return f"{asking} {context.words('notice-knocking-rating')}"


def closing_line(context: ScreenContext) -> str:
    """Why a table closed before its match was played out."""
    return context.words(f"closed-{context.table.ending}")
