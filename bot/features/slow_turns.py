"""A slow game's turns: each rings once, and again as its deadline comes near."""

from contextlib import suppress
from dataclasses import replace

from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.people.directory import Person
from bot.play.live import LiveTable, PerTable
from bot.play.registry import Tables
from bot.play.turns import Turn, Turns
from bot.presenting.presenter import Presenter
from bot.tables.timing import AT_THE_TABLE, DAYS, THINKING
from storage.errors import StorageError

RINGS_AGAIN_ON_DAYS = (1, 2, 3, 7, 14, 21, 28)


class SlowTurns:
    def __init__(
        self,
        tables: Tables,
        turns: Turns,
        presenter: Presenter,
        clock: Clock,
    ) -> None:
        self._tables = tables
        self._turns = turns
        self._presenter = presenter
        self._clock = clock
        self._taken_up: PerTable[Turn | None] = PerTable(lambda: None)
        self._rung: PerTable[Turn | None] = PerTable(lambda: None)
        tables.changed.connect(lambda live, _: self._review(live))
        turns.sight_changed.connect(self._review)

    async def give_notice(self, live: LiveTable) -> None:
        """For a held table: the warning before a day's clock runs out, or another day without."""
        table, deadline = live.table, live.deadline
        if deadline.kind == "clock":
            await self._tables.commit(live, replace(table, wait=replace(table.wait, to_warn=False)))
            if live.asked_person:
                self._turns.remind(live, self._turns.of(live), last=True)
            return
        waited = deadline.length - deadline.left(self._clock.now())
        days = max(int(waited // DAYS), table.wait.days + 1)
        await self._tables.commit(live, replace(table, wait=replace(table.wait, days=days)))
        if table.wait.told and days in RINGS_AGAIN_ON_DAYS and live.asked_person:
            self._presenter.ring(live, live.asked_person)

    def _review(self, live: LiveTable) -> None:
        person, table = live.asked_person, live.table
        if not (person and table.slow and live.awake) or table.wait.told:
            return
        turn = self._turns.of(live)
        if self._taken_up[live] is not turn:
            self._taken_up[live] = turn
            self._ring_unless_within(AT_THE_TABLE, live, turn, person)
        elif self._rung[live] is turn and turn.delivered:
            self._clock.spawn(self._note_told(live, turn))

    def _ring_unless_within(
        self, seconds: float, live: LiveTable, turn: Turn, person: Person
    ) -> None:
        """Somebody who pressed within `seconds` sees the edit, and is given time to think."""

        def look_again() -> None:
            self._ring_unless_within(THINKING, live, turn, person)

        if self._turns.of(live) is not turn:
            return
        if self._presenter.attendance.quiet_for(live, person.id) < seconds:
            turn.timers.append(self._clock.call_later(THINKING + 1, look_again))
        else:
            self._presenter.ring(live, person)
            self._rung[live] = turn
            self._review(live)

    async def _note_told(self, live: LiveTable, turn: Turn) -> None:
        with suppress(Refusal, StorageError):  # at worst it rings again tomorrow
            async with self._tables.hold(live.code) as current:
                if self._turns.of(current) is turn:
                    wait = replace(current.table.wait, told=True)
                    await self._tables.commit(current, replace(current.table, wait=wait))
