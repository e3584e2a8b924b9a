"""What Briscola partners say, and how a computer takes it."""

from engine.briscola.cards import (
    POINTS,
    STRENGTH,
    TO_WIN,
    beats,
    best_play,
    deck_for,
    is_carico,
    points_by_side,
    points_in,
)
from engine.briscola.sense import seats_to_play
from engine.briscola.view import SWAP, BriscolaView
from engine.cards import Card, suit_of, without
from engine.game import Action, Play

LOAD, DUCK, TAKE = "load", "duck", "take"  # Carica!, Vai liscio, Prendi tu
WORTH_TAKING = 10  # points in a trick


def phrases(view: BriscolaView) -> tuple[str, ...]:
    return (LOAD, DUCK, TAKE)


def prompt(view: BriscolaView, to_play: int) -> str:
    if view.held[to_play] < 2 or any(play.seat == view.seat for play in view.trick):
        return ""
    takers = [card for card in view.hand if _holder(view, card)[0] == view.seat]
    sure = any(suit_of(card) == view.trump and not _can_be_beaten(view, card) for card in takers)
    if sure and "carico" in view.partner_signs.get(to_play, ("carico",)):
        return LOAD
    if takers or _is_ours(view, best_play(view.trick, view.trump)[0]):
        return ""
    return TAKE if points_in(view.trick) >= WORTH_TAKING else DUCK


def heed(view: BriscolaView, intended: Action, heard: str, said: str) -> Action:
    if intended == SWAP:  # the card comes after it
        return intended
    if heard == LOAD:
        return _load(view) or intended
    if heard == DUCK:
        card = min(view.hand, key=lambda card: _cost(view, card))
        throws_away = _is_lost(view, card) and not _is_lost(view, intended)
        return intended if throws_away and points_in(view.trick) >= WORTH_TAKING else card
    if heard == TAKE or (said == LOAD and points_in(view.trick) >= WORTH_TAKING):
        return _take(view, intended) or intended
    return intended


def politely(view: BriscolaView, intended: Action) -> Action:
    """Playing last, it leaves its partner's trick alone, unless beating it gains something.

    That is the hand itself, or more points from a card that is no trump.
    """
    if intended == SWAP or seats_to_play(view) or _holder(view, intended)[0] != view.seat:
        return intended
    if not _is_ours(view, best_play(view.trick, view.trump)[0]):
        return intended

    def gain(card: Card) -> tuple[bool, bool, int, bool, int]:
        plain, under = suit_of(card) != view.trump, _holder(view, card)[0] != view.seat
        return _wins_the_hand(view, card), plain, POINTS[card] * plain, under, -STRENGTH[card]

    return max(view.hand, key=gain)


def _wins_the_hand(view: BriscolaView, card: Card) -> bool:
    """If its side takes this trick."""
    assert view.seat is not None
    taken = points_by_side(view.tricks, view.sides)[view.sides[view.seat]]
    return taken < TO_WIN <= taken + points_in(view.trick) + POINTS[card]


def _load(view: BriscolaView) -> Card | None:
    plain = [card for card in view.hand if POINTS[card] and suit_of(card) != view.trump]
    kept = [card for card in plain if not _is_lost(view, card)]
    return max(kept, key=POINTS.__getitem__, default=None)


def _take(view: BriscolaView, intended: Card) -> Card | None:
    takers = [card for card in view.hand if _holder(view, card)[0] == view.seat]
    trumps = sorted((c for c in takers if suit_of(c) == view.trump), key=STRENGTH.__getitem__)
    plain = max(without(takers, trumps), key=STRENGTH.__getitem__, default=None)
    pot = points_in(view.trick)
    if not seats_to_play(view):
        if _is_ours(view, _holder(view, intended)[0]):
            return intended
        return plain or next((card for card in trumps if pot or not is_carico(card)), None)
    spare = [card for card in trumps if pot >= WORTH_TAKING or not is_carico(card)]
    return spare[-1] if spare else next(iter(trumps), plain)


def _cost(view: BriscolaView, card: Card) -> tuple[int, int]:
    """A low trump is dearer than a court card, and cheaper than a carico."""
    return POINTS[card] + 5 * (suit_of(card) == view.trump), STRENGTH[card]


def _holder(view: BriscolaView, card: Card) -> tuple[int, Card]:
    assert view.seat is not None
    return best_play((*view.trick, Play(view.seat, card)), view.trump)


def _is_ours(view: BriscolaView, seat: int) -> bool:
    return view.seat is not None and view.sides[seat] == view.sides[view.seat]


def _can_be_beaten(view: BriscolaView, best: Card) -> bool:
    seen = [*view.hand, *view.played, view.turned if view.stock else None]
    return any(beats(card, best, view.trump) for card in without(deck_for(view.players), seen))


def _is_lost(view: BriscolaView, card: Card) -> bool:
    """After this card an opponent holds the trick, and no partner can take it back."""
    holder, best = _holder(view, card)
    help_to_come = any(_is_ours(view, seat) for seat in seats_to_play(view))
    return not _is_ours(view, holder) and not (help_to_come and _can_be_beaten(view, best))
