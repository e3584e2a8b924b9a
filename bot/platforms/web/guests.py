"""A guest has no chat to be called in, so one whose page has gone is soon played for."""

from contextlib import suppress

from bot.base.clock import Timer
from bot.base.errors import Refusal
from bot.handlers.services import Services
from bot.people.directory import Person
from bot.platforms.web.windows import Windows
from bot.play.live import LiveTable, PerTable
from bot.tables import seating
from bot.tables.table import Phase
from storage.errors import StorageError

GRACE = 45  # seconds


class VanishedGuests:
    def __init__(self, services: Services, windows: Windows) -> None:
        self._tables = services.tables
        self._clock = services.clock
        self._windows = windows
        self._timers: PerTable[dict[int, Timer]] = PerTable(dict)
        self._played_for: PerTable[set[int]] = PerTable(set)  # who did not choose to leave
        services.tables.changed.connect(lambda live, _: self._table_changed(live))
        windows.presence_changed.connect(self._update)

    def _table_changed(self, live: LiveTable) -> None:
        for person in live.table.seated:
            self._update(live, live.people[person])

    def _update(self, live: LiveTable, person: Person) -> None:
        if not person.is_guest:
            return
        timers = self._timers[live]
        if self._is_missed(live, person):
            if person.id not in timers:
                timers[person.id] = self._clock.later(
                    GRACE, lambda: self._settle(live.code, person)
                )
        elif timer := timers.pop(person.id, None):
            timer.cancel()
        if person.id in self._played_for[live] and self._has_a_page(live, person):
            self._played_for[live].remove(person.id)
            self._clock.spawn(self._settle(live.code, person))

    def _has_a_page(self, live: LiveTable, person: Person) -> bool:
        return any(window.person is person for window in self._windows.at_table(live.code))

    def _is_missed(self, live: LiveTable, person: Person) -> bool:
        table = live.table
        holds_others_up = table.has_company and not (table.slow or table.paused)
        plays = table.phase == Phase.PLAYING and person.id in table.present
        return plays and holds_others_up and not self._has_a_page(live, person)

    async def _settle(self, code: str, person: Person) -> None:
        with suppress(Refusal, StorageError):  # then their clock deals with it
            async with self._tables.hold(code) as live:
                self._timers[live].pop(person.id, None)
                seat = seating.require_seat(live.table, person.id)
                if self._is_missed(live, person):
                    await self._tables.commit(live, seating.leave(live.table, person.id))
                    self._played_for[live].add(person.id)
                    self._update(live, person)  # they may have come back during the commit
                elif live.table.phase == Phase.PLAYING and self._has_a_page(live, person):
                    await self._tables.commit(live, seating.come_back(live.table, seat))
