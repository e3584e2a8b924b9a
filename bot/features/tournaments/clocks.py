"""A tournament's waits: the grace of each tie, entries that nobody starts, and its last rest."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

import structlog

from bot.base.clock import Clock, Timer, Work
from bot.base.errors import Refusal
from bot.delivery.service import Delivery
from bot.features.tournaments.announcer import Announcer
from bot.features.tournaments.registry import LiveTournament, Tournaments
from bot.features.tournaments.values import progress, start_time, undoing
from bot.features.tournaments.values.tournament import Stage, Tie, Tournament
from bot.tables.timing import DAYS, MINUTES
from bot.upkeep.idle_tables import INSIST_FOR
from storage.errors import StorageError

log = structlog.get_logger()

# A wait is spent in stretches, each stored when it is whole. One that an outage or a restart
# breaks begins again, so only time in which everybody could have answered ever counts.
LONGEST_STRETCH = 15 * MINUTES
ENTRIES_OPEN_FOR = 7 * DAYS
ENTRIES_STRETCH = 60 * MINUTES
REST_AFTER = 1 * MINUTES
# After the end no card is dealt, so a ruling that ended it can be undone for this long.
UNDO_FOR = 15 * MINUTES


class GracePeriod(NamedTuple):
    """A period in which one tie's grace runs. It ends when any of these fields changes."""

    tie: int
    begun: int
    table: str
    waited: int

    @classmethod
    def of(cls, tournament: Tournament, number: int) -> "GracePeriod":
        tie = tournament.ties[number]
        return cls(number, tie.begun, tie.table, tie.waited)


class TournamentClocks:
    def __init__(
        self,
        tournaments: Tournaments,
        announcer: Announcer,
        delivery: Delivery,
        clock: Clock,
        rng: Random,
    ) -> None:
        self._tournaments = tournaments
        self._announcer = announcer
        self._delivery = delivery
        self._clock = clock
        self._rng = rng
        self._timers: dict[str, dict[Hashable, Timer]] = {}  # by tournament, and what it waits for
        self._ended_at: WeakKeyDictionary[LiveTournament, float] = WeakKeyDictionary()
        tournaments.changed.connect(self._update)
        announcer.told.connect(self._update)
        delivery.connections.changed.connect(self._update_all)

    def _update_all(self, platform: str) -> None:
        for live in list(self._tournaments.in_memory.values()):
            self._update(live)

    def _update(self, live: LiveTournament) -> None:
        """Starts a timer for each new wait, and cancels those of waits that have ended."""
        wanted, timers = self._waits(live), self._timers.pop(live.code, {})
        for wait in timers.keys() - wanted.keys():
            timers.pop(wait).cancel()
            if isinstance(wait, GracePeriod):
                self._stop_grace(live, wait)
        for wait, (delay, work) in wanted.items():
            if wait not in timers:
                timers[wait] = self._clock.later(delay, partial(self._run, live, wait, work))
                if isinstance(wait, GracePeriod):
                    live.running_since[wait.tie] = self._clock.ticks()
        if timers:
            self._timers[live.code] = timers

    def _waits(self, live: LiveTournament) -> dict[Hashable, tuple[float, Callable[[], Work]]]:
        tournament = live.tournament
        if live.code not in self._tournaments.in_memory:
            return {}
        waits: dict[Hashable, tuple[float, Callable[[], Work]]] = {}
        if tournament.over and undoing.can_undo(tournament):
            waits["undo"] = UNDO_FOR, partial(self._tournaments.change, live, _with_ruling_final)
        elif tournament.over:
            waits["rest"] = REST_AFTER, partial(self._rest, live)
        elif (due := start_time.next_due(tournament)) is not None:
            # In stretches, since a timer does not notice the system's clock being set.
            delay = min(max(due - self._clock.now(), 1), LONGEST_STRETCH)
            waits["start", due] = delay, partial(self._keep_the_time, live)
        elif tournament.stage == Stage.ENTRIES and self._is_up(_platform_of(live)):
            waits["entries"] = ENTRIES_STRETCH, partial(self._wait_for_the_start, live)
        for number, tie in enumerate(tournament.ties):
            left = tournament.grace - tie.waited
            if (left > 0 or not tournament.is_settled(tie)) and self._can_answer(live, tie):
                stretch, seconds = (
                    GracePeriod.of(tournament, number),
                    min(max(left, 1), LONGEST_STRETCH),
                )
                waits[stretch] = seconds, partial(self._spend, live, stretch, seconds)
        return waits

    def _stop_grace(self, live: LiveTournament, stretch: GracePeriod) -> None:
        """Coming back to a table gives back none of the grace, or leaving again would renew it."""
        since = live.running_since.pop(stretch.tie, None)
        if since is None or not stretch.table or stretch.table in live.paused:
            return
        seconds = ceil(self._clock.ticks() - since)

        def spent(tournament: Tournament) -> Tournament:
            same_table = tournament.ties[stretch.tie].table == stretch.table
            return progress.spend(tournament, stretch.tie, seconds) if same_table else tournament

        self._clock.spawn(self._run(live, None, partial(self._tournaments.change, live, spent)))

    async def _run(self, live: LiveTournament, wait: Hashable, work: Callable[[], Work]) -> None:
        try:
            with suppress(Refusal):
                await work()
        except StorageError as error:  # it may have refused somebody's Ready too
            log.warning("the database holds up a tournament", cause=str(error))
        if timer := self._timers.get(live.code, {}).pop(wait, None):
            timer.cancel()
            if isinstance(wait, GracePeriod):
                live.running_since.pop(wait.tie, None)
        self._update(live)

    def _can_answer(self, live: LiveTournament, tie: Tie) -> bool:
        awaited = live.awaited(tie)
        return bool(awaited) and all(
            self._announcer.has_told(live, person) and self._is_up(live.people[person].platform)
            for person in awaited
        )

    def _is_up(self, platform: str) -> bool:
        return self._delivery.serves(platform) and not self._delivery.connections.problem(platform)

    async def _keep_the_time(self, live: LiveTournament) -> None:
        step = partial(start_time.moved_on, now=self._clock.now(), rng=self._rng)
        await self._tournaments.change(live, step)

    async def _wait_for_the_start(self, live: LiveTournament) -> None:
        if await self._delivery.connections.confirm(_platform_of(live)):
            await self._tournaments.change(live, _with_entries_older)

    async def _spend(self, live: LiveTournament, stretch: GracePeriod, seconds: int) -> None:
        number = stretch.tie

        def spent(tournament: Tournament) -> Tournament:
            unchanged = GracePeriod.of(tournament, number) == stretch
            goes_on = unchanged and live.awaited(tournament.ties[number])
            return progress.wait(tournament, number, seconds) if goes_on else tournament

        awaited = live.awaited(live.tournament.ties[number])
        for platform in {live.people[person].platform for person in awaited}:
            if not await self._delivery.connections.confirm(platform):
                return
        await self._tournaments.change(live, spent)

    async def _rest(self, live: LiveTournament) -> None:
        has_tables = any(tie.table for tie in live.tournament.ties)
        ended_at = self._ended_at.setdefault(live, self._clock.ticks())
        insists = (
            self._announcer.owes_the_chat(live) and self._clock.ticks() < ended_at + INSIST_FOR
        )
        if live.tournament.over and not (has_tables or insists or self._announcer.is_busy(live)):
            await self._tournaments.rest(live)


def _platform_of(live: LiveTournament) -> str:
    """The platform on which the organiser presses Start."""
    return live.people[live.tournament.organiser].platform


def _with_ruling_final(tournament: Tournament) -> Tournament:
    return replace(tournament, ruling=None) if tournament.over else tournament


def _with_entries_older(tournament: Tournament) -> Tournament:
    if tournament.stage != Stage.ENTRIES:
        return tournament
    waited = tournament.waited + ENTRIES_STRETCH
    stage = Stage.ENTRIES if waited < ENTRIES_OPEN_FOR else Stage.EXPIRED
    return replace(tournament, waited=waited, stage=stage)
