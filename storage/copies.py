"""Whole copies of a database: a backup, and the move from SQLite to PostgreSQL."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, create_engine, func, select

from storage.database import Database, translated_errors
from storage.errors import DAMAGED, StorageError
from storage.files import PRIVATE, make_private
from storage.schema import core, metadata
from storage.store import Transaction

SQLITE_HEADER = b"SQLite format 3\0"
ROWS_AT_ONCE = 2000
# People keep their numbers for ever, erased or not, and tables' codes are drawn at random.
_IS_EARLIER = """
SELECT NOT EXISTS (
    SELECT 1 FROM copy.people AS old LEFT JOIN main.people AS new USING (id, platform)
    WHERE new.id IS NULL OR new.user_id != old.user_id
) AND (
    NOT EXISTS (SELECT 1 FROM copy.tables)
    OR EXISTS (SELECT 1 FROM copy.tables JOIN main.tables USING (code))
)
"""


def is_sqlite_file(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


class Unreadable(StorageError):
    """The fault is the database's, not the copy's."""


def is_earlier_backup(copy: Path, database: Path) -> bool:
    """Whether `copy` is not in use, has only people whom `database` has, and shares a table."""
    if not is_sqlite_file(copy) or Path(f"{copy}-wal").exists():
        return False
    with _reading(database) as source:
        source.execute("SELECT count(*) FROM sqlite_master")
        try:
            source.execute("ATTACH ? AS copy", [f"{copy.resolve().as_uri()}?immutable=1"])
            return bool(source.execute(_IS_EARLIER).fetchone()[0])
        except sqlite3.OperationalError:  # it is not Carteado's
            return False
        except sqlite3.DatabaseError:  # one of the two is damaged
            if source.execute("PRAGMA main.quick_check(1)").fetchone()[0] != "ok":
                raise
            return False


@contextmanager
def _reading(database: Path) -> Iterator[sqlite3.Connection]:
    make_private(database)
    try:
        with closing(sqlite3.connect(database.resolve().as_uri(), uri=True)) as source:
            yield source
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise Unreadable(DAMAGED) from None
        raise StorageError(str(error)) from None


def back_up(database: Path, target: Path) -> None:
    """Copies one moment of a database that is in use. `target` appears whole or not at all."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            copy = Path(folder, "copy")
            copy.touch(PRIVATE)  # it holds every hidden card
            with _reading(database) as source:
                source.execute("VACUUM INTO ?", [str(copy)])
            with copy.open("rb+") as written:
                os.fsync(written.fileno())
            copy.replace(target)
    except OSError as error:
        raise StorageError(error.strerror) from None


async def copy_into(source: Path, target: Database) -> int:
    """Copies an up-to-date SQLite file into an empty PostgreSQL database; counts the rows."""
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(source))
    try:
        with translated_errors(), engine.connect() as reader:
            reader.exec_driver_sql("BEGIN")  # one moment, even if a terminal table is writing
            return await target.write(lambda tx: _copy(reader, tx))
    finally:
        engine.dispose()


def _copy(reader: Connection, tx: Transaction) -> int:
    writer, copied = tx.connection, 0
    if writer.scalar(select(func.count()).select_from(core.people)):
        raise StorageError("it already holds players; the move needs an empty database")
    for table in reversed(metadata.sorted_tables):
        writer.execute(table.delete())  # what a bot that only started once has left
    for table in metadata.sorted_tables:
        for rows in reader.execute(select(table)).mappings().partitions(ROWS_AT_ONCE):
            writer.execute(table.insert(), [dict(row) for row in rows])
            copied += len(rows)
        if (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            following = func.coalesce(func.max(serial), 0) + 1
            writer.execute(select(func.setval(sequence, following, False)))
    return copied
