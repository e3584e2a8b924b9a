"""The one writer, and reads beside it."""

import asyncio
import sqlite3
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError, SQLAlchemyError

from storage.engines import engine_for, run_on, sqlite_path
from storage.errors import DAMAGED, StorageError
from storage.files import create_private, make_private, require_writable
from storage.migrate import upgrade
from storage.overwriting import overwrite_deleted
from storage.store import Transaction

T = TypeVar("T")
_Write = tuple[Callable[[Transaction], Any], asyncio.Future[Any]]

MAX_BATCH = 100
GATHER_FOR = 0.025  # seconds


class Conflict(StorageError):
    """A row that must be unique is there already."""


class BadStatement(StorageError):
    """The database is well, but refuses this one statement."""


class Database:
    """Runs units of work: plain functions that use stores inside one transaction."""

    def __init__(self, url: str) -> None:
        self._writer = engine_for(url, writes=True)
        self._readers = engine_for(url, writes=False)
        self._waiting: list[_Write] = []
        self._waited_since = 0.0  # when the oldest of them came, by the loop's clock
        self._writing: asyncio.Task[None] | None = None
        self.writable = True  # as of the last write
        # While this holds, a commit waits a moment for company: twenty moves cost little over one.
        self.gathers: Callable[[], bool] = lambda: False

    @classmethod
    async def open(cls, url: str) -> Self:
        """Connects, and migrates to today's schema."""
        if path := sqlite_path(url):
            require_writable(path)
            with translated_errors():
                create_private(path)
            make_private(path)
        database = cls(url)
        try:
            with translated_errors():
                await run_on(database._writer, _in_a_transaction(upgrade))
        except BaseException:
            await database.close()
            raise
        return database

    async def close(self) -> None:
        if self._writing:
            await self._writing
        await self._writer.dispose()
        await self._readers.dispose()

    def drop_queued_writes(self) -> None:
        """Gives up the writes that have not begun, as a crash would."""
        for _, done in self._waiting:
            done.cancel()
        self._waiting.clear()

    async def read(self, work: Callable[[Transaction], T]) -> T:
        with translated_errors():
            return await run_on(self._readers, lambda connection: work(Transaction(connection)))

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """Returns once `work` is on disk. It may run twice, so it touches only stores.

        Writes that arrive during a commit share the next one, and so its one wait for the disk.
        """
        loop = asyncio.get_running_loop()
        done: asyncio.Future[T] = loop.create_future()
        if not self._waiting:
            self._waited_since = loop.time()
        self._waiting.append((work, done))
        if self._writing is None:
            self._writing = asyncio.create_task(self._drain())
        return await done

    async def overwrite_deleted(self) -> bool:
        """Clears what SQLite's files keep of deleted rows. False if that must be tried again."""
        with translated_errors():
            return await run_on(self._writer, overwrite_deleted)

    async def _drain(self) -> None:
        while self._waiting:
            if self.gathers():
                waited = asyncio.get_running_loop().time() - self._waited_since
                await asyncio.sleep(GATHER_FOR - waited)
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            await self._commit(batch)
        self._writing = None

    async def _commit(self, batch: list[_Write]) -> None:
        def run_all(connection: Connection) -> list[Any]:
            transaction = Transaction(connection)
            results = [work(transaction) for work, _ in batch]
            transaction.flush()
            return results

        try:
            with translated_errors():
                results = await run_on(self._writer, _in_a_transaction(run_all))
        except Exception as error:
            # One unit's fault must not fail the others; the disk's fault fails them all.
            self.writable = type(error) is not StorageError
            if len(batch) > 1 and self.writable:
                for write in batch:
                    await self._commit([write])
                return
            for _, done in batch:
                if not done.done():
                    done.set_exception(error)
        else:
            self.writable = True
            for (_, done), result in zip(batch, results, strict=True):
                if not done.done():
                    done.set_result(result)


def _in_a_transaction(work: Callable[[Connection], T]) -> Callable[[Connection], T]:
    def run(connection: Connection) -> T:
        with connection.begin():
            return work(connection)

    return run


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Conflict("a row conflicts with one that is stored") from None
    except (DataError, ProgrammingError) as error:
        raise BadStatement(str(error.orig).partition("\n")[0]) from None
    except DBAPIError as error:
        raise _storage_error(error.orig) from None
    except sqlite3.Error as error:
        raise _storage_error(error) from None
    except ssl.SSLCertVerificationError as error:
        raise StorageError(
            f"the server could not be verified ({error.verify_message}); use the host name on "
            "its certificate, and name the certificate that signed it with sslrootcert=FILE"
        ) from None
    except (SQLAlchemyError, OSError) as error:
        raise StorageError(str(error).partition("\n")[0] or type(error).__name__) from None
    except Exception as error:
        # SQLAlchemy lets asyncpg's errors through unwrapped while connecting.
        if type(error).__module__.startswith("asyncpg"):
            raise StorageError(str(error).partition("\n")[0]) from None
        raise


def _storage_error(error: BaseException | None) -> StorageError:
    if getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
        return StorageError(DAMAGED)
    return StorageError(str(error).partition("\n")[0])  # later lines may quote the row
