"""The last course of Truco for two: against the exact best response.

The response's tree holds the exact value of each of Hard's actions, with each holding. Moving
towards the better ones lowers what a best response can win (exploitability descent). Only the
responder's cards are left to chance. Self-play goes on beside it, for the other variants and for
reading a reputation.
"""

from collections.abc import Iterator
from itertools import count

import numpy as np

from engine.games import GAMES
from engine.network import copy_of
from engine.training import truco
from engine.training.exact_lessons import play_out, study
from engine.training.learner import Course, Learner
from engine.training.match_chances import match_chances
from engine.training.response import deals_from, new_tree, score_after, solve
from engine.truco import fast
from engine.truco.fast import HANDS, LEVELS, SCORE
from engine.truco.variant import TARGET

SELF_PLAY = 16  # matches in a batch
SOLVED = 4  # hands in a batch: one position, with the responder's cards from weak to strong
WEIGHT = 300.0  # of a solved hand, in hands of self-play
RATE, ENTROPY = 1e-3, 0.008
WARM_UP = 500  # the first batches, in which a new critic learns and the actor stays as it is
TABLE_HANDS = 2000  # at each score, to learn what it is worth
_MATCHES = 16  # under way at once, so that one batch is unlike the last
_RESPONDER = 0


def course(players: int) -> Course:
    everywhere, average = truco.Coach(truco.every_table(players)), truco.Anchor()
    batches: Iterator[None] | None = None

    def every_batch(learner: Learner) -> Iterator[None]:
        start, lessons = copy_of(learner.actor), _exact_lessons(learner, players)
        for batch in count():
            if batch <= WARM_UP:
                for layer, as_it_was in zip(learner.actor, start, strict=True):
                    layer[:] = as_it_was
            everywhere.self_play(learner, SELF_PLAY, ENTROPY, average.following(learner.actor))
            # A little early, so that Adam has their measure before its steps count.
            if batch >= 0.95 * WARM_UP:
                next(lessons)
            yield

    def play(learner: Learner, entropy: float) -> None:
        nonlocal batches
        batches = batches or every_batch(learner)
        next(batches)

    return truco.course_of(play, (ENTROPY, ENTROPY), RATE)


def _exact_lessons(learner: Learner, players: int) -> Iterator[None]:
    """At each step, studies the next hand of one of its matches against the response."""
    options, tree, rng = {"players": players}, new_tree(), np.random.default_rng(players)
    chances, packs = match_chances(learner.actor, options, TABLE_HANDS), truco.packs_of(options)
    start = fast.new_match(GAMES["truco"].checked_options(options))
    matches = np.tile(start, (_MATCHES, 1))
    while True:
        state = matches[rng.integers(_MATCHES)]
        if state[SCORE : SCORE + 2].max() == TARGET:
            state[:] = start
            state[fast.LEADER] = rng.integers(2)
        fast.begin(state, 1 - state[fast.LEADER], *packs[rng.integers(len(packs))])
        ours, theirs = state[SCORE : SCORE + 2]
        won, lost = (min(score + fast.stake_at(state, 1), TARGET) for score in (ours, theirs))
        swing = chances[:, won, theirs].mean() - chances[:, ours, lost].mean()
        for holding in _spread(state[fast.UNPLAYED], rng):
            state[HANDS + _RESPONDER] = holding
            solve(tree, learner.actor, state, _RESPONDER, chances, hasty=True)
            # In the units of self-play, where a match is worth 2.
            study(learner, tree, (swing + 0.05) / 2, ENTROPY, WEIGHT)
        state[:] = play_out(tree)
        fast.remember_calls(state)
        state[SCORE : SCORE + 2] = score_after(state, 0), score_after(state, 1)
        yield


def _spread(pack: int, rng: np.random.Generator) -> list[int]:
    """Fair deals, but one from each band of strength, so that their luck mostly cancels."""
    holdings, chances = deals_from(pack)
    levels = np.arange(LEVELS)
    order = np.argsort((holdings[:, None] >> 3 * levels & 7) @ levels**2, kind="stable")
    places = (rng.permutation(SOLVED) + rng.random(SOLVED)) / SOLVED
    return list(holdings[order[np.searchsorted(chances[order].cumsum()[:-1], places)]])
