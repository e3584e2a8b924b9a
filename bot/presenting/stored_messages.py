"""Stores where a message is, so that after a restart it is edited and not posted again."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.address import Posted
from bot.play.log import POSTED
from storage.database import Database
from storage.errors import StorageError
from storage.store import Transaction


def remembering(
    database: Database, store: Callable[[Transaction, str | None], None]
) -> Callable[[Posted | None], Awaitable[None]]:
    """For `Delivery.message`. `store` gets the message as text, or None once it is gone."""

    async def remember(posted: Posted | None) -> None:
        if posted and posted.ephemeral:
            return  # its token dies with the process; the next press brings another
        with suppress(StorageError):  # at worst, a restart posts the message again
            await database.write(lambda tx: store(tx, as_stored(posted)))

    return remember


def as_stored(posted: Posted | None) -> str | None:
    return POSTED.dump_json(posted).decode() if posted else None
