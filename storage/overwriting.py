"""Clears the copies of deleted rows that SQLite leaves behind."""

import aiosqlite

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


async def overwrite_deleted(writer: aiosqlite.Connection) -> bool:
    """False if a long reader, such as a backup, kept the write-ahead log from being emptied."""
    rewrites = "".join(_REWRITE.format(table.name) for table in NAMING_TABLES)
    await writer.executescript("PRAGMA foreign_keys=OFF")
    try:
        await writer.executescript(f"BEGIN IMMEDIATE; {rewrites} COMMIT")
    finally:
        await writer.rollback()
        await writer.executescript("PRAGMA foreign_keys=ON")
    ((was_busy, *_),) = await writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    return not was_busy
