"""The order of Truco's cards, and who takes a trick and a hand."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from engine.cards import DECK, Card, rank_of
from engine.game import Play, Trick

Manilhas = tuple[Card, ...]  # strongest first

WEAKEST_FIRST = "4567QJKA23"
WEAKEST_MANILHA = len(WEAKEST_FIRST)
FACE_DOWN = -1
# Each sign, and the strength of the card that it tells of.
SIGNS = {"zap": 13, "copas": 12, "espadilha": 11, "pica_fumo": 10, "three": 9}
NO_SIGN = "none"


@cache
def strengths(manilhas: Manilhas) -> Mapping[Card | None, int]:
    """0 to 9 for plain cards, 10 to 13 for the manilhas, -1 face down."""
    return {
        None: FACE_DOWN,
        **{card: WEAKEST_FIRST.index(rank_of(card)) for card in DECK},
        **{card: power for power, card in enumerate(reversed(manilhas), WEAKEST_MANILHA)},
    }


def sign_of(cards: Iterable[Card], manilhas: Manilhas) -> str:
    best = max((strengths(manilhas)[card] for card in cards), default=FACE_DOWN)
    return next((sign for sign, power in SIGNS.items() if power == best), NO_SIGN)


def trick_taker(plays: Sequence[Play], manilhas: Manilhas) -> int | None:
    """The first to play the strongest card, or None when both teams played one."""
    strength = strengths(manilhas)
    best = max(strength[play.card] for play in plays)
    seats = [play.seat for play in plays if strength[play.card] == best]
    return seats[0] if len({seat % 2 for seat in seats}) == 1 else None


def trick_teams(tricks: Sequence[Trick]) -> tuple[int | None, ...]:
    return tuple(None if trick.taker is None else trick.taker % 2 for trick in tricks)


def hand_winner(teams: Sequence[int | None]) -> int | None:
    """The team that these tricks give the hand to; None while open, and after three ties."""
    taken = [team for team in teams if team is not None]
    for team in (0, 1):
        if taken.count(team) == 2:
            return team
    # Once a trick is tied, the first trick that somebody takes decides.
    if taken and len(taken) < len(teams):
        return taken[0]
    return None
