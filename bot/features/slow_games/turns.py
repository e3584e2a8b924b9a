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
from bot.tables.table import Phase
from bot.tables.timing import AT_THE_TABLE, THINKING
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
        self._told_of_rematch = PerTable(lambda: False)
        tables.changed.connect(lambda live, _: self._announce_the_end(live))
        tables.changed.connect(lambda live, _: self._update(live))
        turns.visibility_changed.connect(self._update)

    def remind(self, live: LiveTable) -> None:
        """The warning before a day's clock runs out, or another day gone without a clock."""
        person, wait = live.asked_person, live.table.wait
        if person and live.deadline.kind == "clock":
            self._turns.remind(live, self._turns.of(live), last=True)
        elif person and wait.told and wait.days in RINGS_AGAIN_ON_DAYS:
            self._presenter.ring(live, person)

    def _announce_the_end(self, live: LiveTable) -> None:
        """Those who are not looking are told of the result, and once of a rematch."""
        old, table, presenter = live.before, live.table, self._presenter
        if table.phase != Phase.OVER or not table.slow:
            return
        if old.phase == Phase.PLAYING:
            if presenter.ring_absent(live, table.seated):
                presenter.show_board(live, anew=True)
        elif table.rematch_by and not old.rematch_by and not self._told_of_rematch[live]:
            others = [person for person in table.present if person != table.rematch_by]
            self._told_of_rematch[live] = presenter.ring_absent(live, others)

    def _update(self, live: LiveTable) -> None:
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
            self._update(live)

    async def _note_told(self, live: LiveTable, turn: Turn) -> None:
        with suppress(Refusal, StorageError):  # at worst it rings again tomorrow
            async with self._tables.hold(live.code) as current:
                if self._turns.of(current) is turn:
                    wait = replace(current.table.wait, told=True)
                    await self._tables.commit(current, replace(current.table, wait=wait))
