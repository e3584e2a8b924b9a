"""Chiamata's Easy player: bids by mood as well as by its cards, and guesses at no partner."""

from random import Random

from engine.briscola.easy import casual_card
from engine.chiamata.auction import PLAYERS
from engine.chiamata.bidding import speak
from engine.chiamata.view import ChiamataView
from engine.game import Action

MOOD = 6  # card points, either way


def choose(view: ChiamataView, rng: Random) -> Action:
    if not (view.trump and view.contract):
        return speak(view, daring=rng.uniform(-MOOD, MOOD))
    calling = {view.contract.seat, view.seat if view.called in view.hand else view.partner}
    friends = [seat for seat in range(PLAYERS) if (seat in calling) == (view.seat in calling)]
    return casual_card(view, view.trump, friends, rng)
