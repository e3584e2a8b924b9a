"""Keeps a finished table's "wants a rematch" true to the lobby that the offer opened."""

from contextlib import suppress
from dataclasses import replace

from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.play.live import LiveTable, Move
from bot.play.registry import Tables
from bot.tables.table import Phase
from engine.game import Deal


class RematchOffers:
    def __init__(self, tables: Tables, clock: Clock) -> None:
        self._tables = tables
        self._clock = clock
        tables.changed.connect(self._changed)

    def _changed(self, live: LiveTable, event: Move | Deal | None) -> None:
        if live.table.rematch_of and live.step <= 1:
            self._clock.spawn(self._follow(live))

    async def _follow(self, rematch: LiveTable) -> None:
        with suppress(Refusal):  # the old table is gone
            async with self._tables.hold(rematch.table.rematch_of) as old:
                new, table = rematch.table, old.table
                asking = [p for p in (table.rematch_by, *new.seated) if p in new.seated]
                asking = [p for p in asking if p in old.people and new.phase == Phase.LOBBY]
                table = replace(table, rematch_by=next(iter(asking), None))
                if rematch.match is None and new.ending in (None, "empty"):
                    still = {*new.expected, *new.seated}
                    table = replace(
                        table, declined=tuple(p for p in table.people if p not in still)
                    )
                await self._tables.commit(old, table)
