"""Two-player Briscola without a stock, by brute force through the engine's own rules."""

from random import Random

from engine.players import computer
from engine.review.decisions import judge
from engine.steps import steps_of
from tests.engine.helpers import states


def result_for(seat, match):
    """Of a one-hand match, with best play: 1, 0, or a half for a draw."""
    if match.over:
        return 0.5 if not match.winners else float(seat in match.winners)
    (mover,) = match.deciders
    results = [result_for(seat, match.apply(mover, card)) for card in match.legal(mover)]
    return max(results) if mover == seat else min(results)


def _careless_at_the_end(view, rng):
    return computer("briscola", "normal" if view.stock else "random")(view, rng)


def endgame_choices(matches):
    """For each choice after the last draw: what it truly lost, and whether the review agrees."""
    for seed in range(matches):
        *_, match = states("briscola", {"players": 2}, seed, _careless_at_the_end)
        for _, _, before, _, seat, card in steps_of(match):
            if seat is not None and not before.hand.stock and len(before.legal(seat)) > 1:
                results = {c: result_for(seat, before.apply(seat, c)) for c in before.legal(seat)}
                loss = max(results.values()) - results[card]
                verdict = judge(before.view(seat), card, Random(0))
                regained = results[verdict.better or card] - results[card]
                # A card that loses no match may be blamed only for giving points away for nothing.
                fair = loss or not verdict.better or verdict.reason.plain
                yield loss, verdict.exact and verdict.loss == regained == loss and bool(fair)
