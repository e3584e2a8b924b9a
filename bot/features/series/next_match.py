"""Deals a series' next match after a short pause, unless a player stops it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.base.errors import Refusal
from bot.features.series.scoring import PAUSE, is_counting_down, without_countdown
from bot.handlers.rematch import current_rematch, latest_of, same_again
from bot.handlers.services import Services
from bot.play.live import LiveTable, PerTable
from bot.tables import seating
from bot.tables.setup import setup_of
from bot.tables.table import Phase, Seat, Table
from bot.tables.timing import LOOKING
from storage.errors import StorageError


class NextMatches:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._counting = PerTable(lambda: False)
        services.tables.changed.connect(lambda live, _: self._changed(live))

    def _changed(self, live: LiveTable) -> None:
        """After a restart the pause begins again, so that there is time to stop it."""
        if is_counting_down(live.table) and not self._counting[live]:
            self._counting[live] = True
            self._services.clock.later(PAUSE, partial(self._go_on, live.code))

    async def _go_on(self, code: str) -> None:
        services = self._services
        with suppress(Refusal, StorageError):  # Rematch still goes on with the series
            async with services.tables.hold(code) as live:
                old, is_wanted = live.table, self._all_are_there(live)
                await services.tables.commit(live, without_countdown(old))
            if is_wanted and (new := await self._deal(old)):
                for tell in services.hooks.rematch_joined:
                    await tell(old, new)

    def _all_are_there(self, live: LiveTable) -> bool:
        """Nobody is dealt into a rated match who may not have seen it coming."""
        services, table = self._services, live.table
        people = [live.people[person] for person in table.seated]
        return (
            bool(table.tally and services.clock.now() < table.tally.next_at + LOOKING)
            and not any(person.erased for person in people)
            and all(services.delivery.serves(person.platform) for person in people)
            and not any(services.connections.problem(person.platform) for person in people)
        )

    async def _deal(self, old: Table) -> str:
        """The new table's code. A lobby that Rematch has opened is started, if it is unchanged."""
        services, seats = (
            self._services,
            tuple(Seat(seat.person, level=seat.level) for seat in old.seats),
        )
        origin, current = await current_rematch(services, old.code)
        if not current:
            if old.declined or await latest_of(services, old.code) != old.code:
                return ""
            table = seating.start(replace(same_again(old, old.host), seats=seats))
            return await services.tables.create(table, origin)
        async with services.tables.hold(current) as live:
            lobby, lineup = live.table, tuple(seat.person for seat in seats)
            is_as_it_was = lobby.expected == lineup and set(lobby.seated) <= set(lineup)
            if lobby.phase != Phase.LOBBY or not is_as_it_was or setup_of(lobby) != setup_of(old):
                return ""
            await services.dealer.deal(live, seating.start(replace(lobby, seats=seats)))
        return current
