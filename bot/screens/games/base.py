"""What a game adds to the screens that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, Literal, TypeVar

from bot.screens.context import Onlooker, Sitting, Stage
from bot.screens.scene import Deck, Scene
from bot.screens.screen import Button, Rows, dotted, in_rows, press
from engine.cards import Card
from engine.game import Action, Options, Outcome, View

V = TypeVar("V", bound=View)

STAR = "★"


class GameScreens(ABC, Generic[V]):
    command: str  # the chat command that opens it
    deck: Deck | None = None  # None: the onlooker's choice
    rule_pages: tuple[str, ...]
    # Options that one press in the lobby turns off, and on.
    preset: tuple[Options, Options] | None = None

    def stage(self, sitting: Sitting, onlooker: Onlooker) -> Stage:
        return Stage(sitting, onlooker, self.deck)

    def offers(self, option: str, options: Mapping[str, bool | int]) -> bool:
        """Whether an option means anything beside the others."""
        return True

    @abstractmethod
    def facts(self, stage: Stage, view: V) -> list[str]:
        """The score, and whatever rules this hand."""

    @abstractmethod
    def result(self, stage: Stage, outcome: Outcome) -> str:
        """How a hand ended, in one line."""

    @abstractmethod
    def decorate(self, stage: Stage, view: V, scene: Scene) -> Scene:
        """Adds the scoreboard and the game's own objects to the seats and tricks."""

    @abstractmethod
    def is_trump(self, view: V, card: Card) -> bool: ...

    def headline(self, stage: Stage, outcome: Outcome) -> tuple[str, str]:
        """A hand's result as a banner: a title and a detail."""
        gainers = [seat for seat, side in enumerate(stage.sides) if outcome.gains[side] > 0]
        if not gainers:
            return stage.words("scene-hand-nobodys"), self.hand_score(stage, outcome)
        won = stage.words("scene-hand-won", names=stage.names(gainers), size=len(gainers))
        return won, self.hand_score(stage, outcome)

    def hand_score(self, stage: Stage, outcome: Outcome) -> str:
        return "–".join(map(str, sorted(outcome.points, reverse=True)))

    def final_score(self, stage: Stage, view: V) -> str:
        return "–".join(map(str, sorted(view.score, reverse=True)))

    def prompt(self, stage: Stage, view: V, asked: int) -> str:
        if stage.my_turn:
            return stage.words("your-turn")
        return stage.words("turn-of", name=stage.name(asked))

    def private_lines(self, stage: Stage, view: V) -> list[str]:
        """What only this seat may read."""
        cards = dotted(self.card_label(stage, view, card) for card in view.hand)
        return [stage.words("your-cards", cards=cards)] if cards else []

    def lifted_lines(self, stage: Stage, view: V) -> list[str]:
        """Not every platform shows a toast, so the hand says it too."""
        if stage.desk.lifted not in view.legal:
            return []
        return [f"⬆️ {self.label(stage, view, stage.desk.lifted)} · {stage.words('press-again')}"]

    def buttons(self, stage: Stage, view: V) -> Rows:
        """The first rows of a hand: its cards, or the answers to a question."""
        return self.move_rows(stage, view, view.hand)

    def tools(self, stage: Stage, view: V) -> list[Button]:
        """The game's buttons that make no move."""
        return []

    def label(self, stage: Stage, view: V, action: Action) -> str:
        return self.card_label(stage, view, action)

    def place_in_hand(self, view: V, action: Action) -> int | None:
        """Which of the seat's cards an action plays, if any."""
        return view.hand.index(action) if action in view.hand else None

    def card_label(self, stage: Stage, view: V, card: Card) -> str:
        return stage.card(card) + STAR * self.is_trump(view, card)

    def move_button(
        self,
        stage: Stage,
        view: V,
        action: Action,
        style: Literal["plain", "primary", "good", "danger"] = "plain",
    ) -> Button:
        label = self.label(stage, view, action)
        if action == stage.desk.lifted:
            label, style = f"⬆️ {label}", "good"
        return Button(
            label, press("m", stage.table.code, view.decision(action), action), style=style
        )

    def move_rows(self, stage: Stage, view: V, actions: Sequence[Action]) -> Rows:
        return in_rows([self.move_button(stage, view, action) for action in actions])


def panel_button(stage: Stage, label: str, panel: str = "-", key: str = "") -> Button:
    return Button(label, press("panel", stage.table.code, panel), key=key)
