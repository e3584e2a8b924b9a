"""What a screen may know besides a view: the table, and who is looking."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.base.words import Words
from bot.chat.scene import Deck
from bot.chat.traits import Traits
from bot.people.directory import Person
from bot.screens.additions import NO_ADDITIONS, Additions
from bot.screens.cards import card_name
from bot.screens.players import names_of
from bot.tables.table import Table
from bot.tables.timing import Stall
from engine.cards import Card
from engine.events import Event
from engine.game import Action, View, sides_of

# Told apart by shape as well as colour, like the marks in the pictures.
TEAM_MARKS = ("🔵", "🔶")
ROBOT = "🤖"


@dataclass(frozen=True)
class SeatUi:
    """What one seat has in front of it for its next move. It is not stored."""

    panel: str = ""  # another set of buttons, such as a range of bids
    board_panel: str = ""  # the same on the board, where everyone sees it
    lifted: Action = ""
    hint: Action = ""
    advice: tuple[int, Action] | None = None  # who advises on an answer, and what they would say
    whispers: tuple[tuple[int, str], ...] = ()  # set phrases on this side, with their speakers


class Remark(NamedTuple):
    person: int
    text: str


class Offer(NamedTuple):
    """What the asked seat may do, as far as everyone knows."""

    view: View  # a spectator's, with the seat and its calls filled in
    moment: str
    plays_a_card: bool
    covering: str  # what makes a card's action play it face down, where that is allowed
    panel: str


@dataclass  # made anew for every screen, as a `Viewer` is; a frozen one is slower to make
class PublicTable:
    """What everyone may know of a table besides its cards."""

    table: Table
    people: Mapping[int, Person]
    asked: int | None = None
    unreachable: frozenset[int] = frozenset()
    talk: tuple[Remark, ...] = ()
    stall: Stall = Stall.NONE
    until: int = 0  # when the clock, pause or lobby runs out, in seconds since 1970; 0 with none
    seconds_left: int | None = None  # set once they have been warned
    # By seat: cards turned up by choice after a hand, for as long as its result is in view.
    shown_off: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)
    left: int = 0  # seconds to `until`
    events: tuple[Event, ...] = ()  # of the latest hand, as a spectator may know them
    additions: Additions = NO_ADDITIONS
    _names: dict[Words, dict[int, str]] = field(default_factory=dict, init=False, compare=False)

    def names(self, words: Words) -> dict[int, str]:
        """By person."""
        if words not in self._names:
            self._names[words] = names_of(words, self.people.values())
        return self._names[words]


@dataclass
class Viewer:
    words: Words
    deck: Deck = "italian"
    pictures: bool = True
    person: int | None = None  # None: the whole chat
    signs: bool = True
    ui: SeatUi = field(default_factory=SeatUi)
    traits: Traits = field(default_factory=Traits)
    muted: bool = False


class ScreenContext:
    """Names things at one table for one viewer."""

    def __init__(
        self, public: PublicTable, viewer: Viewer, deck: Deck | None, computers: Sequence[str]
    ) -> None:
        self._computers = computers
        self.public = public
        self.viewer = viewer
        self.table = public.table
        self.asked = public.asked
        self.added = public.additions
        self.words = viewer.words
        self.ui = viewer.ui
        self.deck = deck or viewer.deck
        self.seat = self.table.seat_of(viewer.person)
        self.sides = sides_of(len(self.table.seats))
        self.in_pairs = len(set(self.sides)) < len(self.sides)
        self.my_turn = self.seat is not None and self.seat == self.asked
        self._people = public.names(viewer.words)

    def person(self, person: int) -> str:
        return self._people[person]

    def name(self, seat: int) -> str:
        """A computer's has a robot, which no person's may."""
        return self.plate(seat) if self.table.seats[seat].person else f"{ROBOT}{self.plate(seat)}"

    def plate(self, seat: int) -> str:
        """The name alone, for a seat's plate in a picture."""
        if person := self.table.seats[seat].person:
            return self._people[person]
        return self._computers[seat]

    def team(self, seat: int) -> int | None:
        return self.sides[seat] if self.in_pairs else None

    def marked(self, seat: int) -> str:
        """A name with its team's mark."""
        return self._mark(self.sides[seat]) + self.name(seat)

    def side(self, side: int, *, marked: bool = True) -> str:
        seats = [seat for seat, own in enumerate(self.sides) if own == side]
        if self.in_pairs and self.seat is not None:
            name = self.words("side-ours" if self.seat in seats else "side-theirs")
        else:
            name = self.names(seats)
        return (self._mark(side) if marked else "") + name

    def names(self, seats: Iterable[int]) -> str:
        return self.listed(map(self.name, seats))

    def listed(self, names: Iterable[str]) -> str:
        *first, last = names
        return self.words("names-and", first=", ".join(first), last=last) if first else last

    def subject(self, seats: Sequence[int]) -> dict[str, str]:
        """The values for a sentence about these seats, as the reader would say it."""
        is_a_side = self.in_pairs and len(seats) > 1 and self.seat is not None
        if is_a_side:
            who = "we" if self.seat in seats else "they"
        elif len(seats) == 1:
            who = "you" if self.seat in seats else "single"
        else:
            who = "several"
        return {"who": who, "names": self.names(seats)}

    @property
    def sides_in_order(self) -> list[int]:
        """The reader's own first."""
        own = None if self.seat is None else self.sides[self.seat]
        return sorted(set(self.sides), key=lambda side: (side != own, side))

    def card(self, card: Card | None) -> str:
        return card_name(self.words, self.deck, card)

    def _mark(self, side: int) -> str:
        return f"{TEAM_MARKS[side]} " if self.in_pairs else ""
