"""What a Truco seat may know."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.cards import Card
from engine.game import Action, Outcome, View
from engine.truco.cards import Manilhas, strengths
from engine.truco.variant import Variant

CALLS = ("raise", "accept", "run", "play", "fold")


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
    variant: Variant
    vira: Card | None  # None where the manilhas are fixed
    manilhas: Manilhas
    calls: tuple[Call, ...]


@dataclass(frozen=True, kw_only=True)
class TrucoView(View):
    variant: Variant
    vira: Card | None  # None where the manilhas are fixed
    manilhas: Manilhas
    turn: int  # who plays the next card, even while a call is being answered
    stake: int
    asked: int | None  # the stake that awaits an answer
    raiser: int | None  # the seat that raised last
    calls: tuple[Call, ...]
    on_eleven: int | None  # the team playing its hand of eleven; of ten, in Mineiro
    eleven_open: bool  # that team has yet to play or fold
    blind: bool  # the iron hand: `hand` is empty, and cards are picked by position
    shown: tuple[Card, ...]  # the partner's cards as dealt, in the hand of eleven
    covered: tuple[Card, ...]  # this seat's own face-down cards
    sign: str | None  # for the partner's best card: one of SIGNS or NO_SIGN; None without signs

    @property
    def strength(self) -> Mapping[Card | None, int]:
        return strengths(self.manilhas)

    @property
    def next_stake(self) -> int:
        """What a raise would ask for, where one is possible."""
        return self.variant.next_stake(self.asked or self.stake)

    def decision(self, action: Action) -> str:
        if action not in CALLS:
            return super().decision(action)
        # "raise" means Seis once somebody has said Truco, so every call outdates the others.
        answering = self.asked or self.eleven_open
        moment = f"{self.hand_number}.a" if answering else super().decision(action)
        return f"{moment}.{len(self.calls)}"
