"""Plain blunders to plant in a position. This shares no code with the review's own checks."""

from engine.briscola.cards import POINTS, beats, best_play, points_in
from engine.cards import DECK, without
from engine.game import Play
from engine.steps import steps_of
from engine.truco.cards import hand_winner, trick_taker, trick_teams
from tests.engine.helpers import states


def planted(game, options, seed, choose):
    """Every blunder that could be made in one match: its kind, the view, and the action."""
    *_, match = states(game, options, seed, choose)
    for step in steps_of(match):
        if step.seat is not None and len(step.before.legal(step.seat)) > 1:
            view = step.before.view(step.seat)
            found = _in_truco(view) if game == "truco" else _in_a_trick(step.before, view)
            yield from ((kind, view, action) for kind, action in dict(found).items())


def _in_truco(view):
    if view.blind:
        return
    us, teams = view.seat % 2, trick_teams(view.tricks)
    if "run" in view.legal:
        top_two = set(view.manilhas[:2]) <= set(view.hand)
        if top_two or (view.manilhas[0] in view.hand and teams == (us,)):
            yield "running with a hand that cannot lose", "run"
        return
    if view.eleven_open or len(view.trick) < max(1, view.players - 2):
        return

    def winner(card):
        taker = trick_taker((*view.trick, Play(view.seat, card)), view.manilhas)
        return hand_winner((*teams, None if taker is None else taker % 2))

    losing = [card for card in view.hand if winner(card) == 1 - us]
    if losing and len(losing) < len(view.hand):
        yield "giving up the trick that decides the hand", losing[0]


def _in_a_trick(match, view):
    if not (view.trump and view.trick):
        return
    holder, best = best_play(view.trick, view.trump)
    later = [(view.seat + n) % view.players for n in range(1, view.players - len(view.trick))]
    if not {holder, *later} <= _known_foes(view):
        return
    losing = [card for card in view.hand if not beats(card, best, view.trump)]
    spare = [card for card in losing if not POINTS[card] and card[1] != view.trump]
    if not spare:
        return
    for card in losing:
        if POINTS[card] and not _is_harmless(match, view, card, spare):
            kind = "a carico" if POINTS[card] >= 10 else "a court card"
            yield f"{kind} thrown into a lost trick", card
    cheap = [card for card in without(view.hand, losing) if not POINTS[card]]
    rich = points_in(view.trick) >= 10 and getattr(view, "stock", 0) != view.players
    if cheap and rich and not later and not _is_harmless(match, view, spare[0], cheap):
        yield "a rich trick left to the other side", spare[0]


def _known_foes(view):
    seats = range(view.players)
    if view.game == "briscola":
        return {seat for seat in seats if view.sides[seat] != view.sides[view.seat]}
    partner = view.seat if view.called in view.hand else view.partner
    calling = {view.contract.seat, partner}
    if partner is None:
        return set() if view.seat in calling else {view.contract.seat}
    return {seat for seat in seats if (seat in calling) != (view.seat in calling)}


def _is_harmless(match, view, card, others):
    """For two after the last draw, where brute force shows that it costs no point."""
    if view.players > 2 or view.stock:
        return False
    taken = {c: _points_for(view.seat, match.apply(view.seat, c)) for c in [card, *others]}
    return taken[card] == max(taken.values())


def _points_for(seat, match):
    if match.hand.outcome:
        return match.hand.outcome.points[seat]
    (mover,) = match.deciders
    results = [_points_for(seat, match.apply(mover, c)) for c in match.legal(mover) if c in DECK]
    return max(results) if mover == seat else min(results)
