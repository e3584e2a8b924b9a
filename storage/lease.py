"""The right to serve a database's tables, which one process holds at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import translated_errors
from storage.engines import engine_for, sqlite_path
from storage.errors import StorageError
from storage.files import PRIVATE, make_private

ADVISORY_LOCK = int.from_bytes(b"carteado")
# A holder that loses touch stops within PING_EVERY + PING_TIMEOUT, which is before the server
# drops its silent session and lets another take over.
PING_EVERY = 2
PING_TIMEOUT = 4
SESSION_TIMEOUT = 9

# Returns when the lease has been lost.
Lost = Callable[[], Awaitable[object]]


class Taken(Exception):
    """Another process holds the lease."""


@asynccontextmanager
async def lease(url: str) -> AsyncIterator[Lost]:
    """Raises Taken at once if it is not free. A holder that dies, however it dies, frees it."""
    path = sqlite_path(url)
    async with _file_lease(path) if path else _session_lease(url) as lost:
        yield lost


@asynccontextmanager
async def _file_lease(database: Path) -> AsyncIterator[Lost]:
    if not database.parent.is_dir():
        raise StorageError(f"the folder {database.parent} does not exist")
    make_private(database)
    lock = FileLock(f"{database.resolve()}.lock", timeout=0, mode=PRIVATE)
    try:
        lock.acquire()
    except Timeout:
        raise Taken from None
    except OSError as error:
        raise StorageError(f"{error.filename}: {error.strerror}") from None
    try:
        yield asyncio.Event().wait
    finally:
        lock.release()


@asynccontextmanager
async def _session_lease(url: str) -> AsyncIterator[Lost]:
    engine = engine_for(url, writes=False)
    with translated_errors():
        connection = await engine.connect()
    try:
        with translated_errors():
            await connection.execute(text(f"SET idle_session_timeout = '{SESSION_TIMEOUT}s'"))
            if not await connection.scalar(select(func.pg_try_advisory_lock(ADVISORY_LOCK))):
                raise Taken
        pinging = asyncio.create_task(_keep_in_touch(connection))
        try:
            yield partial(asyncio.wait, [pinging])
        finally:
            pinging.cancel()
            await asyncio.wait([pinging], timeout=PING_TIMEOUT)
    finally:
        with suppress(StorageError), translated_errors():
            await connection.invalidate()  # ends the session, and the lock with it
            await connection.close()
        await engine.dispose()


async def _keep_in_touch(connection: AsyncConnection) -> None:
    while True:
        await asyncio.sleep(PING_EVERY)
        ping = asyncio.ensure_future(connection.execute(select(1)))
        # Not wait_for: on a dead network, waiting for the ping to be cancelled would hang too.
        await asyncio.wait([ping], timeout=PING_TIMEOUT)
        if not ping.done() or ping.exception():
            ping.cancel()
            return
