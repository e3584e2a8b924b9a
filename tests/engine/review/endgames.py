"""Two-player Briscola without a stock, by brute force through the engine's own rules."""

from engine.review.steps import steps_of


def result_for(seat, match):
    """Of a one-hand match, with best play: 1, 0, or a half for a draw."""
    if match.over:
        return 0.5 if not match.winners else float(seat in match.winners)
    (mover,) = match.deciders
    results = [result_for(seat, match.apply(mover, card)) for card in match.legal(mover)]
    return max(results) if mover == seat else min(results)


def endgame_choices(match):
    """For each choice after the last draw: the view, the card, what it lost, and the best cards."""
    for step in steps_of(match):
        before, seat = step.before, step.seat
        if seat is not None and not before.hand.stock and len(before.legal(seat)) > 1:
            results = {c: result_for(seat, before.apply(seat, c)) for c in before.legal(seat)}
            top = max(results.values())
            best = [card for card in results if results[card] == top]
            yield before.view(seat), step.action, top - results[step.action], best
