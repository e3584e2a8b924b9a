"""Keeps the tables in step with their tournament, and carries each result back to it."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from weakref import WeakKeyDictionary

import structlog

from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.features.tournaments.registry import LiveTournament, Tournaments
from bot.features.tournaments.values import latecomers, progress
from bot.features.tournaments.values.matches import (
    in_step,
    somebody_walked_out,
    table_for,
    winning_sides,
    won_over_a_person,
)
from bot.features.tournaments.values.tournament import Tie
from bot.play.live import LiveTable
from bot.play.registry import Tables
from bot.standings.games import STATS
from bot.tables import seating
from bot.tables.finished import FinishedMatch
from bot.tables.report import Report
from bot.tables.table import Phase
from bot.tables.timing import Timing
from storage.errors import StorageError
from storage.store import Transaction
from storage.tables import OF_A_TOURNAMENT, TableStore

log = structlog.get_logger()


class Referee:
    """It reads only what is stored, so after a crash it can safely run again."""

    def __init__(
        self, tournaments: Tournaments, tables: Tables, clock: Clock, timing: Timing
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._clock = clock
        self._timing = timing
        self._locks: WeakKeyDictionary[LiveTournament, asyncio.Lock] = WeakKeyDictionary()
        self._queued: set[str] = set()
        tables.at_match_end.append(self._record)
        tables.loaded.connect(lambda table, _: self._follow(table))
        tables.changed.connect(lambda table, _: self._follow(table))
        tournaments.changed.connect(self._look_soon)

    async def look(self, live: LiveTournament) -> None:
        """Closes the tables that are no longer wanted, then opens those that are."""
        async with self._locks.setdefault(live, asyncio.Lock()):
            self._queued.discard(live.code)
            await self._tournaments.refresh(live)
            for tie in live.tournament.ties:
                if tie.table:
                    await self._keep_in_step(live, tie)
            await self._tournaments.change(live, latecomers.keep_promises)
            for number in progress.due(live.tournament):
                with suppress(Refusal):  # decided meanwhile
                    await self._open(live, number)
            await self._tournaments.refresh(live)

    @asynccontextmanager
    async def decided_match(
        self, live: LiveTournament, code: str
    ) -> AsyncIterator[LiveTable | None]:
        """Holds a table, so that no card falls meanwhile, and gives it if its winner is sure."""
        async with AsyncExitStack() as held:
            table = None
            if code:
                with suppress(Refusal):  # set aside
                    table = await held.enter_async_context(self._tables.hold(code))
            await self._tournaments.refresh(live)
            yield table if table and _is_decided(table) else None

    @asynccontextmanager
    async def after_sure_result(self, live: LiveTournament, person: int) -> AsyncIterator[None]:
        """Before somebody leaves, ends and counts a match of theirs whose winner is sure."""
        async with self.decided_match(live, live.tournament.table_of(person)) as table:
            if table:
                await self._tables.commit(table, seating.close(table.table, "ended"))
                await self._tournaments.refresh(live)
            yield

    def _record(self, tx: Transaction, finished: FinishedMatch) -> Iterable[Report]:
        table, match = finished.table, finished.match
        if table.competition:
            score = STATS[table.game].remembered_score(match)
            winners = winning_sides(finished)
            result = partial(
                progress.record,
                table=table.code,
                winners=winners,
                over_a_person=won_over_a_person(finished, winners),
                walked_out=somebody_walked_out(finished),
                score=(score[0], score[1]) if match.over else None,
            )
            with suppress(ValueError):  # a tournament that cannot be read must not stop the match
                self._tournaments.write(tx, table.competition, result)
        return ()

    def _follow(self, table: LiveTable) -> None:
        live = self._tournaments.in_memory.get(table.table.competition)
        if live is None:
            return
        if table.table.phase == Phase.OVER:
            self._look_soon(live)
        elif table.table.paused != (table.code in live.paused):
            live.paused ^= {table.code}
            self._tournaments.changed.send(live)
        if table.match and table.match.hand:
            score = STATS[table.table.game].live_score(table.match)
            if live.scores.get(table.code) != score:
                live.scores[table.code] = score
                self._tournaments.scored.send(live)

    def _look_soon(self, live: LiveTournament, delay: float = 0) -> None:
        async def look() -> None:
            try:
                await self.look(live)
            except StorageError as error:
                log.warning("the database holds up a tournament", cause=str(error))
                self._look_soon(live, self._timing.retry)

        if live.code not in self._queued:
            self._queued.add(live.code)
            self._clock.later(delay, look)

    async def _keep_in_step(self, live: LiveTournament, tie: Tie) -> None:
        with suppress(Refusal):  # a broken table was set aside, and its match is played again
            async with self._tables.hold(tie.table) as table:
                wanted = in_step(live.tournament, tie, table.table, decided=_is_decided(table))
                await self._tables.commit(table, wanted)
                if table.table.phase != Phase.OVER:
                    self._follow(table)
                    return
        # Its end has been recorded, unless it came before the first deal.
        no_result = partial(progress.record, table=tie.table, winners=None)
        await self._tournaments.change(live, no_result)

    async def _open(self, live: LiveTournament, number: int) -> None:
        tie = live.tournament.ties[number]
        origin = f"{OF_A_TOURNAMENT}{live.code}:{number}:{tie.begun}"

        def seat(tx: Transaction) -> None:
            code = TableStore(tx).opened_by(origin)
            assert code
            self._tournaments.write(tx, live.code, lambda t: progress.seat(t, number, code))

        if number in progress.due(live.tournament):
            await self._tables.create(table_for(live.tournament, tie), origin, seat)
            await self._tournaments.refresh(live)


def _is_decided(live: LiveTable) -> bool:
    in_play = live.table.phase != Phase.OVER
    return in_play and live.match is not None and live.match.sure_winners is not None
