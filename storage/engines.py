"""Connections to SQLite or PostgreSQL, from a DATABASE_URL."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.errors import StorageError
from storage.postgresql_url import split_options

DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg"}
DRIVERS["postgres"] = DRIVERS["postgresql"]
# A press may wait for three writes. Its refusal must still come in time to be its answer.
SQLITE_BUSY_SECONDS = 0.5
READERS = 3

T = TypeVar("T")


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
        driver = DRIVERS[url.get_backend_name()]
    except (ArgumentError, KeyError, ValueError):
        raise StorageError("it must look like sqlite:///carteado.db or postgresql://…") from None
    if driver == DRIVERS["sqlite"] and (url.host or url.database in (None, "", ":memory:")):
        raise StorageError("it must name a file after three slashes: sqlite:///carteado.db")
    if driver == DRIVERS["sqlite"] and "uri" in url.query:  # its file could not be kept private
        raise StorageError("it must name a file by its path, without uri=: sqlite:///carteado.db")
    return url.set(drivername=driver)


def sqlite_path(text: str) -> Path | None:
    url = parse_url(text)
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def engine_for(text: str, *, writes: bool) -> AsyncEngine:
    """One connection for the writer; a few, outside any transaction, for readers."""
    return (_sqlite_engine if sqlite_path(text) else _postgresql_engine)(text, writes)


async def run_on(engine: AsyncEngine, work: Callable[[Connection], T]) -> T:
    """`work` runs on the event loop, which does other things while each statement is away."""
    async with engine.connect() as connection:
        return await connection.run_sync(work)


def _sqlite_engine(text: str, writes: bool) -> AsyncEngine:
    arguments = {"timeout": SQLITE_BUSY_SECONDS}
    with _bad_options_explained():
        engine = create_async_engine(parse_url(text), connect_args=arguments, **_pooled(writes))
    if writes:
        event.listen(engine.sync_engine, "connect", _make_durable)
        event.listen(engine.sync_engine, "begin", _take_write_lock)
    return engine


def _postgresql_engine(text: str, writes: bool) -> AsyncEngine:
    url, arguments = split_options(parse_url(text))
    try:
        with _bad_options_explained():
            pooled = _pooled(writes)
            return create_async_engine(url, connect_args=arguments, pool_pre_ping=True, **pooled)
    except ImportError:
        raise StorageError("PostgreSQL needs the extra: pip install '.[postgresql]'") from None


def _pooled(writes: bool) -> dict[str, Any]:
    return {
        "pool_size": 1 if writes else READERS,
        "max_overflow": 0,
        "hide_parameters": True,  # they hold hidden cards
        **({} if writes else {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}),
    }


@contextmanager
def _bad_options_explained() -> Iterator[None]:
    try:
        yield
    except (ArgumentError, ValueError):
        raise StorageError("an option after its ? has a value that is not valid") from None


def _make_durable(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves out DDL and reads
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _take_write_lock(connection: Connection) -> None:
    # A terminal table may share the file, and a read lock cannot wait to be upgraded.
    # Straight to aiosqlite, since a cursor would take three trips to its thread in place of one.
    adapted: Any = connection.connection.dbapi_connection
    adapted.run_async(lambda driver: driver.execute_fetchall("BEGIN IMMEDIATE"))
