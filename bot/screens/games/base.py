"""What a game adds to the screens that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from types import MappingProxyType
from typing import Generic, Literal, NamedTuple, TypeVar

from bot.base.words import Words
from bot.chat.scene import Deck, Scene
from bot.chat.screen import ROW, Button, Rows, dotted, in_rows
from bot.screens import presses
from bot.screens.cards import shorter_names
from bot.screens.context import PublicTable, ScreenContext, Viewer
from engine.cards import Card, suit_of
from engine.events import Called, Event, TrickTaken
from engine.game import Action, Options, Outcome, View
from storage.careers import Tally

V = TypeVar("V", bound=View)

# In the terminal a digit plays the card in that place, and never anything else.
CALL_KEYS = {"raise": "c", "accept": "y", "play": "y", "run": "n", "fold": "n", "pass": "p"}
STAR = "★"


class Occasion(NamedTuple):
    seat: int
    kind: str  # its lines are the message `says-KIND`
    number: int  # tells it from the hand's other occasions


class GameScreens(ABC, Generic[V]):
    command: str  # the chat command that opens it
    deck: Deck | None = None  # None: the viewer's choice
    rule_pages: tuple[str, ...]
    computer_names: tuple[str, ...]  # those of a group's tables first, by seat
    pairs_change_each_hand = False
    # Named sets of rules that one press in the lobby chooses.
    rule_sets: Mapping[str, Options] = MappingProxyType({})

    def rule_values(self, words: Words, deck: Deck) -> dict[str, str]:
        """What its pages of the rules fill in."""
        return {}

    @abstractmethod
    def statistics(self, words: Words, tally: Tally) -> list[str]:
        """Its own lines of /stats."""

    def context(self, public: PublicTable, viewer: Viewer) -> ScreenContext:
        table, names = public.table, self.computer_names
        if table.home and table.home.private:  # a group keeps its regulars
            names = _drawn_from(names, table.first_of_run or table.code)
        return ScreenContext(public, viewer, self.deck, names)

    def offers(self, option: str, options: Mapping[str, bool | int]) -> bool:
        """Whether an option means anything beside the others."""
        return True

    def option_name(self, words: Words, option: str, options: Options) -> str:
        return words(f"option-{option}")

    @abstractmethod
    def facts(self, context: ScreenContext, view: V) -> list[str]:
        """The score, and whatever rules this hand."""

    @abstractmethod
    def why(self, context: ScreenContext, outcome: Outcome) -> str:
        """How a hand was won, and by how much, in a few words."""

    @abstractmethod
    def trick_label(self, context: ScreenContext, view: V) -> str:
        """Who took the last trick, and what it was worth."""

    @abstractmethod
    def decorate(self, context: ScreenContext, view: V, scene: Scene) -> None:
        """Adds the scoreboard and the game's own objects to a scene that is being made."""

    @abstractmethod
    def is_trump(self, view: V, card: Card) -> bool: ...

    def headline(self, context: ScreenContext, outcome: Outcome) -> str:
        if gainers := gainers_of(context, outcome):
            return context.words("hand-won", **context.subject(gainers))
        return context.words("hand-nobodys")

    def result(self, context: ScreenContext, outcome: Outcome) -> str:
        """How a hand ended, in one line."""
        return dotted([self.headline(context, outcome), self.why(context, outcome)])

    def occasion(self, view: V, events: Sequence[Event]) -> Occasion | None:
        """What a player might remark on now. It must follow from what everyone can see."""
        return None

    def may_show_cards(self, view: V) -> bool:
        """Whether this seat may turn its cards up now that the hand is over."""
        return False

    def final_score(self, context: ScreenContext, view: V) -> str:
        return highest_first(view.score)

    def prompt(self, context: ScreenContext, view: V, asked: int) -> str:
        if context.my_turn:
            return context.words("your-turn" if view.trick else "your-lead")
        return context.words("turn-of", name=context.name(asked))

    def private_lines(self, context: ScreenContext, view: V) -> list[str]:
        """What only this seat may read, besides its cards."""
        return self.private_notes(context, view)

    def private_notes(self, context: ScreenContext, view: V) -> list[str]:
        """Those of them that its scene does not show."""
        return []

    def said(self, context: ScreenContext, view: V, call: Called) -> str:
        """A call, as it is said at the table."""
        return self.label(context, view, call.action)

    def call_told(self, context: ScreenContext, view: V, call: Called) -> str:
        return f"{context.name(call.seat)}: {self.said(context, view, call)}"

    def buttons(self, context: ScreenContext, view: V) -> Rows:
        """The first rows of a hand: its cards, or the answers to a question."""
        return self.move_rows(context, view, view.hand)

    def calls(self, context: ScreenContext, view: V) -> list[Button]:
        """What the asked seat may do besides play a card."""
        return []

    def public_calls(self, view: V) -> tuple[Action, ...]:
        """The calls that a board offers this seat. They must not depend on its cards."""
        return tuple(action for action in view.legal if self.place_in_hand(view, action) is None)

    def tools(self, context: ScreenContext, view: V) -> list[Button]:
        """The game's buttons that make no move."""
        return []

    def label(self, context: ScreenContext, view: V, action: Action) -> str:
        return self.card_label(context, view, action)

    def phrase(self, context: ScreenContext, view: V, phrase: str) -> str:
        """One of `engine.partners.phrases`, as players say it."""
        return context.words(f"phrase-{view.game}-{phrase}")

    def place_in_hand(self, view: V, action: Action) -> int | None:
        """Which of the seat's cards an action plays, if any."""
        return view.hand.index(action) if action in view.hand else None

    def card_label(self, context: ScreenContext, view: V, card: Card) -> str:
        return context.card(card) + STAR * self.is_trump(view, card)

    def move_button(
        self,
        context: ScreenContext,
        view: V,
        action: Action,
        style: Literal["plain", "primary", "good", "danger"] = "plain",
    ) -> Button:
        label, card = self.label(context, view, action), action if action in view.hand else ""
        # A page shows the card itself.
        is_named = card and context.deck == "italian" and not context.viewer.traits.is_page
        suit = suit_of(card) if is_named else ""
        names, star = shorter_names(context.words, card) if suit else (), ""
        if card and self.is_trump(view, card):
            style, star = "primary", STAR
        shorter = tuple(name + star for name in names)
        if action == context.ui.lifted:
            label, style, shorter = f"⬆️ {label}", "good", tuple(f"⬆️{name}" for name in names)
        move = presses.MakeMove(context.table.code, view.decision(action), action)
        place = self.place_in_hand(view, action)
        key = CALL_KEYS.get(action, "") if place is None else str(place + 1)
        return Button(label, move, style=style, key=key, suit=suit, shorter=shorter)

    def move_rows(self, context: ScreenContext, view: V, actions: Sequence[Action]) -> Rows:
        buttons = [self.move_button(context, view, action) for action in actions]
        # A card's name in words needs a third of a phone.
        return in_rows(buttons, 3 if any(button.suit for button in buttons) else ROW)


def highest_first(figures: Sequence[int]) -> str:
    return "–".join(map(str, sorted(figures, reverse=True)))


@lru_cache(maxsize=1024)
def _drawn_from(names: tuple[str, ...], seed: str) -> tuple[str, ...]:
    return tuple(Random(seed).sample(names, len(names)))


def gainers_of(context: ScreenContext, outcome: Outcome) -> list[int]:
    return [seat for seat, side in enumerate(context.sides) if outcome.gains[side] > 0]


def panel_button(context: ScreenContext, label: str, panel: str = "-", key: str = "") -> Button:
    return Button(label, presses.OpenPanel(context.table.code, panel), key=key)


def since_trick(events: Sequence[Event], number: int) -> Sequence[Event]:
    """Those after that trick was taken; all of them if it has not been."""
    taken = (n for n, e in enumerate(events) if isinstance(e, TrickTaken) and e.number == number)
    return events[next(taken, -1) + 1 :]
