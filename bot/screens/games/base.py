"""What a game adds to the screens that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, Literal, TypeVar

from bot.base.words import Words
from bot.chat.scene import Deck, Scene
from bot.chat.screen import Button, Rows, dotted, in_rows
from bot.screens import presses
from bot.screens.context import PublicTable, ScreenContext, Viewer
from engine.cards import Card
from engine.game import Action, Options, Outcome, View
from storage.careers import Tally

V = TypeVar("V", bound=View)

STAR = "★"


class GameScreens(ABC, Generic[V]):
    command: str  # the chat command that opens it
    deck: Deck | None = None  # None: the viewer's choice
    rule_pages: tuple[str, ...]
    pairs_change_each_hand = False
    # Options that one press in the lobby turns off, and on.
    preset: tuple[Options, Options] | None = None

    def rule_values(self, words: Words, deck: Deck) -> dict[str, str]:
        """What its pages of the rules fill in."""
        return {}

    @abstractmethod
    def statistics(self, words: Words, tally: Tally) -> list[str]:
        """Its own lines of /stats."""

    def context(self, public: PublicTable, viewer: Viewer) -> ScreenContext:
        return ScreenContext(public, viewer, self.deck)

    def offers(self, option: str, options: Mapping[str, bool | int]) -> bool:
        """Whether an option means anything beside the others."""
        return True

    @abstractmethod
    def facts(self, context: ScreenContext, view: V) -> list[str]:
        """The score, and whatever rules this hand."""

    @abstractmethod
    def result(self, context: ScreenContext, outcome: Outcome) -> str:
        """How a hand ended, in one line."""

    @abstractmethod
    def decorate(self, context: ScreenContext, view: V, scene: Scene) -> Scene:
        """Adds the scoreboard and the game's own objects to the seats and tricks."""

    @abstractmethod
    def is_trump(self, view: V, card: Card) -> bool: ...

    def headline(self, context: ScreenContext, outcome: Outcome) -> tuple[str, str]:
        """A hand's result as a banner: a title and a detail."""
        gainers = [seat for seat, side in enumerate(context.sides) if outcome.gains[side] > 0]
        if not gainers:
            return context.words("scene-hand-nobodys"), self.hand_score(context, outcome)
        won = context.words("scene-hand-won", names=context.names(gainers), size=len(gainers))
        return won, self.hand_score(context, outcome)

    def hand_score(self, context: ScreenContext, outcome: Outcome) -> str:
        return "–".join(map(str, sorted(outcome.points, reverse=True)))

    def final_score(self, context: ScreenContext, view: V) -> str:
        return "–".join(map(str, sorted(view.score, reverse=True)))

    def prompt(self, context: ScreenContext, view: V, asked: int) -> str:
        if context.my_turn:
            return context.words("your-turn")
        return context.words("turn-of", name=context.name(asked))

    def private_lines(self, context: ScreenContext, view: V) -> list[str]:
        """What only this seat may read."""
        cards = dotted(self.card_label(context, view, card) for card in view.hand)
        return [context.words("your-cards", cards=cards)] if cards else []

    def lifted_lines(self, context: ScreenContext, view: V) -> list[str]:
        """Not every platform shows a toast, so the hand says it too."""
        if context.ui.lifted not in view.legal:
            return []
        return [
            f"⬆️ {self.label(context, view, context.ui.lifted)} · {context.words('press-again')}"
        ]

    def buttons(self, context: ScreenContext, view: V) -> Rows:
        """The first rows of a hand: its cards, or the answers to a question."""
        return self.move_rows(context, view, view.hand)

    def tools(self, context: ScreenContext, view: V) -> list[Button]:
        """The game's buttons that make no move."""
        return []

    def label(self, context: ScreenContext, view: V, action: Action) -> str:
        return self.card_label(context, view, action)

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
        label = self.label(context, view, action)
        if action == context.ui.lifted:
            label, style = f"⬆️ {label}", "good"
        return Button(
            label, presses.MakeMove(context.table.code, view.decision(action), action), style=style
        )

    def move_rows(self, context: ScreenContext, view: V, actions: Sequence[Action]) -> Rows:
        return in_rows([self.move_button(context, view, action) for action in actions])


def panel_button(context: ScreenContext, label: str, panel: str = "-", key: str = "") -> Button:
    return Button(label, presses.OpenPanel(context.table.code, panel), key=key)
