"""Judges a decision from its player's view: by the chance that it gave up, and by plain checks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.game import Action, View
from engine.match import Match
from engine.review.analyst import Run, Trial, analyst_of
from engine.review.reasons import BETTER_CHANCES, Reason, fault, is_above_blame
from engine.steps import steps_of

MISTAKE = 0.05  # the least loss that is called one, unless it is a plain blunder
STANDARD_ERRORS = 3  # by which a mistake must also stand out from the noise
FIRST_LOOK, SECOND_LOOK = 4, 20  # in batches
SUSPECT = 0.03  # a first look's loss that earns a second
# Cards played in all the simulations for one seat. A fixed amount of work, not of time, so that
# a slow machine gives the same review.
WORK_A_SEAT = 1_200_000

Batch = Mapping[Action, float]
Fault = Callable[[Action, Action], Reason]  # of the action played, beside a better one


@dataclass(frozen=True)
class Verdict:
    played: Action
    loss: float = 0.0
    better: Action | None = None  # named only for a mistake
    # For a mistake: the chance after each action tried, those that are no mistake, and why.
    chances: Mapping[Action, float] = field(default_factory=dict)
    sound: frozenset[Action] = frozenset()
    exact: bool = False
    reason: Reason = BETTER_CHANCES


@dataclass(frozen=True)
class Decision:
    hand: int  # both from 1, as in a record
    number: int
    verdict: Verdict


class Inquiry:
    """One decision. It gets a first look at once, and a second if that raises a suspicion."""

    def __init__(
        self,
        trial: Trial,
        played: Action,
        rng: Random,
        fault: Fault = lambda played, better: BETTER_CHANCES,
        *,
        above_blame: bool = False,
    ) -> None:
        self._trial, self._played, self._rng, self._fault = trial, played, rng, fault
        self._above_blame = above_blame
        self._faults = {other: fault(played, other) for other in trial.actions if other != played}
        self._rivals: list[Action] = []  # the actions shown to be clearly better
        self.work = 0
        if trial.exact:
            self._batches = self._look(trial.run, 1) * 2
            self._rivals = self._clearly_better_in(self._batches, trial.actions)
        else:
            self._batches = self._look(trial.run, FIRST_LOOK)

    @property
    def suspicion(self) -> float:
        """What the first look says that it lost; 0 if a second look is of no use."""
        if self._trial.exact or self._above_blame:
            return 0
        loss = _gap(self._batches, _best(self._batches), self._played)
        return loss if loss >= SUSPECT else 0

    def look_again(self) -> None:
        """With fresh deals: those that raised the suspicion would tend to confirm it."""
        trial = self._trial
        self._batches = self._closer_look(trial.run, trial.actions)
        self._rivals = self._clearly_better_in(self._batches, trial.actions)
        if self._rivals and trial.second_opinion:
            others = self._closer_look(trial.second_opinion, self._rivals)
            self._rivals = self._clearly_better_in(others, self._rivals)

    def verdict(self) -> Verdict:
        batches, played, actions = self._batches, self._played, self._trial.actions
        plain = [action for action, reason in self._faults.items() if reason.plain]
        if self._trial.excuses:  # the checks cannot see every reason for an odd-looking move
            plain = [a for a in plain if not _clearly_better(batches, played, a, by=SUSPECT)]
        rivals = self._rivals or plain
        if not rivals or self._above_blame:
            return Verdict(played, _fair_loss(batches, played), exact=self._trial.exact)
        chances = {action: fmean(batch[action] for batch in batches) for action in actions}
        best = max(rivals, key=chances.__getitem__)
        near_best = [a for a in actions if a != played and not _clearly_better(batches, best, a)]

        def teaches(action: Action) -> tuple[bool, bool, float]:
            reason = self._faults[action]
            return reason.plain, reason != BETTER_CHANCES, chances[action]

        better = max((action for action in rivals if action in near_best), key=teaches)
        sound = frozenset(a for a in near_best if a == better or not self._fault(a, better).plain)
        loss = max(0.0, _gap(batches, better, played))
        reason = self._faults[better]
        return Verdict(played, loss, better, chances, sound, self._trial.exact, reason)

    def _look(self, run: Run, batches: int) -> list[Batch]:
        self.work += batches * self._trial.work
        runs = (map(float, run(self._rng)) for _ in range(batches))
        return [dict(zip(self._trial.actions, chances, strict=True)) for chances in runs]

    def _closer_look(self, run: Run, rivals: Sequence[Action]) -> list[Batch]:
        """It stops half way if the loss is then clearly too small for a mistake."""
        batches, played = self._look(run, SECOND_LOOK // 2), self._played
        if all(_gap(batches, a, played) + _noise(batches, a, played) < MISTAKE for a in rivals):
            return batches
        return batches + self._look(run, SECOND_LOOK // 2)

    def _clearly_better_in(self, batches: list[Batch], among: Sequence[Action]) -> list[Action]:
        return [action for action in among if _clearly_better(batches, action, self._played)]


def decisions_of(match: Match, seat: int) -> Iterator[Decision]:
    """Judges each action that `seat` chose among several."""
    steps = [s for s in steps_of(match) if s.seat == seat and len(s.before.legal(seat)) > 1]
    # Seeded by the place alone: a seed made of the deal would let hidden cards in.
    inquiries = [
        _inquiry(step.before.view(seat), step.action, Random(f"{step.hand}.{step.number}"))
        for step in steps
    ]
    for suspect in sorted(inquiries, key=lambda inquiry: -inquiry.suspicion):
        if suspect.suspicion and sum(inquiry.work for inquiry in inquiries) < WORK_A_SEAT:
            suspect.look_again()
    for step, inquiry in zip(steps, inquiries, strict=True):
        yield Decision(step.hand, step.number, inquiry.verdict())


def judge(view: View, played: Action, rng: Random) -> Verdict:
    return _settled(_inquiry(view, played, rng))


def verdict_of(trial: Trial, played: Action, rng: Random) -> Verdict:
    """By the trial alone, with no checks on a position."""
    return _settled(Inquiry(trial, played, rng))


def _inquiry(view: View, played: Action, rng: Random) -> Inquiry:
    if played not in view.legal:  # a card picked unseen, which the record names
        return Inquiry(Trial((played,), lambda rng: [0]), played, rng)
    trial = analyst_of(view.game).trial(view, played)
    above_blame = is_above_blame(view, played)
    return Inquiry(trial, played, rng, partial(fault, view), above_blame=above_blame)


def _settled(inquiry: Inquiry) -> Verdict:
    if inquiry.suspicion:
        inquiry.look_again()
    return inquiry.verdict()


def _best(batches: Sequence[Batch]) -> Action:
    return max(batches[0], key=lambda action: sum(batch[action] for batch in batches))


def _gap(batches: Sequence[Batch], better: Action, worse: Action) -> float:
    return fmean(batch[better] - batch[worse] for batch in batches)


def _noise(batches: Sequence[Batch], one: Action, other: Action) -> float:
    gaps = [batch[one] - batch[other] for batch in batches]
    return STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps))


def _clearly_better(
    batches: Sequence[Batch], better: Action, worse: Action, by: float = MISTAKE
) -> bool:
    gap = _gap(batches, better, worse)
    return gap >= by and gap >= _noise(batches, better, worse)


def _fair_loss(batches: Sequence[Batch], played: Action) -> float:
    """Each half prices the other's favourite: the best of several noisy means is too high."""
    one, other = batches[::2], batches[1::2]
    return max(0.0, (_gap(one, _best(other), played) + _gap(other, _best(one), played)) / 2)
