"""/forgetme: takes a person from their tables, then erases them on disk and in memory."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.base.errors import Refusal
from bot.chat.address import Address
from bot.people.directory import Directory, Person
from bot.play.log import TABLE
from bot.play.registry import Tables
from bot.presenting.display import REMINDER, hand_slot
from bot.presenting.presenter import Presenter
from bot.tables import seating
from bot.tables.table import Phase, Table
from bot.upkeep.hooks import Hooks
from bot.upkeep.overwriter import Overwriter
from storage.database import Database
from storage.erasure import ErasureStore
from storage.people import PersonStore
from storage.store import Transaction


@dataclass(frozen=True)
class Eraser:
    database: Database
    directory: Directory
    tables: Tables
    presenter: Presenter
    hooks: Hooks
    overwriter: Overwriter

    async def forget(self, person: Person) -> None:
        tables, home = self.tables, person.address
        for forget in self.hooks.erasing:
            await forget(person)
        for seated in await tables.open_for(person.id):
            async with tables.hold(seated.code) as live:
                await tables.commit(live, _without_their_seat(live.table, person.id))
        # A table in memory would write its old state back, so those are changed by a commit.
        for code in self._naming(person.id, home):
            with suppress(Refusal):  # set aside
                async with tables.hold(code) as live:
                    await tables.commit(live, _without(live.table, person.id, home))

        def erase(tx: Transaction) -> None:
            (row,) = PersonStore(tx).get([person.id])
            slots = (hand_slot(person.id), REMINDER)
            ErasureStore(tx).erase(row, slots, lambda state: _scrubbed(state, person.id, home))

        await self.database.write(erase)
        self.directory.forget(person)
        for code in self._naming(person.id, home):  # loaded meanwhile
            tables.doubt(code)
        for live in list(tables.in_memory.values()):
            if person.id in live.people:
                self.presenter.forget(live, person.id)
        await self.overwriter.overwrite()

    def _naming(self, person: int, home: Address) -> list[str]:
        loaded = self.tables.in_memory.items()
        return [
            code for code, live in loaded if _without(live.table, person, home) is not live.table
        ]


def _without_their_seat(table: Table, person: int) -> Table:
    """A computer plays on in their seat for the others; a match of theirs alone is over."""
    if table.phase == Phase.OVER or person not in table.people:
        return table
    table = seating.leave(table, person)
    alone = table.phase == Phase.PLAYING and table.people == (person,)
    return seating.close(table, "ended", (person,)) if alone else table


def _without(table: Table, person: int, home: Address) -> Table:
    """The same table where it holds nothing of theirs but the number in their seat."""
    if table.home == home:
        table = replace(table, home=None, chat=None)
    if any(said.person == person for said in table.talk):
        table = replace(table, talk=tuple(said for said in table.talk if said.person != person))
    if any(report.person == person for report in table.reports):
        table = replace(table, reports=tuple(r for r in table.reports if r.person != person))
    return table


def _scrubbed(state: str, person: int, home: Address) -> str:
    try:
        return TABLE.dump_json(_without(TABLE.validate_json(state), person, home)).decode()
    except ValueError:  # a broken table, kept for repair
        return state.replace(f'"{home.chat}"', '""')
