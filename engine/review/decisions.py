"""Judges a decision from its player's view, by the chance of winning that it gave up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.game import Action, View
from engine.match import Match
from engine.review.analyst import Run, Trial, analyst_of
from engine.steps import steps_of

MISTAKE = 0.05  # the least loss that is called one
STANDARD_ERRORS = 3  # by which a mistake must also stand out from the noise
FIRST_LOOK, SECOND_LOOK = 4, 20  # in batches
SUSPECT = 0.03  # a first look's loss that earns a second

Batch = Mapping[Action, float]


@dataclass(frozen=True)
class Verdict:
    played: Action
    loss: float = 0.0
    better: Action | None = None  # named only for a mistake
    # For a mistake: the chance after each action tried, and those that are no mistake.
    chances: Mapping[Action, float] = field(default_factory=dict)
    sound: frozenset[Action] = frozenset()
    exact: bool = False


@dataclass(frozen=True)
class Decision:
    hand: int  # both from 1, as in a record
    number: int
    verdict: Verdict


def decisions_of(match: Match, seat: int) -> Iterator[Decision]:
    """Judges each action that `seat` chose among several."""
    for step in steps_of(match):
        if step.seat == seat and len(step.before.legal(seat)) > 1:
            # Seeded by the place alone: a seed made of the deal would let hidden cards in.
            rng = Random(f"{step.hand}.{step.number}")
            verdict = judge(step.before.view(seat), step.action, rng)
            yield Decision(step.hand, step.number, verdict)


def judge(view: View, played: Action, rng: Random) -> Verdict:
    if played not in view.legal:  # a card picked unseen, which the record names
        return Verdict(played)
    return verdict_of(analyst_of(view.game).trial(view, played), played, rng)


def verdict_of(trial: Trial, played: Action, rng: Random) -> Verdict:
    def look(run: Run, batches: int) -> list[Batch]:
        runs = (map(float, run(rng)) for _ in range(batches))
        return [dict(zip(trial.actions, chances, strict=True)) for chances in runs]

    if trial.exact:
        batches = look(trial.run, 1) * 2
    else:
        batches = look(trial.run, FIRST_LOOK)
        if _gap(batches, _best(batches), played) < SUSPECT:
            return Verdict(played, _fair_loss(batches, played))
        # Fresh deals: those that raised the suspicion would tend to confirm it.
        batches = look(trial.run, SECOND_LOOK)
    rivals = [action for action in trial.actions if _clearly_better(batches, action, played)]
    if rivals and trial.second_opinion:
        others = look(trial.second_opinion, SECOND_LOOK)
        rivals = [action for action in rivals if _clearly_better(others, action, played)]
    if not rivals:
        return Verdict(played, _fair_loss(batches, played), exact=trial.exact)
    chances = {action: fmean(batch[action] for batch in batches) for action in trial.actions}
    best = max(rivals, key=chances.__getitem__)
    sound = frozenset(a for a in trial.actions if not _clearly_better(batches, best, a))
    return Verdict(played, _gap(batches, best, played), best, chances, sound, trial.exact)


def _best(batches: Sequence[Batch]) -> Action:
    return max(batches[0], key=lambda action: sum(batch[action] for batch in batches))


def _gap(batches: Sequence[Batch], better: Action, worse: Action) -> float:
    return fmean(batch[better] - batch[worse] for batch in batches)


def _clearly_better(batches: Sequence[Batch], better: Action, worse: Action) -> bool:
    gaps = [batch[better] - batch[worse] for batch in batches]
    return fmean(gaps) >= max(MISTAKE, STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps)))


def _fair_loss(batches: Sequence[Batch], played: Action) -> float:
    """Each half prices the other's favourite: the best of several noisy means is too high."""
    one, other = batches[::2], batches[1::2]
    return max(0.0, (_gap(one, _best(other), played) + _gap(other, _best(one), played)) / 2)
