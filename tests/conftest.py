import asyncio
import gc
import logging
import os
import shutil
from uuid import uuid4

import pytest
import structlog

from storage.database import Database
from storage.engines import sqlite_path
from tests.fakes.club import Club

# Through the standard library, so that a test can see what the bot logs.
structlog.configure(
    processors=[structlog.processors.format_exc_info, structlog.dev.ConsoleRenderer(colors=False)],
    logger_factory=structlog.stdlib.LoggerFactory(),
)


# The libraries' many objects would make the collector a good part of every test.
gc.set_threshold(100_000)


def pytest_collection_modifyitems(items):
    """One worker compiles Hard before any real server starts, or each would compile it too."""
    first = (
        "tests/engine/players/test_every_player",
        "tests/bot/app",
    )
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in first])


@pytest.fixture
async def database_url(tmp_path):
    """An empty database: SQLite, or on the PostgreSQL server that TEST_POSTGRESQL_URL names."""
    server = os.environ.get("TEST_POSTGRESQL_URL")
    if not server:
        yield f"sqlite:///{tmp_path}/carteado.db"
        return
    import asyncpg

    name, connection = f"test_{uuid4().hex}", await asyncpg.connect(server)
    await connection.execute(f"CREATE DATABASE {name}")
    yield f"{server.rpartition('/')[0]}/{name}"
    await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await connection.close()


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """Migrating takes longer than most tests, so on SQLite it is done once."""

    async def migrate():
        await (await Database.open(f"sqlite:///{path}")).close()

    path = tmp_path_factory.mktemp("schema") / "migrated.db"
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate())
    return path


@pytest.fixture
def timing():
    """A module overrides this for other waits than the club's own."""


@pytest.fixture
async def club(migrated, database_url, timing, caplog):
    """The bot on both stand-ins. A test fails if it breaks a limit or logs an error."""
    if path := sqlite_path(database_url):
        shutil.copy(migrated, path)
    async with Club(database_url, timing=timing) as club:
        yield club
    for fake in club.fakes.values():
        assert fake.violations == []
        assert fake.floods == 0
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture(params=["discord", "telegram"])
def chat(request, club):
    """Each platform's stand-in in turn."""
    return club.fakes[request.param]


@pytest.fixture
def plain_tables(club):
    """For tests of tables, not of cards: no pictures, no thinking and no model checks."""
    club.show_pictures(False)
    club.think_with(lambda game, level: lambda view, rng: view.legal[0])
    club.telegram.checks_models = False
