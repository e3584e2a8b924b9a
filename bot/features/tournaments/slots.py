"""A tournament's messages. Each is edited until it has news, and then posted anew."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.chat.address import Address, Posted
from bot.chat.screen import Screen
from bot.delivery.budget import Priority
from bot.delivery.message import Frame, LiveMessage
from bot.delivery.service import Delivery
from bot.play.log import POSTED
from bot.presenting.stored_messages import remembering
from storage.database import Database
from storage.store import Transaction
from storage.tournaments import MessageRow, TournamentStore


@dataclass(eq=False)
class Slot:
    message: LiveMessage
    reader: int | None  # whose private chat it is in
    news: str = ""  # the last that it was to tell
    told: str = ""  # the last that arrived or was refused
    refused: bool = False

    def show(
        self,
        address: Address,
        render: Callable[[], Screen],
        priority: Priority,
        *,
        news: str = "",
        anew: bool = False,
        insistent: bool = False,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        anew |= news not in ("", self.news)
        news = self.news = news or self.news

        def on_outcome(arrived: bool) -> None:
            changed = (self.told, self.refused) != (news, not arrived)
            self.told, self.refused = news, not arrived
            if changed:
                then()

        frame = Frame(address, render, Priority.TURN if anew else priority, on_outcome, insistent)
        self.message.show(frame, anew=anew)


class Slots:
    """One tournament's. They are stored, so that a restart repeats no news and loses none."""

    def __init__(
        self, code: str, stored: list[MessageRow], delivery: Delivery, database: Database
    ) -> None:
        self._code = code
        self._delivery = delivery
        self._database = database
        self.by_name: dict[str, Slot] = {}
        for row in stored:
            posted = POSTED.validate_json(row.message)
            if slot := self.get(row.slot, posted.address.platform, row.reader, posted):
                slot.news = slot.told = row.news

    def get(
        self, name: str, platform: str, reader: int | None, posted: Posted | None = None
    ) -> Slot | None:
        """None while its platform is not running."""
        if name not in self.by_name:
            remember = remembering(self._database, partial(self._store, name))
            if message := self._delivery.message(platform, posted, remember):
                self.by_name[name] = Slot(message, reader)
        return self.by_name.get(name)

    def forget(self, reader: int) -> None:
        for name, slot in list(self.by_name.items()):
            if slot.reader == reader:
                del self.by_name[name]
                if slot.message.pending or slot.message.owed:
                    slot.message.remove()

    def _store(self, name: str, tx: Transaction, stored: str | None) -> None:
        slot, store = self.by_name.get(name), TournamentStore(tx)
        if slot and stored:
            store.remember_message(self._code, MessageRow(name, slot.reader, stored, slot.news))
        else:
            store.forget_message(self._code, name)
