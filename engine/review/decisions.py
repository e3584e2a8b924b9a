"""Judges a decision from its player's view, by the chance of winning that it gave up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.game import Action, View
from engine.match import Match
from engine.review.analyst import Trial, analyst_of
from engine.review.steps import steps_of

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
    def look(batches: int) -> list[Batch]:
        runs = (map(float, trial.run(rng)) for _ in range(batches))
        return [dict(zip(trial.actions, chances, strict=True)) for chances in runs]

    if trial.exact:
        batches = look(1) * 2
    else:
        batches = look(FIRST_LOOK)
        if _gap(batches, _best(batches), played) < SUSPECT:
            return Verdict(played, _fair_loss(batches, played))
        # Fresh deals: those that raised the suspicion would tend to confirm it.
        batches = look(SECOND_LOOK)
    best = _best(batches)
    if not _is_mistake(batches, best, played):
        return Verdict(played, _fair_loss(batches, played), exact=trial.exact)
    return Verdict(
        played,
        loss=_gap(batches, best, played),
        better=best,
        chances={action: fmean(batch[action] for batch in batches) for action in trial.actions},
        sound=frozenset(a for a in trial.actions if not _is_mistake(batches, best, a)),
        exact=trial.exact,
    )


def _best(batches: Sequence[Batch]) -> Action:
    return max(batches[0], key=lambda action: sum(batch[action] for batch in batches))


def _gap(batches: Sequence[Batch], better: Action, worse: Action) -> float:
    return fmean(batch[better] - batch[worse] for batch in batches)


def _is_mistake(batches: Sequence[Batch], best: Action, action: Action) -> bool:
    gaps = [batch[best] - batch[action] for batch in batches]
    return fmean(gaps) >= max(MISTAKE, STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps)))


def _fair_loss(batches: Sequence[Batch], played: Action) -> float:
    """Each half prices the other's favourite: the best of several noisy means is too high."""
    one, other = batches[::2], batches[1::2]
    return max(0.0, (_gap(one, _best(other), played) + _gap(other, _best(one), played)) / 2)
