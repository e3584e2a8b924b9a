"""Opens the configured database for a command."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.base.errors import UserError
from storage.database import Database
from storage.errors import StorageError


@contextmanager
def explained(name: str = "DATABASE_URL") -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise UserError(f"the database at {name} cannot be used: {error}") from None


@asynccontextmanager
async def opened(url: str, name: str = "DATABASE_URL") -> AsyncIterator[Database]:
    with explained(name):
        database = await Database.open(url)
        try:
            yield database
        finally:
            await database.close()
