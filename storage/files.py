"""SQLite's files, which hold names and hidden cards, and so are their owner's alone."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from storage.errors import StorageError

PRIVATE = 0o600
_OTHERS = stat.S_IRWXG | stat.S_IRWXO
_SUFFIXES = ("", "-wal", "-shm", "-journal", ".lock")


def require_writable(path: Path) -> None:
    """Before SQLite opens it, which would leave files beside it that are read-only too."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise StorageError(f"the folder {path.parent} does not exist")
    for needed in (path.parent, path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise StorageError(f"this user may not write to {needed}; change its owner or mode")


def create_private(path: Path) -> None:
    """Before SQLite would create it for all to read. Its side files take the same mode."""
    # Never opens one that exists: closing it would drop every lock that this process has on it.
    with suppress(FileExistsError):
        path.resolve().touch(PRIVATE, exist_ok=False)


def make_private(database: Path) -> list[Path]:
    """Shuts others out of a database and its side files. Returns those where that failed."""
    files = [Path(f"{database.resolve()}{suffix}") for suffix in _SUFFIXES]
    for file in filter(is_open_to_others, files):
        with suppress(OSError):  # it has another owner, or its disk keeps no modes
            file.chmod(stat.S_IMODE(file.stat().st_mode) & ~_OTHERS)
    return list(filter(is_open_to_others, files))


def is_open_to_others(file: Path) -> bool:
    """Never on Windows, where access goes by the folder and modes say nothing."""
    try:
        mode = file.stat().st_mode
    except OSError:
        return False
    return sys.platform != "win32" and stat.S_ISREG(mode) and bool(mode & _OTHERS)
