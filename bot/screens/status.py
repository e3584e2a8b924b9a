"""Lines about the table itself, whatever the game."""

from bot.screens.context import Stage
from bot.screens.screen import dotted
from bot.tables.table import Phase


def title(stage: Stage) -> str:
    return dotted([stage.words(f"game-{stage.table.game}"), stage.table.code])


def seat_notices(stage: Stage) -> list[str]:
    """Who has gone, whose clock ran out, who is about to sit down, who cannot be written to."""
    table, words = stage.table, stage.words
    if table.phase != Phase.PLAYING or table.paused:
        return []
    seats = list(enumerate(table.seats))
    on_board = stage.onlooker.person is None
    groups = {
        "notice-away": [n for n, seat in seats if seat.away],
        "notice-missed": [n for n, seat in seats if seat.missed and not seat.away],
        "notice-unreachable": [
            n
            for n, seat in seats
            if on_board
            and seat.person in stage.sitting.unreachable
            and seat.looked_at is None  # who plays on the board needs no private chat
        ],
    }
    notices = [words(key, names=stage.names(group)) for key, group in groups.items() if group]
    if table.waiting:
        names = ", ".join(map(stage.person, table.waiting))
        notices.append(words("notice-waiting", names=names))
    return notices


def closing_line(stage: Stage) -> str:
    """Why a table closed before its match was played out."""
    table = stage.table
    why = stage.words(f"closed-{table.ending}")
    if not table.forfeits:
        return why
    names = ", ".join(map(stage.person, table.forfeits))
    return f"{why} {stage.words('closed-forfeit', names=names)}"
