"""Truco's Easy player: bets on a glance at its own cards, and is sometimes careless with them."""

from random import Random

from engine.cards import DECK
from engine.game import Action
from engine.truco.cards import SIGNS, trick_teams
from engine.truco.habits import habitual_card, known_hands
from engine.truco.variant import TARGET
from engine.truco.view import TrucoView

CARELESS = 0.3
_MIDDLING = 5
_CLEAN_DECK_LIFT = 2  # how much stronger its average card is


def choose(view: TrucoView, rng: Random) -> Action:
    assert view.seat is not None
    if view.blind:
        return rng.choice(view.legal)
    us, teams = view.seat % 2, trick_teams(view.tricks)
    powers = [view.strength[card] for hand in known_hands(view).values() for card in hand]
    if view.sign in SIGNS and not view.shown:
        powers.append(SIGNS[view.sign])
    powers = powers or [view.strength[view.vira] if view.vira else _MIDDLING]
    # About the strength of an average card in hand, and more for a trick already taken.
    feeling = sum(powers) / len(powers) - _CLEAN_DECK_LIFT * (view.variant.deck != DECK)
    feeling += 2 * (teams.count(us) - teams.count(1 - us)) + rng.uniform(-2, 2)
    if view.eleven_open:
        return "play" if feeling > 4.5 else "fold"
    if view.asked:
        running_loses = view.score[1 - us] + view.stake >= TARGET
        return "accept" if running_loses or feeling > 4.5 else "run"
    if "raise" in view.legal and feeling > 8.5 and view.score[us] + view.stake < TARGET:
        return "raise"
    # Even a beginner sees that the trick after a tie settles the hand.
    if None not in teams and rng.random() < CARELESS:
        return rng.choice(view.hand)
    return habitual_card(view)
