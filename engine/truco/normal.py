"""Truco's Normal player: counts the cards out, and bets by its cards and the score."""

from random import Random

from engine.game import Action
from engine.truco.habits import chance_of_winning, habitual_card
from engine.truco.variant import TARGET
from engine.truco.view import TrucoView

IMAGINED_DEALS = 24
RAISE_ABOVE, RISKY_RAISE_ABOVE, RERAISE_ABOVE = 0.7, 0.8, 0.85
ACCEPT_ABOVE, RISKY_ACCEPT_ABOVE = 0.42, 0.5


def choose(view: TrucoView, rng: Random) -> Action:
    assert view.seat is not None
    if view.blind:
        return view.legal[0]
    ours, theirs = view.score[view.seat % 2], view.score[1 - view.seat % 2]
    nothing_to_lose = theirs + view.stake >= TARGET
    if view.eleven_open:
        needed = 0.5 if theirs + view.next_stake >= TARGET else 0.35
        return "play" if chance_of_winning(view, rng, 3 * IMAGINED_DEALS) > needed else "fold"
    if view.asked:
        chance = chance_of_winning(view, rng, 2 * IMAGINED_DEALS)
        risky = theirs + view.asked >= TARGET
        if not nothing_to_lose and chance <= (RISKY_ACCEPT_ABOVE if risky else ACCEPT_ABOVE):
            return "run"
        worth_more = "raise" in view.legal and ours + view.asked < TARGET
        return "raise" if worth_more and (risky or chance > RERAISE_ABOVE) else "accept"
    if "raise" in view.legal and ours + view.stake < TARGET:
        risky = theirs + view.next_stake >= TARGET
        needed = RISKY_RAISE_ABOVE if risky else RAISE_ABOVE
        if nothing_to_lose or chance_of_winning(view, rng, IMAGINED_DEALS) > needed:
            return "raise"
    return habitual_card(view)
