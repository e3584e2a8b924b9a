"""Decides which message shows which screen, and how urgently."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any
from zlib import crc32

from bot.base.clock import Clock
from bot.chat.address import Posted
from bot.chat.screen import Screen
from bot.delivery.budget import Priority
from bot.delivery.message import Frame, LiveMessage
from bot.delivery.service import Delivery
from bot.people.directory import Person
from bot.play.live import LiveTable, Move, PerTable
from bot.play.registry import Tables
from bot.play.turns import Turns
from bot.presenting.attendance import Attendance
from bot.presenting.display import BOARD, REMINDER, Display, Made, ephemeral_slot, hand_slot
from bot.presenting.notices import Notices
from bot.presenting.pacing import Pacing
from bot.presenting.pages import Pages
from bot.presenting.stored_messages import remembering
from bot.presenting.taps import Taps
from bot.presenting.views import CLOCK_ERROR, Views
from bot.presenting.visibility import Visibility
from bot.screens.context import Remark, SeatUi
from bot.tables.table import Phase, Table
from bot.tables.timing import Timing
from engine.cards import CARDS, Card
from engine.game import Deal, sides_of
from storage.database import Database
from storage.tables import TableStore

# Seconds between a board's edits while everybody is on the page. With very many tables it is
# longer, since each edit draws a picture and takes from the platform's rate.
BOARD_LAGS, BOARD_LAGS_A_TABLE = 60, 0.5
REMATCH_AWAITED_FOR = 10  # seconds


class Presenter:
    def __init__(
        self,
        tables: Tables,
        turns: Turns,
        delivery: Delivery,
        database: Database,
        clock: Clock,
        timing: Timing,
    ) -> None:
        self._delivery = delivery
        self._database = database
        self._clock = clock
        self._turns = turns
        self._tables = tables
        self._displays = PerTable(Display)
        self.visibility = Visibility(tables, turns, self._displays, clock)
        self.views = Views(turns, self._displays, delivery, clock)
        self.taps = Taps(clock, timing.double_tap)
        self.attendance = Attendance(clock)
        self.pages = Pages()
        self.notices = Notices(
            turns, self._displays, self.views, self.visibility, self.pages, delivery, self._message
        )
        self._pacing = Pacing(self._displays, self.pages, delivery, clock, self.show_hand)
        turns.wait_for_screens = self._pacing.wait_before
        self.pages.came.connect(self._spare_the_chat)
        self.pages.left.connect(self._wake_the_chat)
        tables.loaded.connect(self._loaded)
        tables.changed.connect(self._changed)
        turns.advised.connect(self._show_advice)
        turns.stall_changed.connect(partial(self.refresh, others=Priority.BOARD))
        turns.side_conferred.connect(self._show_to_side)
        turns.overdue.connect(self._overdue)
        turns.clock_changed.connect(self._show_clock)

    def display(self, live: LiveTable) -> Display:
        return self._displays[live]

    def change_ui(self, live: LiveTable, seat: int, **changes: Any) -> None:
        """It lasts until the seat moves."""
        seats, person = self.display(live).seats, live.table.seats[seat].person
        seats[seat] = replace(seats.get(seat, SeatUi()), **changes)
        if "board_panel" in changes:
            self.show_board(live)
        elif person is not None:
            self.show_hand(live, live.people[person])

    def acted(self, live: LiveTable, person: Person) -> None:
        """Whoever has just changed a table sees the change before the others do."""
        if person.id in live.table.people and (live.match or live.table.phase == Phase.LOBBY):
            self.show_hand(live, person)

    def redraw(self, live: LiveTable, person: Person, pressed: Posted) -> None:
        """For a press on a message that may be out of date."""
        if pressed.address == live.table.board:
            self.show_board(live)
        if person.id in live.table.people:
            self.show_hand(live, person)

    def note_move(self, live: LiveTable, seat: int, made: Made) -> None:
        self.display(live).last_moves[seat] = made

    def _loaded(self, live: LiveTable, messages: dict[str, Posted]) -> None:
        for slot, posted in messages.items():
            self._message(live, slot, posted.address.platform, posted)
        if live.awake:
            self.attendance.saw(live, live.table.people)
        if BOARD in messages:  # so that after a restart the lagging boards fall due one by one
            lagged = crc32(live.code.encode()) % (BOARD_LAGS * 2 // 3)
            self.display(live).board_wanted_at = self._clock.ticks() - lagged
        if live.table.slow or not live.awake:
            self.display(live).notice_for = (live.step, live.asked)
        self._keep_talk(live)
        self.display(live).shown_at = {
            p: live.step for p in live.people if hand_slot(p) in messages
        }

    def _changed(self, live: LiveTable, event: Move | Deal | None) -> None:
        display = self.display(live)
        self._keep_talk(live)
        self.attendance.saw(live, set(live.table.people) - set(live.before.people))
        if isinstance(event, Move) and event.person:
            self.attendance.saw(live, [event.person])
        if isinstance(event, Deal):
            display.seats.clear()
        elif event:
            display.seats.pop(event.seat, None)
            for seat, ui in display.seats.items():  # a partner may have answered first
                display.seats[seat] = replace(ui, lifted="")
            if live.match and live.match.hand and live.match.hand.tricks:
                display.shown_off.clear()
        if live.table.phase == Phase.PLAYING and live.match is None:
            return  # the first deal is on its way
        outdated = display.notice_for != (live.step, live.asked)
        if live.table.phase != Phase.PLAYING:  # a lobby's warning stands until it is kept open
            outdated = not (live.table.phase == Phase.LOBBY and live.table.wait.told)
        if outdated and (reminder := display.messages.get(REMINDER)):
            reminder.remove()
        hand_ended = isinstance(event, Move) and live.match and not live.match.deciders
        if hand_ended or live.table.phase != Phase.PLAYING:
            self.refresh(live, others=Priority.TURN if hand_ended else Priority.MOVER)
        elif isinstance(event, Move):
            # Where the budget allows only some frames, these are the ones worth seeing: a call,
            # and a finished trick, which among computers goes by quickly.
            gathered = live.match and live.match.hand and not live.match.hand.trick
            notable = event.action not in CARDS or (gathered and not live.table.has_company)
            self.refresh(live, event.seat, Priority.BOARD if notable else Priority.REST)
        else:
            shows = event or _outline(live.before) != _outline(live.table)
            self.refresh(live, others=Priority.MOVER if shows else Priority.REST)
        if event:
            self._pacing.keep_moving(live)
        if set(live.table.knocking) - set(live.before.knocking):
            self.show_hand(live, live.people[live.table.host])

    def _keep_talk(self, live: LiveTable) -> None:
        if live.table.phase != Phase.OVER:
            talk = tuple(Remark(said.person, said.text) for said in live.table.talk)
            self.display(live).waiting_talk = talk

    def refresh(
        self, live: LiveTable, mover: int | None = None, others: Priority = Priority.REST
    ) -> None:
        """Wants every screen anew. Those that have not changed cost no call."""
        self.show_board(live)
        asked, deciders = live.asked, live.match.deciders if live.match else ()
        for person in live.people.values():
            seat = live.table.seat_of(person.id)
            if seat is None or seat not in (*deciders, mover):
                self.show_hand(live, person, others)
            else:
                self.show_hand(live, person, Priority.TURN if seat == asked else Priority.MOVER)

    def show_board(self, live: LiveTable, *, anew: bool = False) -> None:
        display = self.display(live)
        address, step = live.table.board, live.step
        self.pages.outdated.send(live, None)
        can_wait = not anew and self._board_can_wait(live)
        lag = max(BOARD_LAGS, BOARD_LAGS_A_TABLE * len(self._tables.in_memory))
        is_recent = self._clock.ticks() - display.board_wanted_at < lag
        if address is None or (can_wait and is_recent):
            return
        if not anew and self._waits_for_a_rematch(live):
            return
        display.board_wanted_at = self._clock.ticks()

        def on_outcome(arrived: bool) -> None:
            if address == live.table.board:
                news, display.board_lost = display.board_lost == arrived, not arrived
                self.taps.arrived(live, None)
                self.visibility.board_arrived(live, step if arrived else None)
                if news and not arrived:
                    self.refresh(live)

        if message := self._message(live, BOARD, address.platform):
            awaited = anew or message.posted is None
            priority = Priority.TURN if awaited else Priority.REST if can_wait else Priority.BOARD
            frame = Frame(address, partial(self._board, live), priority, on_outcome, insistent=True)
            message.show(frame, anew=anew)

    def show_hand(
        self,
        live: LiveTable,
        person: Person,
        priority: Priority = Priority.TURN,
        *,
        anew: bool = False,
    ) -> None:
        display = self.display(live)
        turn = self._turns.of(live)
        self.pages.outdated.send(live, person.id)
        if person.is_guest or self.pages.replaces_chat(live, person.id):
            self.visibility.update(live)
            return
        if person is live.asked_person and turn.awaits_advice and not anew:
            return
        step = wanted_at = live.step

        def render() -> Screen:
            nonlocal step
            step = live.step
            return self._hand(live, person)

        def on_outcome(arrived: bool) -> None:
            if arrived == (person.id in display.unreachable):
                display.unreachable ^= {person.id}
                self.show_board(live)
            if display.ringing == person.id:
                display.ringing = None
                # A turn's first ring may find that it has been told in the chat already.
                told = self.visibility.was_mentioned(live, person) and not live.table.wait.days
                if not arrived and person is live.asked_person and not told:
                    self.notices.remind(live)
            if arrived:
                display.shown_at[person.id] = step
                self._pacing.arrived(live, person, step)
                self.taps.arrived(live, person.id)
                self.visibility.hand_arrived(live, person, wanted_at)
            else:
                self.visibility.update(live)

        def on_ephemeral(arrived: bool) -> None:
            if arrived:
                self.taps.arrived(live, person.id)
                self.visibility.ephemeral_arrived(live, person, wanted_at)
            else:  # once delivery has done with the message
                self._clock.call_later(0, lambda: self.visibility.update(live))

        if ephemeral := display.messages.get(ephemeral_slot(person.id)):
            ephemeral.keep_showing(partial(self._hand, live, person), priority, on_ephemeral)
        slot = hand_slot(person.id)
        wanted = anew or slot in display.messages or _needs_hand(live, person, display)
        if wanted and person.user_id and (message := self._message(live, slot, person.platform)):
            frame = Frame(person.address, render, priority, on_outcome, insistent=True)
            message.show(frame, anew=anew)
        self.visibility.update(live)

    def ring(self, live: LiveTable, person: Person) -> None:
        """Posts their hand anew, which makes a sound. A turn that is refused goes to the chat."""
        if person is live.asked_person:
            self.display(live).ringing = person.id
        self.show_hand(live, person, anew=True)

    def ring_absent(self, live: LiveTable, people: Iterable[int]) -> bool:
        """Rings those of them who are not looking, and says whether there were any."""
        absent = self.attendance.not_looking(live, people)
        for person in absent:
            self.ring(live, live.people[person])
        return bool(absent)

    def adopt(
        self, live: LiveTable, person: Person, posted: Posted, shown: Screen | None = None
    ) -> None:
        """Keeps up to date a hand message that its player has just opened or pressed."""
        self.attendance.saw(live, [person.id])
        if posted.ephemeral:
            slot = ephemeral_slot(person.id)
        elif posted.address == person.address:
            slot = hand_slot(person.id)
        else:
            return
        message = self._message(live, slot, person.platform)
        if message and (posted.ephemeral or message.posted is None):
            message.adopt(posted, shown)
        if posted.ephemeral and person.id in self.display(live).unreachable:
            self.show_board(live)  # its notice to them can go

    def say(self, live: LiveTable, remark: Remark, stays: float) -> None:
        """Talk is edited into the messages that are there, so it floods no chat."""
        display = self.display(live)

        def fade() -> None:
            if any(said is remark for said in display.talk):
                display.talk.remove(remark)

        self.attendance.saw(live, [remark.person])
        display.talk.append(remark)
        self._clock.call_later(stays, fade)
        self.refresh(live, others=Priority.MOVER)

    def show_off(self, live: LiveTable, seat: int, cards: tuple[Card, ...]) -> None:
        self.display(live).shown_off[seat] = cards
        self.refresh(live, others=Priority.TURN)

    def _board_can_wait(self, live: LiveTable) -> bool:
        """While everybody plays on the page, the board is only for those who look on."""
        match = live.match
        in_mid_hand = match and match.deciders and live.table.phase == Phase.PLAYING
        only_a_move = _outline(live.table) == _outline(live.before)
        quiet = not (live.table.knocking or live.table.paused or live.before.phase == Phase.LOBBY)
        return bool(in_mid_hand and only_a_move and quiet) and self.pages.all_are_looking(live)

    def _waits_for_a_rematch(self, live: LiveTable) -> bool:
        """People on the page soon agree on one, so the chat need only see its deal."""
        table, display, now = live.table, self.display(live), self._clock.ticks()
        if table.phase == Phase.LOBBY and BOARD not in display.messages:
            agreeing = tuple(filter(None, table.expected))
        else:
            agreeing = table.present if live.before.phase == Phase.OVER else ()
        if not (agreeing and self.pages.are_on_pages(agreeing)):
            return False

        def stop_waiting() -> None:
            if live.table.phase == table.phase:
                self.show_board(live)

        if display.board_held_until is None:
            display.board_held_until = now + REMATCH_AWAITED_FOR
            self._clock.call_later(REMATCH_AWAITED_FOR + 0.001, stop_waiting)
        return now < display.board_held_until

    def _spare_the_chat(self, live: LiveTable, person: Person) -> None:
        """A page follows its person to a new table, whose first hand may be queued by then."""
        messages, slot = self.display(live).messages, hand_slot(person.id)
        if slot in messages and messages[slot].is_untried:
            messages.pop(slot).remove()

    def _wake_the_chat(self, live: LiveTable, person: Person) -> None:
        if self._tables.in_memory.get(live.code) is live and person.id in live.table.people:
            self.show_hand(live, person)
            self.show_board(live)

    def _board(self, live: LiveTable) -> Screen:
        return self.taps.sending(live, None, self.views.board(live))

    def _hand(self, live: LiveTable, person: Person) -> Screen:
        return self.taps.sending(live, person.id, self.views.hand(live, person))

    def _show_advice(self, live: LiveTable) -> None:
        if person := live.asked_person:
            self.show_hand(live, person)

    def _show_to_side(self, live: LiveTable, speaker: int) -> None:
        sides = sides_of(len(live.table.seats))
        for seat, sitter in enumerate(live.table.seats):
            if sides[seat] == sides[speaker] and sitter.person and not sitter.away:
                priority = Priority.TURN if seat == live.asked else Priority.MOVER
                self.show_hand(live, live.people[sitter.person], priority)

    def _show_clock(self, live: LiveTable) -> None:
        """A clock that was started again ends later than the screens say."""
        ends_at, person = live.runs_out_at, live.asked_person
        if person and ends_at and abs(ends_at - self.display(live).clock_shown) > CLOCK_ERROR:
            self.show_hand(live, person, Priority.MOVER)
            self.show_board(live)

    def _overdue(self, live: LiveTable) -> None:
        if self._turns.of(live).warned and live.asked_person:
            self.show_hand(live, live.asked_person)
        self.notices.remind(live)

    def forget(self, live: LiveTable, person: int) -> None:
        """Lets go of the talk and the messages of somebody who has been erased."""
        display = self.display(live)
        for remark in [remark for remark in display.talk if remark.person == person]:
            display.talk.remove(remark)
        display.waiting_talk = tuple(r for r in display.waiting_talk if r.person != person)
        display.messages.pop(ephemeral_slot(person), None)
        hand = display.messages.pop(hand_slot(person), None)
        if hand and (hand.pending or hand.owed):
            hand.remove()  # once sent, it would store their address again
        self.refresh(live)

    def try_board_again(self, live: LiveTable) -> None:
        self.show_board(live)
        if board := self.display(live).messages.get(BOARD):
            board.send_again()

    def let_go(self, live: LiveTable) -> None:
        """For a table that leaves memory."""
        for message in self.display(live).messages.values():
            message.retire()

    def _message(
        self, live: LiveTable, slot: str, platform: str, posted: Posted | None = None
    ) -> LiveMessage | None:
        display = self.display(live)
        if slot not in display.messages:
            code = live.code  # so that the message does not keep the table in memory
            remember = remembering(
                self._database,
                lambda tx, stored: TableStore(tx).remember_message(code, slot, stored),
            )
            if message := self._delivery.message(platform, posted, remember):
                display.messages[slot] = message
        return display.messages.get(slot)


def _outline(table: Table) -> tuple[object, ...]:
    """What everyone at a table should soon hear has changed."""
    return table.people, table.locked, table.voice, table.voice_url, table.host


def _needs_hand(live: LiveTable, person: Person, display: Display) -> bool:
    """A first one. Whoever got through a match without it has seen the result on the page."""
    table = live.table
    if person.id not in table.people or table.phase == Phase.OVER:
        return False
    sees_no_board = table.board is None or display.board_lost or person.id in table.elsewhere
    return table.phase != Phase.LOBBY or sees_no_board
