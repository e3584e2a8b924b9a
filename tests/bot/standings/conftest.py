import pytest

from storage.database import Database
from tests.bot.standings.helpers import Books


@pytest.fixture
async def books(database_url):
    database = await Database.open(database_url)
    yield Books(database)
    await database.close()
