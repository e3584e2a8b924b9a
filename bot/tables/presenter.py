"""Decides which message shows which screen, and how urgently."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.address import Address, Posted
from bot.clock import Clock
from bot.delivery.budget import Priority
from bot.delivery.message import Frame, LiveMessage
from bot.delivery.service import Delivery
from bot.people import ChatPreferences, Person
from bot.screens.context import Desk, Onlooker, Remark, Sitting
from bot.screens.screen import Screen, lines
from bot.screens.table import board_screen, hand_screen, reminder_screen
from bot.tables.live import LiveTable, Move
from bot.tables.log import POSTED
from bot.tables.places import offer_of
from bot.tables.table import Phase
from bot.words import ENGLISH, Words
from engine.game import Deal
from storage.database import Database
from storage.errors import StorageError
from storage.tables import TableStore

BOARD = "board"
REMINDER = "reminder"
REMARK_STAYS = 90  # seconds; it then goes with the next edit, and costs none of its own


def hand_slot(person: int) -> str:
    return f"hand:{person}"


def ephemeral_slot(person: int) -> str:
    return f"ephemeral:{person}"


class Presenter:
    def __init__(self, delivery: Delivery, database: Database, clock: Clock) -> None:
        self._delivery = delivery
        self._database = database
        self._clock = clock
        self.on_turn_delivered: Callable[[LiveTable], None] = lambda live: None

    def loaded(self, live: LiveTable, messages: dict[str, Posted]) -> None:
        for slot, posted in messages.items():
            self._message(live, slot, posted.address.platform, posted)
        live.shown_at = {p: live.step for p in live.people if hand_slot(p) in messages}

    def changed(self, live: LiveTable, event: Move | Deal | None) -> None:
        if live.table.phase == Phase.PLAYING and live.match is None:
            return  # the first deal is on its way
        if not live.turn.delivered and (reminder := live.messages.get(REMINDER)):
            reminder.remove()
        hand_ended = isinstance(event, Move) and live.match and not live.match.deciders
        if hand_ended or live.table.phase != Phase.PLAYING:
            self.refresh(live, others=Priority.TURN if hand_ended else Priority.MOVER)
        elif isinstance(event, Move):
            self.refresh(live, mover=event.seat)
        else:
            self.refresh(live, others=Priority.MOVER if event else Priority.REST)

    def refresh(
        self, live: LiveTable, mover: int | None = None, others: Priority = Priority.REST
    ) -> None:
        """Wants every screen anew. Those that have not changed cost no call."""
        self.show_board(live)
        asked = live.asked
        for person in live.people.values():
            seat = live.table.seat_of(person.id)
            if seat is None or seat not in (asked, mover):
                self.show_hand(live, person, others)
            else:
                self.show_hand(live, person, Priority.TURN if seat == asked else Priority.MOVER)

    def show_board(self, live: LiveTable, *, anew: bool = False) -> None:
        address = live.table.board
        live.board_lost &= not anew
        if address is None or live.board_lost:
            return

        def settled(arrived: bool) -> None:
            if not arrived and address == live.table.board:
                live.board_lost = True
                self.refresh(live)

        if message := self._message(live, BOARD, address.platform):
            awaited = anew or message.posted is None
            priority = Priority.TURN if awaited else Priority.BOARD
            message.show(Frame(address, partial(self.board, live), priority, settled), anew=anew)

    def show_hand(
        self,
        live: LiveTable,
        person: Person,
        priority: Priority = Priority.TURN,
        *,
        anew: bool = False,
    ) -> None:
        turn, seat = live.turn, live.table.seat_of(person.id)
        their_turn = seat is not None and seat == live.asked and live.table.played_by_person(seat)
        if anew:
            live.unreachable.discard(person.id)
        elif their_turn and turn.advising:
            return

        def start_clock() -> None:
            if their_turn and live.turn is turn:
                self.on_turn_delivered(live)

        step = live.step

        def render() -> Screen:
            nonlocal step
            step = live.step
            return self.hand(live, person)

        def settled(arrived: bool) -> None:
            start_clock()
            if arrived:
                live.shown_at[person.id] = step
            if not arrived and person.id not in live.unreachable:
                live.unreachable.add(person.id)
                self.show_board(live)

        ephemeral = live.messages.get(ephemeral_slot(person.id))
        if ephemeral and ephemeral.posted:
            ephemeral.show(
                Frame(ephemeral.posted.address, partial(self.hand, live, person), priority)
            )
        if person.id in live.unreachable or person.user_id is None:
            start_clock()  # the board says how to reach the cards; the table must not freeze
        elif anew or hand_slot(person.id) in live.messages or _needs_hand(live, person):
            message = self._message(live, hand_slot(person.id), person.platform)
            if message:
                message.show(Frame(person.address, render, priority, settled), anew=anew)

    def adopt(
        self, live: LiveTable, person: Person, posted: Posted, shown: Screen | None = None
    ) -> None:
        """Keeps up to date a hand message that its player has just opened or pressed."""
        if posted.ephemeral:
            slot = ephemeral_slot(person.id)
        elif posted.address == person.address:
            slot = hand_slot(person.id)
            if person.id in live.unreachable:
                live.unreachable.discard(person.id)
                self.show_board(live)
        else:
            return
        message = self._message(live, slot, person.platform)
        if message and (posted.ephemeral or message.posted is None):
            message.adopt(posted, shown)

    def say(self, live: LiveTable, remark: Remark) -> None:
        """Talk is edited into the messages that are there, so it floods no chat."""

        def fade() -> None:
            if live.talk and live.talk[0] is remark:
                live.talk.popleft()

        live.talk.append(remark)
        self._clock.call_later(REMARK_STAYS, fade)
        self.refresh(live, others=Priority.MOVER)

    def tell_removed(self, live: LiveTable, person: Person) -> None:
        if person.user_id:
            said = person.words("host-removed-you", code=live.code)
            self._delivery.send(person.address, Screen(lines(said)))

    def remind(self, live: LiveTable) -> None:
        """Edits make no sound, so this is a new message; it is deleted when the turn ends."""
        assert live.asked is not None
        person = live.people[live.table.seats[live.asked].person or 0]
        address: Address | None = person.address
        if in_public := person.id in live.unreachable:
            here = live.table.board and live.table.board.platform == person.platform
            address = live.table.board if here and not live.board_lost else None
        if address is None:
            return
        onlooker = _chat_onlooker(live) if in_public else _onlooker(live, person)
        screen = reminder_screen(_sitting(live), onlooker, person, in_public=in_public)
        if old := live.messages.pop(REMINDER, None):
            old.remove()
        if message := self._message(live, REMINDER, address.platform):
            message.show(Frame(address, lambda: screen, Priority.MOVER))

    def board(self, live: LiveTable) -> Screen:
        view = live.match.view(None) if live.match else None
        traits = self._delivery.traits(live.table.home.platform if live.table.home else "")
        offer = offer_of(live) if traits.plays_on_board else None
        onlooker = replace(_chat_onlooker(live), traits=traits)
        return board_screen(_sitting(live), onlooker, view, offer)

    def hand(self, live: LiveTable, person: Person) -> Screen:
        # The seat is looked up now, not when the frame was queued: they may have lost it since.
        view = live.match.view(live.table.seat_of(person.id)) if live.match else None
        traits, muted = self._delivery.traits(person.platform), person.preferences.muted
        onlooker = replace(_onlooker(live, person), traits=traits, muted=muted)
        return hand_screen(_sitting(live), onlooker, view)

    def _message(
        self, live: LiveTable, slot: str, platform: str, posted: Posted | None = None
    ) -> LiveMessage | None:
        if slot not in live.messages:
            remember = partial(self._remember, live.code, slot)
            if message := self._delivery.message(platform, posted, remember):
                live.messages[slot] = message
        return live.messages.get(slot)

    async def _remember(self, code: str, slot: str, posted: Posted | None) -> None:
        if posted and posted.ephemeral:
            return  # its token dies with the process; the next press brings another
        stored = POSTED.dump_json(posted).decode() if posted else None
        with suppress(StorageError):  # at worst, a restart posts the message again
            await self._database.write(
                lambda tx: TableStore(tx).remember_message(code, slot, stored)
            )


def _needs_hand(live: LiveTable, person: Person) -> bool:
    table = live.table
    if person.id not in table.people or (table.phase == Phase.OVER and not live.match):
        return False
    sees_no_board = table.board is None or live.board_lost or person.id in table.guests
    return table.phase != Phase.LOBBY or sees_no_board


def _sitting(live: LiveTable) -> Sitting:
    return Sitting(
        live.table, live.people, live.asked, frozenset(live.unreachable), tuple(live.talk)
    )


def _onlooker(live: LiveTable, person: Person) -> Onlooker:
    seat, preferences = live.table.seat_of(person.id), person.preferences
    desk = Desk() if seat is None else live.desks[seat]
    return Onlooker(
        person.words, preferences.deck, preferences.pictures, person.id, preferences.signs, desk
    )


def _chat_onlooker(live: LiveTable) -> Onlooker:
    words = live.chat.words if live.chat else Words(ENGLISH)
    preferences = live.chat.preferences if live.chat else ChatPreferences()
    return Onlooker(words, preferences.deck, preferences.pictures)
