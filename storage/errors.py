"""What storage raises, so that callers need not know SQLAlchemy."""

DAMAGED = "the file is damaged; restore a backup"


class StorageError(Exception):
    """Nothing was read or written. The message holds no password and no row's content."""
