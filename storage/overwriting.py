"""Clears the copies of deleted rows that SQLite leaves behind."""

import aiosqlite
from sqlalchemy import AdaptedConnection, Connection

from storage.schema.core import chats, people
from storage.schema.standings import aliases

# Rows that move between pages leave copies in the gaps, which `secure_delete` does not clear.
# Emptying a whole table zeroes its pages and those of its indexes. A VACUUM would do as much for
# every table, but would hold up all moves for as long as the whole file takes to write.
NAMING_TABLES = (people, aliases, chats)
_REWRITE = """
CREATE TEMP TABLE kept AS SELECT * FROM {0};
DELETE FROM {0};
INSERT INTO {0} SELECT * FROM kept;
DROP TABLE kept;
"""


def overwrite_deleted(connection: Connection) -> bool:
    """False if a long reader, such as a backup, kept the write-ahead log from being emptied."""
    if connection.dialect.name != "sqlite":
        return True
    adapter = connection.connection.dbapi_connection
    assert isinstance(adapter, AdaptedConnection)
    return adapter.run_async(_rewrite)


async def _rewrite(writer: aiosqlite.Connection) -> bool:
    """On the driver itself, since foreign keys can be switched off only outside a transaction."""
    rewrites = "".join(_REWRITE.format(table.name) for table in NAMING_TABLES)
    try:
        await writer.executescript(f"PRAGMA foreign_keys=OFF; BEGIN IMMEDIATE; {rewrites} COMMIT")
    finally:
        await writer.rollback()
        await writer.executescript("PRAGMA foreign_keys=ON")
    ((was_busy, *_),) = await writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    return not was_busy
