"""A tournament's waits: the grace of each tie, entries that nobody starts, and its last rest."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import structlog

from bot.base.clock import Clock, Timer, Work
from bot.base.errors import Refusal
from bot.delivery.service import Delivery
from bot.features.idle_tables import INSIST_FOR
from bot.features.tournaments.announcer import Announcer
from bot.features.tournaments.registry import LiveTournament, Tournaments
from bot.tables.timing import DAYS, MINUTES
from bot.tournaments import progress
from bot.tournaments.tournament import Stage, Tie, Tournament
from storage.errors import StorageError

log = structlog.get_logger()

# A grace is spent in stretches, each stored when it is whole. One that an outage or a restart
# breaks begins again, so only time in which everybody could have answered ever counts.
LONGEST_STRETCH = 15 * MINUTES
ENTRIES_OPEN_FOR = 7 * DAYS
AFTER_A_RESTART = 60 * MINUTES  # at least, before entries that are overdue close
REST_AFTER = 1 * MINUTES


class TournamentClocks:
    def __init__(
        self, tournaments: Tournaments, announcer: Announcer, delivery: Delivery, clock: Clock
    ) -> None:
        self._tournaments = tournaments
        self._announcer = announcer
        self._delivery = delivery
        self._clock = clock
        self._timers: dict[str, dict[Hashable, Timer]] = {}  # by tournament, and what it waits for
        self._ended_at: WeakKeyDictionary[LiveTournament, float] = WeakKeyDictionary()
        tournaments.changed.connect(self._review)
        announcer.told.connect(self._review)
        delivery.lines.changed.connect(self._review_all)

    def _review_all(self, platform: str) -> None:
        for live in self._tournaments.running:
            self._review(live)

    def _review(self, live: LiveTournament) -> None:
        """Leaves alone each wait that goes on, and starts and stops the others."""
        wanted, timers = self._waits(live), self._timers.pop(live.code, {})
        for wait in timers.keys() - wanted.keys():
            timers.pop(wait).cancel()
        for wait, (delay, work) in wanted.items():
            if wait not in timers:
                timers[wait] = self._clock.later(delay, partial(self._run, live, wait, work))
        if timers:
            self._timers[live.code] = timers

    def _waits(self, live: LiveTournament) -> dict[Hashable, tuple[float, Callable[[], Work]]]:
        tournament = live.tournament
        if live.code not in self._tournaments.in_memory:
            return {}
        if tournament.over:
            return {"rest": (REST_AFTER, partial(self._rest, live))}
        if tournament.stage == Stage.ENTRIES:
            left = tournament.opened_at + ENTRIES_OPEN_FOR - self._clock.now()
            expire = partial(self._tournaments.change, live, _expired)
            return {"entries": (max(left, AFTER_A_RESTART), expire)}
        stretch = min(tournament.grace, LONGEST_STRETCH)
        return {
            (number, *_moment(tie)): (stretch, partial(self._spend, live, number, tie, stretch))
            for number, tie in tournament.open_ties
            if self._can_answer(live, tie)
        }

    async def _run(self, live: LiveTournament, wait: Hashable, work: Callable[[], Work]) -> None:
        try:
            with suppress(Refusal):
                await work()
        except StorageError as error:  # it may have refused somebody's Ready too
            log.warning("the database holds up a tournament", cause=str(error))
        if timer := self._timers.get(live.code, {}).pop(wait, None):
            timer.cancel()
        self._review(live)

    def _can_answer(self, live: LiveTournament, tie: Tie) -> bool:
        awaited = live.awaited(tie)
        return bool(awaited) and all(
            self._announcer.has_told(live, person)
            and self._delivery.serves(platform := live.people[person].platform)
            and not self._delivery.lines.problem(platform)
            for person in awaited
        )

    async def _spend(self, live: LiveTournament, number: int, tie: Tie, seconds: int) -> None:
        def spent(tournament: Tournament) -> Tournament:
            now = tournament.ties[number]
            goes_on = _moment(now) == _moment(tie) and live.awaited(now)
            return progress.wait(tournament, number, seconds) if goes_on else tournament

        awaited = live.awaited(live.tournament.ties[number])
        for platform in {live.people[person].platform for person in awaited}:
            if not await self._delivery.lines.confirm(platform):
                return
        await self._tournaments.change(live, spent)

    async def _rest(self, live: LiveTournament) -> None:
        has_tables = any(tie.table for tie in live.tournament.ties)
        ended_at = self._ended_at.setdefault(live, self._clock.ticks())
        insists = (
            self._announcer.owes_the_chat(live) and self._clock.ticks() < ended_at + INSIST_FOR
        )
        if not (has_tables or insists or self._announcer.is_busy(live)):
            await self._tournaments.rest(live)


def _moment(tie: Tie) -> tuple[int, str, int]:
    return tie.begun, tie.table, tie.waited


def _expired(tournament: Tournament) -> Tournament:
    waits = tournament.stage == Stage.ENTRIES
    return replace(tournament, stage=Stage.EXPIRED) if waits else tournament
