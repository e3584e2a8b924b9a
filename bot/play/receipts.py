"""Recognises a request that a platform delivers again after its effect was stored."""

from collections import OrderedDict
from hashlib import blake2b

from bot.base.clock import Clock
from bot.chat.intents import Intent
from storage.database import Database
from storage.rooms import ReceiptStore
from storage.store import Transaction

# Only requests that were unconfirmed at a crash come again, and those are the newest.
KEPT = 5000
PRUNE_EVERY = 500


def receipt_of(intent: Intent) -> str:
    """A digest, since a request's id may hold its sender's."""
    return blake2b(f"{intent.place.platform}:{intent.id}".encode(), digest_size=12).hexdigest()


class Receipts:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._known: OrderedDict[str, None] = OrderedDict()
        self._written = 0

    def __contains__(self, receipt: str) -> bool:
        return receipt in self._known

    async def load(self) -> None:
        for receipt in await self._database.read(lambda tx: ReceiptStore(tx).newest(KEPT)):
            self.stored(receipt)

    def write(self, tx: Transaction, receipt: str) -> None:
        """Goes in the transaction of the request's effect; call `stored` once that is on disk."""
        store = ReceiptStore(tx)
        store.add(receipt, self._clock.now())
        if self._written % PRUNE_EVERY == 0:
            store.prune(KEPT)
        self._written += 1

    def stored(self, receipt: str) -> None:
        self._known[receipt] = None
        if len(self._known) > KEPT:
            self._known.popitem(last=False)

    async def keep(self, receipt: str) -> None:
        """For a request that changed nothing, but might if it came again later."""
        await self._database.write(lambda tx: self.write(tx, receipt))
        self.stored(receipt)
