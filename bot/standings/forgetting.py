"""/forgetme: gets a person up from their tables, then erases them on disk and in memory."""

from contextlib import suppress
from dataclasses import replace

from bot.address import Address
from bot.errors import Refusal
from bot.people import Person
from bot.services import Services
from bot.tables import seating
from bot.tables.live import LiveTable
from bot.tables.log import TABLE
from bot.tables.presenter import REMINDER, ephemeral_slot, hand_slot
from bot.tables.table import Phase, Table
from storage.erasure import ErasureStore
from storage.errors import StorageError
from storage.people import PersonStore
from storage.store import Transaction


async def forget(services: Services, person: Person) -> None:
    tables, home = services.tables, person.address
    await services.quick.forget(person)
    await services.quick.forget(person)
    for seated in await tables.open_for(person.id):
        async with tables.open(seated.code) as live:
            await tables.commit(live, _got_up(live.table, person.id))
    # A table in memory would write its old state back, so those change by the usual road.
    for code in _naming(services, person.id, home):
        with suppress(Refusal):  # set aside
            async with tables.open(code) as live:
                await tables.commit(live, _without(live.table, person.id, home))

    def erase(tx: Transaction) -> None:
        (row,) = PersonStore(tx).get([person.id])
        slots = (hand_slot(person.id), REMINDER)
        ErasureStore(tx).erase(row, slots, lambda state: _scrubbed(state, person.id, home))

    await services.database.write(erase)
    services.directory.forget(person)
    for code in _naming(services, person.id, home):  # loaded meanwhile
        tables.in_memory[code].in_doubt = True
    for live in list(tables.in_memory.values()):
        if person.id in live.people:
            _let_go_of_messages(live, person.id)
            services.presenter.refresh(live)
    with suppress(StorageError):  # the log is overwritten before long in any case
        await services.database.read(lambda tx: ErasureStore(tx).empty_the_log())


def _got_up(table: Table, person: int) -> Table:
    """A computer plays on in their seat for the others; a match of theirs alone is over."""
    if table.phase == Phase.OVER or person not in table.people:
        return table
    table = seating.leave(table, person)
    alone = table.phase == Phase.PLAYING and table.people == (person,)
    return seating.close(table, "ended", (person,)) if alone else table


def _naming(services: Services, person: int, home: Address) -> list[str]:
    loaded = services.tables.in_memory.items()
    return [code for code, live in loaded if _without(live.table, person, home) is not live.table]


def _without(table: Table, person: int, home: Address) -> Table:
    """The same table where it holds nothing of theirs but the number in their seat."""
    if table.home == home:
        table = replace(table, home=None, chat=None)
    if any(report.person == person for report in table.reports):
        table = replace(table, reports=tuple(r for r in table.reports if r.person != person))
    return table


def _scrubbed(state: str, person: int, home: Address) -> str:
    try:
        return TABLE.dump_json(_without(TABLE.validate_json(state), person, home)).decode()
    except ValueError:  # a broken table, kept for repair
        return state.replace(f'"{home.chat}"', '""')


def _let_go_of_messages(live: LiveTable, person: int) -> None:
    for remark in [remark for remark in live.talk if remark.person == person]:
        live.talk.remove(remark)
    live.messages.pop(ephemeral_slot(person), None)
    hand = live.messages.pop(hand_slot(person), None)
    if hand and hand.pending:
        hand.remove()  # once sent, it would store their address again
