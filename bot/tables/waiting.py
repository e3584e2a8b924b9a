"""How long a table is left alone before something falls due, in memory or at rest."""

from bot.tables.table import Phase, Table
from bot.tables.timing import DAYS, SLOW_CLOCKS, Timing


def idle_limit(table: Table, timing: Timing) -> float:
    if is_brisk_rematch(table):
        return timing.quick_wait
    if table.phase == Phase.LOBBY:
        warning = timing.lobby_warning
        return warning if table.wait.told else timing.idle_lobby - warning
    if table.pause:
        return table.pause.seconds
    return 1 * DAYS if counts_days(table) else timing.idle_match


def is_brisk_rematch(table: Table) -> bool:
    """Its players were there a moment ago, and its seats are theirs alone: it need not last."""
    return table.phase == Phase.LOBBY and any(table.expected) and table.clock not in SLOW_CLOCKS


def counts_days(table: Table) -> bool:
    return table.phase == Phase.PLAYING and table.slow and not table.paused


def has_deadline(table: Table) -> bool:
    """Whether players count on the moment, so that neither talk nor a restart may move it."""
    return bool(table.pause) or (counts_days(table) and table.wait.told)


def starts_anew(old: Table, new: Table, deciders: tuple[int, ...]) -> bool:
    """Whether a change that is no move or deal ends what the table was waiting for."""
    if old.phase == new.phase == Phase.LOBBY:
        return old.wait == new.wait
    return _awaited(old, deciders) != _awaited(new, deciders)


def _awaited(table: Table, deciders: tuple[int, ...]) -> tuple[object, ...]:
    if table.pause:
        return ("the pause's end",)
    seat = table.asked(deciders)
    by_person = seat is not None and table.played_by_person(seat)
    return (table.phase, table.paused, table.clock, seat, by_person, table.has_company)
