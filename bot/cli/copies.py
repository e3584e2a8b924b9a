"""`carteado backup` and `carteado import-sqlite`."""

from pathlib import Path

from bot.app.database import explained, opened
from bot.base.errors import UserError
from bot.base.settings import Settings
from storage.copies import Unreadable, back_up, copy_into, is_earlier_backup, is_sqlite_file
from storage.engines import sqlite_path
from storage.errors import StorageError
from storage.lease import Taken, lease


def backup(settings: Settings, target: Path) -> None:
    with explained():
        database = sqlite_path(settings.database_url)
    if database is None:
        raise UserError("DATABASE_URL is PostgreSQL: back it up with pg_dump")
    _require_sqlite_file(database)
    if target.exists() and (target.is_dir() or target.samefile(database)):
        raise UserError(f"{target} is a folder or the database itself: name a file to write")
    try:
        if target.exists() and not target.is_file():
            raise UserError(f"{target} is no ordinary file: name a file to write")
        if target.exists() and target.stat().st_size and not is_earlier_backup(target, database):
            raise UserError(f"{target} is no earlier backup of {database}: name another file")
        back_up(database, target)
    except Unreadable as error:
        raise UserError(f"{database} cannot be copied: {error}") from None
    except StorageError as error:
        raise UserError(f"{target} could not be written: {error}") from None
    except OSError as error:
        raise UserError(f"{target} could not be written: {error.strerror}") from None
    print(f"Wrote {target} ({target.stat().st_size:,} bytes).")


async def import_sqlite(settings: Settings, source: Path) -> None:
    source_url = f"sqlite:///{source}"
    with explained():
        if sqlite_path(settings.database_url):
            raise UserError("set DATABASE_URL to the PostgreSQL database to move into")
        _require_sqlite_file(source)
        try:
            async with lease(source_url), lease(settings.database_url):
                async with opened(source_url, str(source)):
                    pass  # brings it to today's schema
                async with opened(settings.database_url) as target:
                    rows = await copy_into(source, target)
        except Taken:
            raise UserError("a bot is running on one of the databases: stop it first") from None
    print(f"Copied {rows:,} rows. {source} is no longer used; keep it as a backup.")


def _require_sqlite_file(path: Path) -> None:
    try:
        if not is_sqlite_file(path):
            raise UserError(f"{path} is not a SQLite database")
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}") from None
