import asyncio
import shutil
from dataclasses import replace

import pytest

from bot.screens.context import Onlooker
from bot.tables import presenter
from storage.database import Database
from tests.bot.rooms.helpers import first_legal


def text_only(*given, **named):
    return replace(Onlooker(*given, **named), pictures=False)


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    async def migrate():
        await (await Database.open(f"sqlite:///{path}")).close()

    path = tmp_path_factory.mktemp("rooms") / "migrated.db"
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate())
    return path


@pytest.fixture
def database_url(migrated, database_url):
    """Migrating takes longer than most of these tests, so on SQLite it is done once."""
    if database_url.startswith("sqlite:///"):
        shutil.copy(migrated, database_url.removeprefix("sqlite:///"))
    return database_url


@pytest.fixture
def club(club, monkeypatch):
    """These tests are about tables, so they go without pictures, thinking and model checks."""
    monkeypatch.setattr(presenter, "Onlooker", text_only)
    club.services.thinker.players = first_legal
    club.telegram.checks_models = False
    return club
