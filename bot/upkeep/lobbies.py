"""A lobby says when it is full, warns before it closes, and gives way."""

from dataclasses import replace

from bot.base.clock import Clock
from bot.play.live import LiveTable, PerTable
from bot.play.registry import Tables
from bot.presenting.presenter import Presenter
from bot.screens import lobby_notices
from bot.tables import seating
from bot.tables.table import Phase
from bot.tables.timing import MINUTES

GIVES_WAY_AFTER = 15 * MINUTES


class Lobbies:
    def __init__(self, tables: Tables, presenter: Presenter, clock: Clock) -> None:
        self._tables = tables
        self._presenter = presenter
        self._clock = clock
        # Leaving and coming back could repeat it, so it is told once until the table has rested.
        self._told_full = PerTable(lambda: False)
        tables.changed.connect(lambda live, _: self._tell_if_full(live))

    def _tell_if_full(self, live: LiveTable) -> None:
        table, presenter = live.table, self._presenter
        filled = len(live.before.seated) < len(table.seated) == len(table.seats)
        if table.phase != Phase.LOBBY or not filled or self._told_full[live]:
            return
        stayed = [person for person in table.present if person in live.before.people]
        away = presenter.attendance.not_looking(live, stayed)
        self._told_full[live] = bool(away)
        board = None if presenter.display(live).board_lost else table.board
        here = [person for person in away if board and person not in table.elsewhere]
        presenter.ring_absent(live, [person for person in away if person not in here])
        if board and here:
            notice = lobby_notices.full(presenter.views.context(live, None), here)
            presenter.notices.post(live, board, notice)

    async def warn(self, live: LiveTable) -> None:
        """For a held lobby. A rematch goes in silence, since its button opens it again."""
        wait = replace(live.table.wait, told=True)
        await self._tables.commit(live, replace(live.table, wait=wait))
        table, presenter = live.table, self._presenter
        if any(table.expected):
            return
        host = live.people[table.host]
        board = None if presenter.display(live).board_lost else table.board
        if board or host.user_id:
            context = presenter.views.context(live, None if board else host)
            presenter.notices.post(live, board or host.address, lobby_notices.closing(context))

    async def make_room(self, codes: list[str]) -> bool:
        """Closes the oldest idle lobby with one person. `codes` has the latest first."""
        for loaded in await self._tables.load_all(reversed(codes)):
            async with self._tables.hold(loaded.code) as live:
                table, since = live.table, live.changed_at
                idle = table.wait.told or self._clock.now() - since > GIVES_WAY_AFTER
                if table.phase == Phase.LOBBY and len(table.seated) == 1 and idle:
                    await self._tables.commit(live, seating.expire(table, None))
                    return True
        return False
