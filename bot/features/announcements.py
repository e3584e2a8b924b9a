"""Tells those who are not looking of a full lobby, and of the end of a pause or a slow game."""

from bot.play.live import LiveTable, PerTable
from bot.play.registry import Tables
from bot.presenting.presenter import Presenter
from bot.screens import lobby_notices
from bot.tables.table import Phase, Table


class Announcements:
    def __init__(self, tables: Tables, presenter: Presenter) -> None:
        self._presenter = presenter
        self._before: PerTable[Table | None] = PerTable(lambda: None)
        # What leaving and coming back could repeat is told once, until the table has rested.
        self._repeated = PerTable(lambda: False)
        tables.loaded.connect(lambda live, _: self._loaded(live))
        tables.changed.connect(lambda live, _: self._changed(live))

    def _loaded(self, live: LiveTable) -> None:
        self._before[live] = live.table

    def _changed(self, live: LiveTable) -> None:
        old, new = self._before[live] or live.table, live.table
        self._before[live] = new
        self._presenter.attendance.saw(live, set(new.people) - set(old.people))
        away = self._presenter.attendance.not_looking(live, new.present)
        if new.phase != old.phase:
            self._repeated[live] = False
        if new.phase == Phase.LOBBY:
            if len(old.seated) < len(new.seated) == len(new.seats) and self._first(live, away):
                self._tell_full(live, away)
        elif new.phase == Phase.PLAYING:
            if old.pause and not new.pause and not new.slow:
                self._ring(live, away)
        elif new.slow and old.phase == Phase.PLAYING:
            away = self._presenter.attendance.not_looking(live, new.seated)
            self._ring(live, away)
            if away:
                self._presenter.show_board(live, anew=True)
        elif new.slow and new.rematch_by and not old.rematch_by:
            away = [person for person in away if person != new.rematch_by]
            if self._first(live, away):
                self._ring(live, away)

    def _first(self, live: LiveTable, to_tell: list[int]) -> bool:
        if self._repeated[live] or not to_tell:
            return False
        self._repeated[live] = True
        return True

    def _ring(self, live: LiveTable, people: list[int]) -> None:
        for person in people:
            self._presenter.ring(live, live.people[person])

    def _tell_full(self, live: LiveTable, away: list[int]) -> None:
        table, presenter = live.table, self._presenter
        board = None if presenter.display(live).board_lost else table.board
        here = [person for person in away if board and person not in table.guests]
        self._ring(live, [person for person in away if person not in here])
        if board and here:
            notice = lobby_notices.full(presenter.views.context(live, None), here)
            presenter.post_notice(live, board, notice)
