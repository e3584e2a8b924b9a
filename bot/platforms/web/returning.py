"""After a restart, waits a moment for the pages that were open, before the chat takes over.

Otherwise every hand and board would be drawn and sent to the chats just while all the pages
are calling, only to rest again at once.
"""

from collections.abc import Set

from bot.handlers.services import Services
from bot.people.directory import Person
from bot.platforms.web.passes import Passes
from bot.platforms.web.windows import Windows
from bot.play.live import LiveTable

LULL = 4  # seconds in which no awaited page has come. Each calls at least twice in that time.


class ReturningPages:
    def __init__(self, services: Services, passes: Passes, windows: Windows) -> None:
        self._clock = services.clock
        self._pages = services.presenter.pages
        self._passes = passes
        self._expected: Set[int] = frozenset()
        self._held: list[tuple[LiveTable, Person]] = []  # counted as looking, meanwhile
        self._missing: set[int] = set()
        services.hooks.starting.append(self._expect)
        services.tables.loaded.connect(lambda live, _: self._await_pages(live))
        services.hooks.started.append(self._start_waiting)
        windows.presence_changed.connect(lambda _, person: self._missing.discard(person.id))

    async def _expect(self) -> None:
        self._expected = await self._passes.read_ahead()

    def _await_pages(self, live: LiveTable) -> None:
        for person in self._expected & set(live.table.people):
            self._held.append((live, live.people[person]))
            self._missing.add(person)
            self._pages.begin_looking(live, live.people[person])

    async def _start_waiting(self) -> None:
        self._expected = frozenset()
        self._wait_while_they_come()

    def _wait_while_they_come(self, were_missing: int = 0) -> None:
        missing = len(self._missing)
        if missing != were_missing:
            self._clock.call_later(LULL, lambda: self._wait_while_they_come(missing))
            return
        self._passes.forget_read_ahead()
        self._missing.clear()
        while self._held:
            self._pages.stop_looking(*self._held.pop())
