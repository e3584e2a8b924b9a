"""Gathers what a table's screens are made from."""

from dataclasses import replace
from math import ceil

from bot.base.clock import Clock
from bot.base.words import ENGLISH, Words
from bot.chat.screen import Screen
from bot.chat.traits import Traits
from bot.delivery.service import Delivery
from bot.people.directory import ChatPreferences, Person
from bot.play.live import LiveTable, PerTable
from bot.play.turns import Turns
from bot.presenting.display import Display, ephemeral_slot
from bot.presenting.hand_positions import offer_of
from bot.screens.additions import Additions
from bot.screens.context import PublicTable, ScreenContext, SeatUi, Viewer
from bot.screens.games import SCREENS
from bot.screens.table import board_screen, hand_screen
from bot.tables.timing import Stall
from engine.events import Event
from engine.match import Match

# The end of a clock is shown a moment before it starts. A smaller error is not worth an edit.
CLOCK_ERROR = 3
_PLAIN = SeatUi()


class Views:
    def __init__(
        self, turns: Turns, displays: PerTable[Display], delivery: Delivery, clock: Clock
    ) -> None:
        self._turns = turns
        self._displays = displays
        self._delivery = delivery
        self._clock = clock
        self._events: PerTable[tuple[Match | None, tuple[Event, ...]]] = PerTable(
            lambda: (None, ())
        )
        self.additions = Additions()

    def board(self, live: LiveTable) -> Screen:
        view = live.match.view(None) if live.match else None
        viewer, panel = self._chat_viewer(live), self.ui(live, live.asked).board_panel
        offer = offer_of(live, panel) if viewer.traits.plays_on_board else None
        return board_screen(self.public_table(live), viewer, view, offer)

    def hand(self, live: LiveTable, person: Person) -> Screen:
        # The seat is looked up now, not when the frame was queued: they may have lost it since.
        view = live.match.view(live.table.seat_of(person.id)) if live.match else None
        return hand_screen(self.public_table(live), self._viewer(live, person), view)

    def ui(self, live: LiveTable, seat: int | None) -> SeatUi:
        if seat is None:
            return _PLAIN
        ui, turn = self._displays[live].seats.get(seat, _PLAIN), self._turns.of(live)
        if seat in (live.asked, turn.adviser) and turn.adviser is not None and turn.advice:
            ui = replace(ui, advice=(turn.adviser, turn.advice))
        whispers = self._turns.whispers.in_view(live, seat)
        return replace(ui, whispers=whispers) if whispers else ui

    def context(self, live: LiveTable, reader: Person | None) -> ScreenContext:
        """For one person, or with None for the table's chat."""
        viewer = self._viewer(live, reader) if reader else self._chat_viewer(live)
        return SCREENS[live.table.game].context(self.public_table(live), viewer)

    def viewer_on_page(
        self, live: LiveTable, reader: Person | None, words: Words, traits: Traits
    ) -> Viewer:
        """Whoever is not at the table sees what its board shows."""
        if reader and reader.id in live.table.people:
            viewer = self._viewer(live, reader)
            viewer.pictures, viewer.traits = True, traits
        else:
            deck = reader.preferences.deck if reader else self._chat_viewer(live).deck
            viewer = Viewer(words, deck, traits=traits)
        return viewer

    def turn_ends_at(self, live: LiveTable) -> float | None:
        """Also for a clock that will start as soon as its player has seen the turn."""
        runs = live.asked_person and self._turns.of(live).stall == Stall.NONE
        now, deadline = self._clock.now(), live.deadline
        return now + deadline.left(now) if runs and deadline.kind == "clock" else None

    def public_table(self, live: LiveTable) -> PublicTable:
        display, turn = self._displays[live], self._turns.of(live)
        left = self._left(live)
        is_last_call = turn.warned and live.runs_out_at and not live.table.slow
        return PublicTable(
            live.table,
            live.people,
            live.asked,
            frozenset(p for p in display.unreachable if not self._plays_in_chat(live, p)),
            (*(r for r in display.waiting_talk if r not in display.talk), *display.talk),
            turn.stall,
            self._until(live, left),
            left if is_last_call else None,
            dict(display.shown_off),
            left,
            self._public_events(live),
            self.additions,
        )

    def _public_events(self, live: LiveTable) -> tuple[Event, ...]:
        """Worked out once for all the screens of a move."""
        if live.match and live.match is not self._events[live][0]:
            self._events[live] = live.match, live.match.events(None)
        return self._events[live][1]

    def _plays_in_chat(self, live: LiveTable, person: int) -> bool:
        """They have found their cards without a private chat, and need no more telling."""
        seat, ephemeral = (
            live.table.seat_of(person),
            self._displays[live].messages.get(ephemeral_slot(person)),
        )
        peeks = seat is not None and live.table.seats[seat].looked_at is not None
        return peeks or bool(ephemeral and ephemeral.posted)

    def _left(self, live: LiveTable) -> int:
        """Of a turn's clock, a pause or a lobby. It is rounded, so that a redraw costs no edit."""
        deadline = live.deadline
        runs = live.asked_person and self._turns.of(live).stall == Stall.NONE
        if deadline.kind == "idle" or (deadline.kind == "clock" and not runs):
            return 0
        left = deadline.left(self._clock.now())
        return 5 * round(left / 5) if left > 10 else max(ceil(left), 1)

    def _until(self, live: LiveTable, left: int) -> int:
        if not left:
            return 0
        display, now = self._displays[live], self._clock.now()
        ends_at = now + live.deadline.left(now)
        if abs(ends_at - display.clock_shown) > CLOCK_ERROR:
            display.clock_shown = int(ends_at)
        return display.clock_shown

    def viewer_of(self, person: Person, ui: SeatUi = _PLAIN) -> Viewer:
        """As they see any table."""
        preferences, traits = person.preferences, self._delivery.traits(person.platform)
        return Viewer(
            person.words,
            preferences.deck,
            preferences.pictures and traits.shows_pictures,
            person.id,
            preferences.signs,
            ui,
            traits,
            preferences.muted,
        )

    def _viewer(self, live: LiveTable, person: Person) -> Viewer:
        return self.viewer_of(person, self.ui(live, live.table.seat_of(person.id)))

    def _chat_viewer(self, live: LiveTable) -> Viewer:
        preferences = live.chat.preferences if live.chat else ChatPreferences()
        # The host's language, unless an admin has chosen one.
        host = live.people.get(live.table.host)
        words = host.words if host else Words(ENGLISH)
        if live.chat and preferences.language:
            words = live.chat.words
        traits = self._delivery.traits(live.table.home.platform if live.table.home else "")
        pictures = preferences.pictures and traits.shows_pictures
        return Viewer(words, preferences.deck, pictures, traits=traits)
