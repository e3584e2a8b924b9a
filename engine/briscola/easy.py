"""Briscola's Easy player: looks at this trick alone, counts nothing, and is sometimes careless."""

from collections.abc import Collection
from random import Random

from engine.briscola.cards import POINTS, STRENGTH, beats, best_play, points_in
from engine.briscola.view import SWAP, BriscolaView
from engine.cards import Card, suit_of
from engine.game import Action, View

CARELESS = 0.2


def choose(view: BriscolaView, rng: Random) -> Action:
    assert view.seat is not None
    if SWAP in view.legal and rng.random() >= CARELESS:
        return SWAP
    friends = [seat for seat, side in enumerate(view.sides) if side == view.sides[view.seat]]
    return casual_card(view, view.trump, friends, rng)


def casual_card(view: View, trump: str, friends: Collection[int], rng: Random) -> Card:
    cards = sorted(view.hand, key=lambda card: (suit_of(card) == trump, STRENGTH[card]))
    if rng.random() < CARELESS:
        return rng.choice(cards)
    cheapest = min(cards, key=lambda card: POINTS[card] + 5 * (suit_of(card) == trump))
    if not view.trick:
        return cheapest
    holder, best = best_play(view.trick, trump)
    if holder in friends:
        last = len(view.trick) == view.players - 1
        plain = [card for card in cards if suit_of(card) != trump]
        return plain[-1] if plain and last else cheapest
    takers = [card for card in cards if beats(card, best, trump)]
    if takers and (suit_of(takers[0]) != trump or points_in(view.trick)):
        return takers[0]
    return cheapest
