"""Giving a match up on seeing its first cards, which is free once a day."""

from dataclasses import replace

from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.tables import hosting
from bot.tables.finished import FinishedMatch
from bot.tables.table import Phase, Table
from storage.free_exits import FreeExitStore

FREE_ONCE_IN = 24 * 3600


async def priced(request: Request, live: LiveTable, changed: Table) -> Table:
    """If the asker backs out by this change, it takes their free exit, or else it is a loss."""
    if not _backs_out(request, live, changed):
        return changed
    person, code, now = request.person.id, live.code, request.services.clock.now()
    free = await request.services.database.write(
        lambda tx: FreeExitStore(tx).take(person, code, now, since=now - FREE_ONCE_IN)
    )
    return replace(changed, backed_out_again=not free)


async def ending_is_free(request: Request, live: LiveTable) -> bool:
    person, since = request.person.id, request.services.clock.now() - FREE_ONCE_IN
    if not _backs_out(request, live, hosting.end(live.table, person)):
        return False
    return await request.services.database.read(
        lambda tx: FreeExitStore(tx).is_left(person, live.code, since)
    )


def _backs_out(request: Request, live: LiveTable, changed: Table) -> bool:
    gives_up = changed.phase == Phase.OVER or changed.conceded
    if live.match is None or live.table.conceded or not gives_up:
        return False
    finished = FinishedMatch(changed, live.match, live.actors, request.services.clock.now())
    return request.person.id in finished.counted.table.forfeits and any(
        player.person == request.person.id and player.verdict.reason == "early"
        for player in finished.participants
    )
