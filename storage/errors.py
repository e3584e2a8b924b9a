"""What storage raises, so that callers need not know SQLAlchemy."""


class StorageError(Exception):
    """Nothing was read or written. The message holds no password and no row's content."""
