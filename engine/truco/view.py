"""What a Truco seat may know."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.cards import Card
from engine.game import Action, Outcome, View

STAKES = (1, 3, 6, 9, 12)
TARGET = 12
CALLS = ("raise", "accept", "run", "play", "fold")


def next_stake(stake: int) -> int:
    return STAKES[STAKES.index(stake) + 1]


class Call(NamedTuple):
    """Something said aloud."""

    seat: int
    action: Action  # one of CALLS
    stake: int  # the value asked for, accepted or refused
    cards_played: int  # how many cards had been played in the hand by then


@dataclass(frozen=True, kw_only=True)
class TrucoOutcome(Outcome):
    team: int | None  # None after three ties
    why: Literal["tricks", "run", "fold", "tied"]
    vira: Card
    calls: tuple[Call, ...]


@dataclass(frozen=True, kw_only=True)
class TrucoView(View):
    vira: Card
    turn: int  # who plays the next card, even while a call is being answered
    stake: int
    asked: int | None  # the stake that awaits an answer
    raiser: int | None  # the seat that raised last
    calls: tuple[Call, ...]
    on_eleven: int | None  # the team playing its hand of eleven
    eleven_open: bool  # that team has yet to play or fold
    blind: bool  # the iron hand: `hand` is empty, and cards are picked by position
    shown: tuple[Card, ...]  # the partner's cards as dealt, in the hand of eleven
    covered: tuple[Card, ...]  # this seat's own face-down cards

    def decision(self, action: Action) -> str:
        if action not in CALLS:
            return super().decision(action)
        # "raise" means Seis once somebody has said Truco, so every call outdates the others.
        answering = self.asked or self.eleven_open
        moment = f"{self.hand_number}.a" if answering else super().decision(action)
        return f"{moment}.{len(self.calls)}"
