"""Connections to SQLite or PostgreSQL, from a DATABASE_URL."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.errors import StorageError
from storage.postgresql_url import split_options

DRIVERS = {"sqlite": "sqlite+pysqlite", "postgresql": "postgresql+asyncpg"}
DRIVERS["postgres"] = DRIVERS["postgresql"]
# A press may wait for three writes. Its refusal must still come in time to be its answer.
SQLITE_BUSY_SECONDS = 0.5
READERS = 3


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
        driver = DRIVERS[url.get_backend_name()]
    except (ArgumentError, KeyError, ValueError):
        raise StorageError("it must look like sqlite:///carteado.db or postgresql://…") from None
    if driver == DRIVERS["sqlite"] and (url.host or url.database in (None, "", ":memory:")):
        raise StorageError("it must name a file after three slashes: sqlite:///carteado.db")
    return url.set(drivername=driver)


def sqlite_path(text: str) -> Path | None:
    url = parse_url(text)
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def require_writable(path: Path) -> None:
    """Before SQLite opens it, which would leave files beside it that are read-only too."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise StorageError(f"the folder {path.parent} does not exist")
    for needed in (path.parent, path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise StorageError(f"this user may not write to {needed}; change its owner or mode")


def sqlite_engine(text: str, *, writes: bool) -> Engine:
    arguments = {"timeout": SQLITE_BUSY_SECONDS}
    with _bad_options_explained():
        engine = create_engine(parse_url(text), connect_args=arguments, **_pooled(writes))
    if writes:
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _take_write_lock)
    return engine


def postgresql_engine(text: str, *, writes: bool) -> AsyncEngine:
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
        **({} if writes else {"isolation_level": "AUTOCOMMIT"}),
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
    connection.exec_driver_sql("BEGIN IMMEDIATE")
