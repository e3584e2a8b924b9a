"""What one person has asked to see of a tournament: its message, or the board of one table.

A window is in their private chat or an ephemeral message, so it costs the tournament's chat
nothing. It stands still after a restart, and on Discord once an ephemeral message can no longer
be edited, so each has a button that brings it back.
"""

from dataclasses import dataclass, replace
from functools import partial

from bot.base.clock import Clock
from bot.base.debounce import Debouncer
from bot.chat.address import Posted
from bot.chat.screen import Screen
from bot.delivery.budget import Priority
from bot.delivery.message import Frame, LiveMessage
from bot.delivery.service import Delivery
from bot.features.tournaments.announcer import SCORES_EVERY
from bot.features.tournaments.registry import LiveTournament, Tournaments
from bot.features.tournaments.screens.board import board_screen, keep_watching_button, tables_button
from bot.people.directory import Person
from bot.play.live import LiveTable
from bot.play.registry import Tables
from bot.screens import table as table_screens
from bot.screens.context import PublicTable, Viewer

BOARD_EVERY = 2  # seconds


@dataclass(eq=False)
class Window:
    person: Person
    live: LiveTournament
    tie: int | None = None  # which it follows from match to match
    table: LiveTable | None = None


class Windows:
    """Each person has one for a tournament, and the next takes its place."""

    def __init__(
        self, tournaments: Tournaments, tables: Tables, delivery: Delivery, clock: Clock
    ) -> None:
        self._boards, self._brackets = Debouncer(clock, BOARD_EVERY), Debouncer(clock, SCORES_EVERY)
        self._tournaments = tournaments
        self._tables = tables
        self._delivery = delivery
        self._open: dict[str, dict[int, tuple[Window, LiveMessage]]] = {}
        tournaments.changed.connect(self._tournament_changed)
        tournaments.scored.connect(self._tournament_changed)
        tournaments.rested.connect(lambda live: self._open.pop(live.code, None))
        tables.changed.connect(lambda table, _: self._table_changed(table))

    def screen(self, window: Window) -> Screen:
        person, table = window.person, window.table
        context, preferences = window.live.context(person.words), person.preferences
        pictures = preferences.pictures and self._delivery.traits(person.platform).shows_pictures
        keep_watching = (keep_watching_button(context, window.tie),)
        if table is None:
            bracket = board_screen(context, pictures=pictures)
            return replace(bracket, buttons=(*bracket.buttons, keep_watching))
        # With no talk: that is for those at the table.
        public = PublicTable(table.table, table.people, table.asked)
        viewer = Viewer(person.words, preferences.deck, pictures)
        board = table_screens.board_screen(
            public, viewer, table.match.view(None) if table.match else None
        )
        return replace(board, buttons=(keep_watching, (tables_button(context),)), silent=True)

    def open_in_private(self, window: Window) -> None:
        person = window.person
        _, old = self._open.get(window.live.code, {}).get(person.id, (None, None))
        reusable = old if old and not (old.posted and old.posted.ephemeral) else None
        if message := reusable or self._delivery.message(person.platform):
            self._keep(window, message)
            message.show(
                Frame(person.address, partial(self.screen, window), Priority.TURN), anew=True
            )

    def adopt(self, window: Window, ephemeral: Posted) -> None:
        if message := self._delivery.message(window.person.platform, ephemeral):
            self._keep(window, message)

    def forget(self, live: LiveTournament, person: int) -> None:
        self._open.get(live.code, {}).pop(person, None)

    def _keep(self, window: Window, message: LiveMessage) -> None:
        if window.live.code in self._tournaments.in_memory:
            self._open.setdefault(window.live.code, {})[window.person.id] = window, message

    def _tournament_changed(self, live: LiveTournament) -> None:
        for window, _ in self._open.get(live.code, {}).values():
            if table := self._tables.in_memory.get(_table_of(window)):
                self._follow(window, table)
            if window.table is None:
                self._brackets.soon(window, partial(self._show, window))

    def _table_changed(self, table: LiveTable) -> None:
        for window, _ in self._open.get(table.table.competition, {}).values():
            self._follow(window, table)

    def _follow(self, window: Window, table: LiveTable) -> None:
        is_shown = window.table and window.table.code == table.code
        if table.match and (is_shown or table.code == _table_of(window)):
            window.table = table  # it may have rested, and been loaded again
            self._boards.soon(window, partial(self._show, window))

    def _show(self, window: Window) -> None:
        newest, message = self._open.get(window.live.code, {}).get(window.person.id, (None, None))
        if message and newest is window:
            message.keep_showing(partial(self.screen, window), Priority.REST)


def _table_of(window: Window) -> str:
    return "" if window.tie is None else window.live.tournament.ties[window.tie].table
