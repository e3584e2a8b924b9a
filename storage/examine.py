"""Looks a database over without changing what it holds."""

from sqlalchemy import Connection

from storage.database import translated_errors
from storage.engines import engine_for, run_on, sqlite_path
from storage.errors import DAMAGED, StorageError
from storage.files import make_private, require_writable
from storage.migrate import migrations_due


async def examine(url: str) -> str:
    """Describes a database that the bot could use, or raises StorageError."""
    if path := sqlite_path(url):
        require_writable(path)
        make_private(path)
        if not path.exists():
            return f"{path} will be created at the first start"
    reader = engine_for(url, writes=False)
    try:
        with translated_errors():
            due = await run_on(reader, _sound)
    finally:
        await reader.dispose()
    return (
        f"{path or 'PostgreSQL'} {'will be migrated at the next start' if due else 'is up to date'}"
    )


def _sound(connection: Connection) -> bool:
    on_sqlite = connection.dialect.name == "sqlite"
    if on_sqlite and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise StorageError(DAMAGED)
    return migrations_due(connection)
