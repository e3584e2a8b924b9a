"""The moments at which a feature may act, besides a table's own signals."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from datetime import tzinfo

from bot.base.signals import Signal
from bot.base.words import Words
from bot.chat.address import Address
from bot.chat.screen import Button, Screen
from bot.people.directory import Chat, Person
from bot.play.live import LiveTable
from bot.screens.history import MatchButton
from bot.tables.table import Table
from storage.store import Transaction


@dataclass(frozen=True)
class Hooks:
    # The tables that were in play are about to be loaded.
    starting: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    # The platforms are there, and the tables that were in play have been loaded.
    started: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    # Somebody is about to be erased.
    erasing: list[Callable[[Person], Awaitable[None]]] = field(default_factory=list)
    # Once a day: deletes what has been of no use since the given moment.
    clearing: list[Callable[[Transaction, float], None]] = field(default_factory=list)
    # A chat has a new id, and these others have been merged into it.
    chat_moved: Signal[[Chat, Collection[Chat]]] = field(default_factory=Signal)
    # Somebody has opened the table with this code in this chat.
    table_opened: Signal[[str, Chat]] = field(default_factory=Signal)
    # Somebody from this finished table has sat down at its rematch, which has this code.
    rematch_joined: list[Callable[[Table, str], Awaitable[None]]] = field(default_factory=list)
    # A slow turn has waited another day, or its clock is about to run out.
    turn_is_old: Signal[[LiveTable]] = field(default_factory=Signal)
    # Gives the table after somebody's remark.
    remarking: list[Callable[[Table, int, str], Table]] = field(default_factory=list)
    # Gives a line for a person's statistics, or None.
    honours: list[Callable[[Transaction, int, Words, tzinfo], str | None]] = field(
        default_factory=list
    )
    # Gives a button for a chat's settings.
    chat_settings: list[Callable[[Words], Button]] = field(default_factory=list)
    # Gives buttons for a game's rules; with no game, for the welcome and the choice of rules.
    teaching: list[Callable[[Words, str], list[Button]]] = field(default_factory=list)
    # Gives a button for each match in a history.
    history: list[MatchButton] = field(default_factory=list)
    # Gives what the live table shows at a code that is no table's, if the code is the feature's.
    screen_at_code: list[Callable[[str, Words], Awaitable[Screen | None]]] = field(
        default_factory=list
    )
    # What `screen_at_code` gives for this code has changed.
    screen_changed: Signal[[str]] = field(default_factory=Signal)
    # Somebody has opened the live table, at this code or at none. Its screens go to this address.
    page_opened: Signal[[Person, Address, str]] = field(default_factory=Signal)
