"""The queue for a match with strangers, across all chats and platforms."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import structlog

from bot.base.clock import Timer
from bot.base.errors import Refusal
from bot.chat.address import Posted
from bot.chat.screen import Screen
from bot.delivery.budget import Priority
from bot.delivery.message import Frame, LiveMessage
from bot.features.quick.screens import closed_screen, found_screen, waiting_screen
from bot.handlers.services import Services
from bot.people.directory import Person
from bot.play.log import POSTED
from bot.presenting.stored_messages import as_stored, remembering
from bot.tables import seating, sides
from bot.tables.setup import new_table
from bot.tables.table import Seat
from storage.errors import StorageError
from storage.rooms import TicketRow, TicketStore
from storage.store import Transaction

log = structlog.get_logger()


@dataclass(eq=False)
class Ticket:
    person: Person
    game: str
    players: int
    queued_at: float
    private: LiveMessage | None = None
    ephemeral: LiveMessage | None = None
    timers: list[Timer] = field(default_factory=list)
    outcome: Screen | None = None  # its final screen, once it has left the queue


class QuickMatch:
    def __init__(self, services: Services) -> None:
        self._tables = services.tables
        self._directory = services.directory
        self._delivery = services.delivery
        self._receipts = services.receipts
        self._database = services.database
        self._clock = services.clock
        self._timing = services.timing
        self._tickets: dict[int, Ticket] = {}  # by person, the longest wait first
        self._lock = asyncio.Lock()

    async def start(self) -> None:
        rows = await self._database.read(lambda tx: TicketStore(tx).all())
        people = await self._directory.people([row.person for row in rows])
        for row in rows:
            ticket = Ticket(people[row.person], row.game, row.players, row.queued_at)
            posted = POSTED.validate_json(row.message) if row.message else None
            ticket.private = self._private_message(ticket.person, posted)
            self._admit(ticket)

    def ticket_of(self, person: Person) -> Ticket | None:
        return self._tickets.get(person.id)

    async def enter(self, person: Person, game: str, players: int, receipt: str) -> Ticket:
        """Queues a person, in place of any other wait of theirs, and seats a full table."""
        async with self._lock:
            old = self.ticket_of(person)
            if old and (old.game, old.players) == (game, players):
                return old
            ticket = Ticket(person, game, players, self._clock.now())
            ticket.private = old.private if old else self._private_message(person, None)
            others = self._waiting_for_the_same(ticket)
            if len(others) + 1 >= players:
                await self._seat([*others[: players - 1], ticket], receipt)
            else:
                posted = ticket.private.posted if ticket.private else None
                row = TicketRow(person.id, game, players, ticket.queued_at, as_stored(posted))
                await self._write(lambda store: store.put(row), receipt)
            if old:
                old.private = None
                self._retire(old, closed_screen(person.words, "cancelled"))
            if ticket.outcome is None:
                self._admit(ticket)
            self._show_all(ticket)
            return ticket

    async def cancel(self, person: Person, receipt: str = "") -> None:
        async with self._lock:
            await self._drop(self._require_ticket(person), "cancelled", receipt)

    async def forget(self, person: Person) -> None:
        """Takes somebody who is about to be erased out of the queue."""
        async with self._lock:
            if ticket := self.ticket_of(person):
                await self._drop(ticket, "cancelled", "")

    async def start_with_computers(
        self, person: Person, receipt: str, *, as_partners: bool
    ) -> None:
        """Everyone who waits for the same game comes along."""
        async with self._lock:
            ticket = self._require_ticket(person)
            await self._seat(
                [ticket, *self._waiting_for_the_same(ticket)][: ticket.players],
                receipt,
                as_partners,
            )

    def screen(self, ticket: Ticket) -> Screen:
        offers = self._clock.now() >= ticket.queued_at + self._timing.quick_offer
        waiting = len(self._waiting_for_the_same(ticket)) + 1
        return ticket.outcome or waiting_screen(
            ticket.person.words, ticket.game, ticket.players, waiting, offers_computers=offers
        )

    def adopt(self, ticket: Ticket, ephemeral: Posted, shown: Screen | None = None) -> None:
        """Keeps an answer that only its asker sees up to date: their DMs may be closed."""
        ticket.ephemeral = ticket.ephemeral or self._delivery.message(ticket.person.platform)
        if ticket.ephemeral:
            ticket.ephemeral.adopt(ephemeral, shown)
            self.show(ticket, Priority.MOVER)

    def show(self, ticket: Ticket, priority: Priority, *, anew: bool = False) -> None:
        render, person = partial(self.screen, ticket), ticket.person

        def on_outcome(arrived: bool) -> None:
            if arrived:
                return
            ticket.private = None
            # Strangers must not be seated with somebody who cannot be told.
            if not self._delivery.traits(person.platform).writes_first:
                self._clock.spawn(self._expire(ticket))

        if ticket.private and person.user_id:
            ticket.private.show(Frame(person.address, render, priority, on_outcome), anew=anew)
        if ticket.ephemeral:
            ticket.ephemeral.keep_showing(render, priority)

    def _waiting_for_the_same(self, ticket: Ticket) -> list[Ticket]:
        now = self._clock.now()
        return [
            other
            for other in self._tickets.values()
            if (other.game, other.players) == (ticket.game, ticket.players)
            and other.person is not ticket.person
            and now < other.queued_at + self._timing.quick_wait
        ]

    def _admit(self, ticket: Ticket) -> None:
        self._tickets[ticket.person.id] = ticket
        waited, show = self._clock.now() - ticket.queued_at, partial(self.show, ticket)
        offer_in = max(0, self._timing.quick_offer - waited) + 0.01
        ticket.timers = [
            self._clock.call_later(offer_in, partial(show, Priority.TURN)),
            self._clock.later(self._timing.quick_wait - waited, partial(self._expire, ticket)),
        ]

    async def _seat(self, tickets: list[Ticket], receipt: str, as_partners: bool = False) -> None:
        """One transaction opens the table and empties the queue, so a crash cannot part them."""
        game, players = tickets[0].game, tickets[0].players
        people = [ticket.person.id for ticket in tickets]
        seats = (*map(Seat, people), *[Seat()] * (players - len(people)))
        table = replace(new_table(game, {"players": players}, people[0]), seats=seats)
        if as_partners and len(people) == 2:
            table = sides.on_side(table, people[1], 0)

        def leave_queue(tx: Transaction) -> None:
            TicketStore(tx).remove(people)
            self._receipts.write(tx, receipt)

        code = await self._tables.create(seating.start(table), f"quick:{receipt}", leave_queue)
        self._receipts.stored(receipt)
        for ticket in tickets:
            if ticket.private:
                ticket.private.remove()  # the hand takes its place
                ticket.private = None
            self._retire(ticket, found_screen(ticket.person.words, game, code))

    async def _expire(self, ticket: Ticket) -> None:
        async with self._lock:
            try:
                if self.ticket_of(ticket.person) is ticket:
                    await self._drop(ticket, "expired", "")
            except StorageError as error:
                log.warning("a wait could not be ended", cause=str(error))
                self._clock.later(self._timing.retry, partial(self._expire, ticket))

    async def _drop(self, ticket: Ticket, why: str, receipt: str) -> None:
        await self._write(lambda store: store.remove([ticket.person.id]), receipt)
        self._retire(ticket, closed_screen(ticket.person.words, why))

    def _retire(self, ticket: Ticket, outcome: Screen) -> None:
        if self.ticket_of(ticket.person) is ticket:
            del self._tickets[ticket.person.id]
        for timer in ticket.timers:
            timer.cancel()
        ticket.outcome = outcome
        self._show_all(ticket)

    def _show_all(self, ticket: Ticket) -> None:
        self.show(ticket, Priority.TURN)
        for other in self._waiting_for_the_same(ticket):
            self.show(other, Priority.BOARD)

    def _require_ticket(self, person: Person) -> Ticket:
        if ticket := self.ticket_of(person):
            return ticket
        raise Refusal("quick-not-waiting")

    async def _write(self, change: Callable[[TicketStore], None], receipt: str) -> None:
        def write(tx: Transaction) -> None:
            change(TicketStore(tx))
            if receipt:
                self._receipts.write(tx, receipt)

        await self._database.write(write)
        if receipt:
            self._receipts.stored(receipt)

    def _private_message(self, person: Person, posted: Posted | None) -> LiveMessage | None:
        def store(tx: Transaction, stored: str | None) -> None:
            ticket = self.ticket_of(person)
            if ticket and ticket.private is message:
                TicketStore(tx).remember_message(person.id, stored)

        message = self._delivery.message(
            person.platform, posted, remembering(self._database, store)
        )
        return message
