"""Chiamata's Normal player: bids from its trumps, and reads the sides from the play."""

from math import exp
from random import Random

from engine.briscola.cards import (
    ALL_POINTS,
    POINTS,
    best_play,
    points_by_side,
    points_in,
)
from engine.briscola.habits import Situation, best_card
from engine.briscola.sense import seats_to_play
from engine.cards import DECK, without
from engine.chiamata.auction import PLAYERS
from engine.chiamata.bidding import speak
from engine.chiamata.view import ChiamataView
from engine.game import Action

# Defenders lose more often than not, so a call is worth making a few points short.
DARING = 3


def choose(view: ChiamataView, rng: Random) -> Action:
    return _play(view) if view.called else speak(view, DARING)


def partner_chances(view: ChiamataView) -> list[float]:
    """For each seat, the chance that it holds or held the called card."""
    assert view.contract and view.trump and view.seat is not None
    known = view.seat if view.called in view.hand else view.partner
    if known is not None:
        return [float(seat == known) for seat in range(PLAYERS)]
    caller = view.contract.seat
    evidence = [0.0] * PLAYERS
    for plays in [*(trick.plays for trick in view.tricks), view.trick]:
        for place, (seat, card) in enumerate(plays):
            if not place or card is None:
                continue
            holder, _ = best_play(plays[:place], view.trump)
            overtook = best_play(plays[: place + 1], view.trump)[0] == seat
            if holder == caller:
                # Friends load the caller's tricks; defenders take them away.
                evidence[seat] += -points_in(plays[:place]) / 8 if overtook else POINTS[card] / 5
            elif not overtook and caller in [play.seat for play in plays[:place]]:
                evidence[seat] -= POINTS[card] / 6
    odds = [0.0 if s in (caller, view.seat) else exp(evidence[s]) for s in range(PLAYERS)]
    return [weight / sum(odds) for weight in odds]


def _play(view: ChiamataView) -> Action:
    assert view.contract and view.trump and view.seat is not None
    calling = partner_chances(view)
    calling[view.contract.seat] = 1.0
    with_caller = calling[view.seat] == 1.0
    friends = calling if with_caller else [1 - chance for chance in calling]
    points = points_by_side(view.tricks, range(PLAYERS))
    ours = sum(taken for taken, friend in zip(points, friends, strict=True) if friend == 1)
    theirs = sum(taken for taken, friend in zip(points, friends, strict=True) if friend == 0)
    to_make, to_break = view.contract.target, ALL_POINTS + 1 - view.contract.target
    return best_card(
        Situation(
            hand=view.hand,
            trick=view.trick,
            trump=view.trump,
            unseen=without(DECK, [*view.hand, *view.played]),
            friends=friends,
            to_play=seats_to_play(view),
            tricks_left=len(view.hand) - 1,
            need=(to_make if with_caller else to_break) - ours,
            they_need=(to_break if with_caller else to_make) - theirs,
        )
    )
