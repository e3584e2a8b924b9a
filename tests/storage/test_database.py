import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from storage.database import Conflict, Database
from storage.errors import StorageError
from storage.people import PersonStore
from storage.schema import metadata
from storage.tables import MoveRow, TableStore


@pytest.fixture
async def database(database_url):
    database = await Database.open(database_url)
    await database.write(lambda tx: TableStore(tx).add("ABC234", "origin", "chat", None))
    yield database
    await database.close()


def move(step):
    return lambda tx: TableStore(tx).append("ABC234", step, MoveRow(0, f"move {step}", None))


async def logged(database):
    stored = await database.read(lambda tx: TableStore(tx).load("ABC234", "chat"))
    return [row.action for row in stored.moves]


async def test_the_migrations_build_todays_schema(database):
    def differences(tx):
        return compare_metadata(MigrationContext.configure(tx.connection), metadata)

    assert await database.read(differences) == []


async def test_a_step_is_stored_once_and_its_twin_fails_alone(database):
    writes = [database.write(move(step)) for step in (0, 1, 1, 2)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes].count(Conflict) == 1
    assert await logged(database) == ["move 0", "move 1", "move 2"]


async def test_writes_that_come_one_after_another_share_a_commit_only_when_it_gathers(database):
    async def transactions():
        first = asyncio.create_task(database.write(lambda tx: tx))
        for _ in range(2):  # the first has been queued, and its commit could have begun
            await asyncio.sleep(0)
        return {await database.write(lambda tx: tx), await first}

    assert len(await transactions()) == 2
    database.gathers = lambda: True
    assert len(await transactions()) == 1


async def test_a_unit_that_fails_leaves_nothing_behind(database):
    def half_done(tx):
        PersonStore(tx).find_or_add("telegram", "1", "Ana", "", "en")
        raise ZeroDivisionError

    failed, _ = await asyncio.gather(
        database.write(half_done), database.write(move(0)), return_exceptions=True
    )
    assert isinstance(failed, ZeroDivisionError)
    assert await database.read(lambda tx: PersonStore(tx).find("telegram", "1")) is None
    assert await logged(database) == ["move 0"]


async def test_a_table_is_hidden_from_another_realm(database):
    assert await database.read(lambda tx: TableStore(tx).load("ABC234", "terminal")) is None


async def test_an_outage_postpones_every_expiry(database):
    def work(tx):
        store = TableStore(tx)
        store.rest("ABC234", 500)
        for now in (100, 150, 1150):
            store.beat("chat", now, outage_after=60)
        return store.expired("chat", 1499, 9), store.expired("chat", 1500, 9)

    assert await database.write(work) == ([], ["ABC234"])


async def test_a_database_from_a_later_version_is_refused(database, database_url):
    later = text("UPDATE alembic_version SET version_num = '9999'")
    await database.write(lambda tx: tx.connection.execute(later))
    with pytest.raises(StorageError, match="later Carteado"):
        await Database.open(database_url)


async def test_sqlite_waits_for_the_disk(tmp_path):
    database = await Database.open(f"sqlite:///{tmp_path}/durable.db")

    def pragmas(tx):
        return [tx.connection.scalar(text(f"PRAGMA {p}")) for p in ("journal_mode", "synchronous")]

    assert await database.write(pragmas) == ["wal", 2]
    await database.close()
