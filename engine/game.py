"""The contract that every game fulfils."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self, TypedDict

from engine.cards import CARDS, DECK, Card
from engine.events import Event

Action = str
OptionValue = bool | int
Options = Mapping[str, OptionValue]
Score = tuple[int, ...]


class Illegal(ValueError):
    """The rules forbid this. `reason` is a code, such as "not_your_turn", never a sentence."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class BadOption(ValueError):
    """An option that the game does not have, or a value that it does not allow."""


@dataclass(frozen=True)
class Option:
    name: str
    choices: tuple[OptionValue, ...]  # the default first


@dataclass(frozen=True)
class Deal:
    leader: int
    dealt: tuple[tuple[Card, ...], ...]
    turned: Card | None = None
    stock: tuple[Card, ...] = ()  # in drawing order, without the turned card


class Play(NamedTuple):
    seat: int
    card: Card | None  # None: played face down


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    taker: int | None  # a seat; None for a tie


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """How a hand ended. All of it is public."""

    gains: Score  # what each side adds to the match score
    points: Score  # by side: the stake won, or the card points taken
    tricks: tuple[Trick, ...]
    void: bool = False

    def points_of(self, seat: int) -> int:
        """The points of everyone who played this hand on that seat's side."""
        return self.points[seat % len(self.points)]


@dataclass(frozen=True, kw_only=True)
class View:
    """All that one seat, or a spectator, may know. It has no field for anyone else's cards."""

    game: str
    options: Options
    seat: int | None
    sides: tuple[int, ...]  # the side of each seat
    score: Score
    outcomes: tuple[Outcome, ...]  # of every finished hand; this one too, once it is over
    winners: tuple[int, ...] | None
    hand_number: int  # from 1, void hands included
    leader: int
    hand: tuple[Card, ...]
    held: tuple[int, ...]  # how many cards each seat holds
    trick: tuple[Play, ...]
    tricks: tuple[Trick, ...]
    deciders: tuple[int, ...]  # who may act, the usual one first; empty once the hand is over
    legal: tuple[Action, ...]

    @property
    def players(self) -> int:
        return len(self.sides)

    @property
    def dealer(self) -> int:
        return (self.leader - 1) % self.players

    @property
    def played(self) -> tuple[Card, ...]:
        """Every card played face up in this hand."""
        plays = [play for trick in self.tricks for play in trick.plays] + list(self.trick)
        return tuple(play.card for play in plays if play.card is not None)

    def decision(self, action: Action) -> str:
        """Names the choice that `action` would settle, so that a late or repeated one shows.

        It stays the same while other seats move: a card may be offered before its turn comes.
        """
        has_played = any(play.seat == self.seat for play in self.trick)
        return f"{self.hand_number}.{len(self.tricks) + has_played}"


class Shared(TypedDict):
    """The fields of a view that a match fills in alike for every game."""

    game: str
    options: Options
    seat: int | None
    sides: tuple[int, ...]
    score: Score
    outcomes: tuple[Outcome, ...]
    winners: tuple[int, ...] | None
    hand_number: int
    leader: int
    held: tuple[int, ...]
    trick: tuple[Play, ...]
    tricks: tuple[Trick, ...]
    deciders: tuple[int, ...]
    legal: tuple[Action, ...]


# A computer player: given its own seat's view, it returns one of `view.legal`.
Player = Callable[[Any, Random], Action]


@dataclass(frozen=True, kw_only=True)
class Hand(ABC):
    """One deal in play. Immutable, and never shown to a player: they get a view."""

    cards: tuple[tuple[Card, ...], ...]
    turn: int
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    outcome: Outcome | None = None
    events: tuple[Event, ...] = ()  # since the deal, with every hidden card in them

    @property
    def players(self) -> int:
        return len(self.cards)

    @property
    def deciders(self) -> tuple[int, ...]:
        return () if self.outcome else (self.turn,)

    @property
    def shows_own_cards(self) -> bool:
        return True

    @property
    @abstractmethod
    def points(self) -> Score:
        """The points of each side so far."""

    @abstractmethod
    def choices(self, seat: int) -> tuple[Action, ...]:
        """What `seat`, one of the deciders, may do."""

    @abstractmethod
    def refusal(self, seat: int, action: Action) -> str:
        """Why `action` is not among the choices. It must tell nothing that `seat` cannot see."""

    @abstractmethod
    def after(self, seat: int, action: Action) -> Self:
        """The hand after a legal action, in its recorded form."""

    @abstractmethod
    def view(self, seat: int | None, shared: Shared) -> View: ...

    def as_recorded(self, seat: int, action: Action) -> Action:
        """A record names the card even where its player chose it unseen."""
        return action

    def as_chosen(self, seat: int, action: Action) -> Action:
        return action

    def cards_without(self, seat: int, card: Card) -> tuple[tuple[Card, ...], ...]:
        kept = tuple(held for held in self.cards[seat] if held != card)
        return (*self.cards[:seat], kept, *self.cards[seat + 1 :])


class Game(ABC):
    """The rules that span a match: its options, its deals and its end."""

    name: str
    options: tuple[Option, ...]
    hand_size: int
    has_stock: bool = False
    # Raise it when a change would make a stored match replay differently.
    rules_version: int = 1

    @property
    def sizes(self) -> tuple[int, ...]:
        """How many may play, the usual number first."""
        return next(option.choices for option in self.options if option.name == "players")

    @abstractmethod
    def begin(self, deal: Deal, options: Options, score: Score, past: tuple[Outcome, ...]) -> Hand:
        """The hand that follows `past`, before anyone has acted.

        Here and below, `past` may lack hands that gained nothing, other than the last.
        """

    @abstractmethod
    def winning_sides(
        self, options: Options, score: Score, past: tuple[Outcome, ...]
    ) -> tuple[int, ...] | None:
        """None while the match goes on; no side at all for a draw."""

    def deciding_score(
        self, options: Options, score: Score, past: tuple[Outcome, ...], hand: Hand
    ) -> Score | None:
        """In an unfinished match, a score whose leaders win however the rest is played, or None."""
        return None

    def deck(self, options: Options) -> tuple[Card, ...]:
        """The cards in play, in the order of `DECK`."""
        return DECK

    def turns_a_card(self, options: Options) -> bool:
        return True

    def allows_score(self, score: Score) -> bool:
        return min(score) >= 0

    def checked_options(self, chosen: Mapping[str, object]) -> dict[str, OptionValue]:
        """Checks the options chosen and fills in the rest."""
        known = {option.name: option for option in self.options}
        for name in chosen:
            if name not in known:
                raise BadOption(f"{self.name} has no option {name[:40]!r}")
        settled = {}
        for name, option in known.items():
            value = chosen.get(name, option.choices[0])
            # The type counts: True equals 1, but is no number of hands.
            same = [c for c in option.choices if c == value and type(c) is type(value)]
            if not same:
                allowed = " or ".join(str(choice).lower() for choice in option.choices)
                raise BadOption(f"option {name} of {self.name} must be {allowed}")
            settled[name] = same[0]
        return settled

    def shuffle(self, options: Options, leader: int, rng: Random) -> Deal:
        deck = list(self.deck(options))
        rng.shuffle(deck)
        players, size = options["players"], self.hand_size
        dealt = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(players))
        rest = deck[players * size :]
        turned = rest.pop(0) if self.turns_a_card(options) else None
        return Deal(leader, dealt, turned, tuple(rest) if self.has_stock else ())

    def check(self, deal: Deal, options: Options) -> None:
        players, deck, turns = options["players"], self.deck(options), self.turns_a_card(options)
        if len(deal.dealt) != players or any(len(c) != self.hand_size for c in deal.dealt):
            raise Illegal("wrong_number_of_cards_dealt")
        if (deal.turned is not None) != turns:
            raise Illegal("turned_card_missing" if turns else "no_card_is_turned")
        cards = [card for cards in deal.dealt for card in cards] + list(deal.stock)
        cards += [deal.turned] if deal.turned is not None else []
        if not CARDS.issuperset(cards):
            raise Illegal("unknown_card")
        if not set(deck).issuperset(cards):
            raise Illegal("card_left_out_of_this_deck")
        if len(set(cards)) < len(cards):
            raise Illegal("card_dealt_twice")
        if len(cards) < len(deck) if self.has_stock else deal.stock:
            raise Illegal("wrong_number_of_cards_in_stock")


def sides_of(players: int) -> tuple[int, ...]:
    """Four or six play as two teams in alternate seats; otherwise each seat is a side."""
    return (0, 1) * (players // 2) if players in (4, 6) else tuple(range(players))


def card_refusal(action: Action) -> str:
    return "card_not_held" if action in CARDS else "unknown_action"
