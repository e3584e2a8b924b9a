"""Whether the asked person can see their turn, which their clock waits for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.base.clock import Clock
from bot.base.errors import Refusal
from bot.base.signals import Signal
from bot.chat.address import Address
from bot.people.directory import Person
from bot.play.live import LiveTable, PerTable
from bot.play.registry import Tables
from bot.play.turns import Turns
from bot.presenting.display import BOARD, Display, ephemeral_slot, hand_slot
from bot.tables.table import Phase
from bot.tables.timing import SHUT_OUT_GRACE
from engine.game import sides_of
from storage.errors import StorageError

# Before a time-out of somebody who depends on the board: when it is tried, and when judged.
TRY_BOARD_AT, JUDGE_BOARD_AT = 12.0, 0.5


@dataclass(eq=False)
class _Shown:
    """The step of the last turn that arrived by each way; all but the board's are by person."""

    hand: dict[int, int] = field(default_factory=dict)
    ephemeral: dict[int, int] = field(default_factory=dict)
    mention: dict[int, int] = field(default_factory=dict)
    board: int | None = None
    board_in_doubt: bool = False  # it was tried, and has not arrived since
    mention_tried: tuple[int, int] | None = None  # person and step
    grace_ends: dict[int, tuple[int, float]] = field(default_factory=dict)  # step and ticks


class Visibility:
    def __init__(
        self, tables: Tables, turns: Turns, displays: PerTable[Display], clock: Clock
    ) -> None:
        self._tables = tables
        self._turns = turns
        self._displays = displays
        self._clock = clock
        self._shown = PerTable(_Shown)
        self.needs_mention: Signal[[LiveTable]] = Signal()
        self.chat_of_competition: Callable[[str], Address | None] = lambda code: None
        turns.clock_changed.connect(self._check_board_in_time)

    def hand_arrived(self, live: LiveTable, person: Person, step: int) -> None:
        """In their private chat."""
        if person is live.asked_person:
            self._shown[live].hand[person.id] = step
            self.update(live)

    def page_arrived(self, live: LiveTable, person: Person, step: int) -> None:
        """From then on their clock runs, whatever becomes of the page or of their platform."""
        if person is live.asked_person and step == live.step:
            self._shown[live].hand[person.id] = step
            self._turns.seen_on_page(live, person)

    def ephemeral_arrived(self, live: LiveTable, person: Person, step: int) -> None:
        if person is live.asked_person:
            self._shown[live].ephemeral[person.id] = step
            self.update(live)

    def mention_sent(self, live: LiveTable, person: Person) -> None:
        self._shown[live].mention_tried = (person.id, live.step)

    def mention_arrived(self, live: LiveTable, person: Person, step: int) -> None:
        self._shown[live].mention[person.id] = step
        self.update(live)

    def was_mentioned(self, live: LiveTable, person: Person) -> bool:
        return self._shown[live].mention_tried == (person.id, live.step)

    def board_arrived(self, live: LiveTable, step: int | None) -> None:
        """None where it was refused."""
        shown = self._shown[live]
        shown.board, shown.board_in_doubt = step, False
        self.update(live)

    def place_to_mention(self, live: LiveTable, person: Person) -> Address | None:
        """Where somebody whose private chat is closed can be told of their turn."""
        table = live.table
        place = self.chat_of_competition(table.competition) if table.competition else table.board
        usable = place and place.platform == person.platform and not place.private
        return place if usable and not self._displays[live].board_lost else None

    def update(self, live: LiveTable) -> None:
        if (person := live.asked_person) is None:
            return
        has_no_chat = person.is_guest or person.erased  # so there is no arrival to wait for
        if self._shown[live].hand.get(person.id) == live.step or has_no_chat:
            self._turns.set_delivered(live, True)
        elif person.id in self._displays[live].unreachable:
            if self._sees_in_the_chat(live, person) or self._has_shut_the_bot_out(live, person):
                self._turns.set_delivered(live, True)
            elif live.awake:
                self._turns.set_delivered(live, False)

    def _sees_in_the_chat(self, live: LiveTable, person: Person) -> bool:
        shown = self._shown[live]
        if shown.ephemeral.get(person.id) == live.step:
            return True
        if live.table.board or not self.place_to_mention(live, person):
            return shown.board == live.step and _uses_board(live, person)
        if shown.mention.get(person.id) == live.step or live.table.wait.told:
            return True
        ephemeral = self._displays[live].messages.get(ephemeral_slot(person.id))
        if not (self.was_mentioned(live, person) or (ephemeral and ephemeral.pending)):
            self.needs_mention.send(live)
        return False

    def _has_shut_the_bot_out(self, live: LiveTable, person: Person) -> bool:
        """Whoever has only ever played in the chat is not to blame when somebody else closes it."""
        display = self._displays[live]
        hand, board = display.messages.get(hand_slot(person.id)), display.messages.get(BOARD)
        if not (hand and hand.shut_out):
            return False
        if _uses_board(live, person):
            if board and board.shut_out and _side_controls_the_chat(live):
                return True
            if not (display.board_lost and hand.posted):
                return False
        elif not live.table.board and self.place_to_mention(live, person) and not hand.posted:
            return False
        rests_on_their_turn = self._turns.of(live).delivered and not live.awake
        return rests_on_their_turn or self._grace_is_over(live, person)

    def _grace_is_over(self, live: LiveTable, person: Person) -> bool:
        """Closing one's private chat stalls a table for one turn of a match, and briefly."""
        ends, now = self._shown[live].grace_ends, self._clock.ticks()
        if person.id not in ends:
            if person.id in live.table.had_grace or live.table.wait.told:
                return True
            ends[person.id] = (live.step, now + SHUT_OUT_GRACE)
            self._clock.call_later(SHUT_OUT_GRACE + 0.001, lambda: self.update(live))
            # Noted at its end, so that a restart cannot cut it short.
            self._clock.later(SHUT_OUT_GRACE, lambda: self._note_grace(live.code, person.id))
        step, end = ends[person.id]
        return step != live.step or now >= end

    async def _note_grace(self, code: str, person: int) -> None:
        with suppress(Refusal, StorageError):  # at worst, a restart grants it again
            async with self._tables.hold(code) as live:
                if live.table.phase == Phase.PLAYING:
                    had_grace = (*live.table.had_grace, person)
                    await self._tables.commit(live, replace(live.table, had_grace=had_grace))

    def _check_board_in_time(self, live: LiveTable) -> None:
        """A board can be lost in silence, so it is written to once more before a time-out."""
        shown, person = self._shown[live], live.asked_person
        board = self._displays[live].messages.get(BOARD)

        def has_hand() -> bool:
            return person is None or shown.hand.get(person.id) == live.step

        if live.runs_out_at is None or has_hand() or board is None:
            return

        def try_it() -> None:
            shown.board_in_doubt = not has_hand() and shown.board == live.step
            if shown.board_in_doubt:
                board.send_again()

        def judge() -> None:
            if not has_hand() and shown.board_in_doubt:
                shown.ephemeral.clear()
                self.board_arrived(live, None)

        # With less left, the board could not arrive in time, and would be taken for lost.
        if (left := live.runs_out_at - self._clock.now()) > TRY_BOARD_AT:
            timers = self._turns.of(live).clock_timers
            timers.append(self._clock.call_later(left - TRY_BOARD_AT, try_it))
            timers.append(self._clock.call_later(left - JUDGE_BOARD_AT, judge))


def _side_controls_the_chat(live: LiveTable) -> bool:
    table, sides = live.table, sides_of(len(live.table.seats))
    return live.asked is not None and any(
        seat.person in table.chat_admins and side == sides[live.asked]
        for seat, side in zip(table.seats, sides, strict=True)
    )


def _uses_board(live: LiveTable, person: Person) -> bool:
    table, seat = live.table, live.table.seat_of(person.id)
    if table.board is None or table.board.platform != person.platform or seat is None:
        return False
    return person.id not in table.elsewhere or table.seats[seat].looked_at is not None
