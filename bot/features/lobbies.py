"""A lobby that lasts the day: it warns before it closes, and gives way at the limits."""

from dataclasses import replace

from bot.base.clock import Clock
from bot.play.live import LiveTable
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
            presenter.post_notice(live, board or host.address, lobby_notices.closing(context))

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
