import logging
import os
from uuid import uuid4

import pytest
import structlog

from tests.fakes.club import Club

# Through the standard library, so that a test can see what the bot logs.
structlog.configure(
    processors=[structlog.processors.format_exc_info, structlog.dev.ConsoleRenderer(colors=False)],
    logger_factory=structlog.stdlib.LoggerFactory(),
)


def pytest_collection_modifyitems(items):
    """One worker compiles Hard before any real server starts, or each would compile it too."""
    first = (
        "tests/engine/players/test_every_player",
        "tests/bot/test_process",
        "tests/bot/operations",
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


@pytest.fixture
async def club(database_url, caplog):
    """The bot on both stand-ins. A test fails if it breaks a limit or logs an error."""
    async with Club(database_url) as club:
        yield club
    for fake in club.fakes.values():
        assert fake.violations == []
        assert fake.floods == 0
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture(params=["discord", "telegram"])
def chat(request, club):
    """Each platform's stand-in in turn."""
    return club.fakes[request.param]
