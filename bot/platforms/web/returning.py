"""After a restart, waits a moment for the pages that were open, before the chat takes over.

Otherwise every hand and board would be drawn and sent to the chats just while all the pages
are calling, only to rest again at once.
"""

from collections.abc import Set

from bot.handlers.services import Services
from bot.people.directory import Person
from bot.platforms.web.passes import Passes
from bot.play.live import LiveTable

PAGES_A_SECOND = 50  # the wait grows with the crowd, and a few pages cost the chat nothing


class ReturningPages:
    def __init__(self, services: Services, passes: Passes) -> None:
        self._clock = services.clock
        self._pages = services.presenter.pages
        self._passes = passes
        self._expected: Set[int] = frozenset()
        self._awaited: list[tuple[LiveTable, Person]] = []
        services.hooks.starting.append(self._expect)
        services.tables.loaded.connect(lambda live, _: self._await_pages(live))
        services.hooks.started.append(self._start_waiting)

    async def _expect(self) -> None:
        self._expected = await self._passes.read_ahead()

    def _await_pages(self, live: LiveTable) -> None:
        for person in self._expected & set(live.table.people):
            self._awaited.append((live, live.people[person]))
            self._pages.begin_looking(live, live.people[person])

    async def _start_waiting(self) -> None:
        self._expected = frozenset()
        self._clock.call_later(len(self._awaited) / PAGES_A_SECOND, self._stop_waiting)

    def _stop_waiting(self) -> None:
        self._passes.forget_read_ahead()
        while self._awaited:
            self._pages.stop_looking(*self._awaited.pop())
