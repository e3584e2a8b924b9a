"""Calls those whose turn has come, and passes over those who do not answer."""

from contextlib import suppress
from functools import partial
from weakref import WeakSet

from bot.base.clock import Timer
from bot.base.errors import Refusal
from bot.chat.address import Address
from bot.features.next_in_line import rotation, screens
from bot.handlers.services import Services
from bot.people.directory import Person
from bot.play.live import LiveTable, PerTable
from bot.tables import seating
from bot.tables.notes import Queue
from bot.tables.table import Phase
from storage.errors import StorageError

SEAT_KEPT_FOR = 90  # seconds


class Usher:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._kept_since: PerTable[dict[int, float]] = PerTable(dict)  # ticks, by person
        self._timers: PerTable[Timer | None] = PerTable(lambda: None)
        # After a restart every page opens at once, and each must not look through every table.
        self._with_a_queue: WeakSet[LiveTable] = WeakSet()
        services.tables.loaded.connect(lambda live, _: self._note_queue(live))
        services.tables.changed.connect(lambda live, _: self._changed(live))

    def call_on_page(self, person: Person, place: Address, code: str) -> None:
        """A page that was closed has missed its call."""
        for live in self._with_a_queue:
            table = live.table
            is_due = table.phase == Phase.LOBBY and person.id in table.queue.arrived
            if is_due and person.id in rotation.called(table) and code != live.code:
                context = self._services.presenter.views.context(live, person)
                self._services.delivery.send(place, screens.call(context))

    async def forget(self, person: Person) -> None:
        tables = self._services.tables
        for code in [c for c, live in tables.in_memory.items() if person.id in live.table.named]:
            with suppress(Refusal):  # they were not waiting there
                async with tables.hold(code) as live:
                    if live.table.queue != Queue():
                        await tables.commit(live, rotation.leave(live.table, person.id))

    def _changed(self, live: LiveTable) -> None:
        before = live.before
        self._note_queue(live)
        if waited := (*before.queue.people, *before.queue.stood_up):
            for person in set(rotation.called(live.table)) - set(rotation.called(before)):
                if person in waited:
                    self._call(live, live.people[person])
        if self._timers[live] or (live.table.phase == Phase.LOBBY and any(live.table.expected)):
            self._keep_time(live)

    def _note_queue(self, live: LiveTable) -> None:
        has_one = live.table.phase == Phase.LOBBY and live.table.queue.arrived
        (self._with_a_queue.add if has_one else self._with_a_queue.discard)(live)

    def _call(self, live: LiveTable, person: Person) -> None:
        """In private or, where that is closed, beside the board."""
        delivery, views = self._services.delivery, self._services.presenter.views

        def on_outcome(arrived: bool) -> None:
            if not arrived and (board := live.table.board) and board.platform == person.platform:
                delivery.send(board, screens.call(views.context(live, None), person))

        if not person.erased:
            call = screens.call(views.context(live, person))
            delivery.send(person.address, call, on_outcome=on_outcome)

    def _keep_time(self, live: LiveTable) -> None:
        """A seat's time runs only while there is somebody to take it."""
        clock, table = self._services.clock, live.table
        if timer := self._timers[live]:
            timer.cancel()
        missing = rotation.called(table) if table.phase == Phase.LOBBY else ()
        if not missing or rotation.passed_over(table, missing).expected == table.expected:
            self._timers[live], self._kept_since[live] = None, {}
            return
        since = {person: self._kept_since[live].get(person, clock.ticks()) for person in missing}
        left = max(min(since.values()) + SEAT_KEPT_FOR - clock.ticks(), 1)
        self._timers[live] = clock.later(left, partial(self._pass_over, live.code))
        self._kept_since[live] = since

    async def _pass_over(self, code: str) -> None:
        services = self._services
        with suppress(Refusal, StorageError):  # the lobby's own deadline still closes it
            async with services.tables.hold(code) as live:
                now, since = services.clock.ticks(), self._kept_since[live]
                late = [person for person, tick in since.items() if now - tick > SEAT_KEPT_FOR - 1]
                since.update(dict.fromkeys(late, now))  # for those whose seat stays kept
                gone = [
                    p for p in late if not services.connections.problem(live.people[p].platform)
                ]
                if live.table.phase == Phase.LOBBY:
                    await self._give_away(live, gone)
                self._keep_time(live)

    async def _give_away(self, live: LiveTable, gone: list[int]) -> None:
        services, before = self._services, live.table
        table = rotation.passed_over(before, gone)
        # A loser who asked for another match in this very lobby need not press again.
        for person in set(before.queue.stood_up) & set(before.queue.people) & set(table.expected):
            table = seating.join(table, person, elsewhere=person in table.elsewhere)
        if seating.everyone_is_back(table):
            await services.dealer.deal(live, seating.start(table))
        else:
            await services.tables.commit(live, table)
        for absent in (live.people[p] for p in gone if p not in table.expected):
            services.presenter.notices.tell(
                absent, absent.words("queue-passed-over", code=live.code)
            )
