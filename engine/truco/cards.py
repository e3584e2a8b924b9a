"""The order of Truco's cards, and who takes a trick and a hand."""

from collections.abc import Sequence

from engine.cards import SUITS, Card, rank_of, suit_of
from engine.game import Play, Trick

WEAKEST_FIRST = "4567QJKA23"
WEAKEST_MANILHA = len(WEAKEST_FIRST)
FACE_DOWN = -1


def manilha_rank(vira: Card) -> str:
    return WEAKEST_FIRST[(WEAKEST_FIRST.index(rank_of(vira)) + 1) % len(WEAKEST_FIRST)]


def manilhas(vira: Card) -> tuple[Card, ...]:
    """Strongest first: clubs, hearts, spades, diamonds."""
    return tuple(manilha_rank(vira) + suit for suit in "chsd")


_STRENGTH = {
    vira_rank: {
        **{rank + suit: place for place, rank in enumerate(WEAKEST_FIRST) for suit in SUITS},
        **{
            card: WEAKEST_MANILHA + "dshc".index(suit_of(card))
            for card in manilhas(vira_rank + "d")
        },
    }
    for vira_rank in WEAKEST_FIRST
}


def strength(card: Card | None, vira: Card) -> int:
    """0 to 9 for plain cards, 10 to 13 for the manilhas, -1 face down."""
    return FACE_DOWN if card is None else _STRENGTH[rank_of(vira)][card]


def trick_taker(plays: Sequence[Play], vira: Card) -> int | None:
    """The first to play the strongest card, or None when both teams played one."""
    best = max(strength(play.card, vira) for play in plays)
    seats = [play.seat for play in plays if strength(play.card, vira) == best]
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
