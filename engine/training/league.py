"""Truco's second course: against opponents that keep learning how to beat it.

Self-play only meets a pair that reads the cards as it does. One with other habits, such as keeping
quiet on strong hands, takes many matches from it. The rivals learn faster than the actor, or it
would learn to exploit them, and so open new holes.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, repeat
from random import Random

from engine.network import Network
from engine.training import truco
from engine.training.learner import Course, Learner, learn

RIVALS = 2
LIFE = 8000  # batches, after which a rival starts afresh from the actor; they take turns at that
SELF_PLAY, AGAINST_EACH = 16, 12  # matches in a batch


def course(players: int) -> Course:
    options, rng, batches = {"players": players}, Random(players), count()
    everywhere, at_home = truco.Coach(truco.every_table(players)), truco.Coach([options])
    average, rivals = truco.Anchor(), dict[int, Iterator[Network]]()

    def new_rival(learner: Learner) -> Iterator[Network]:
        lessons = replace(truco.course_against(learner.actor, options), rate=2e-3)
        return learn(lessons, repeat(0.5), rng.getrandbits(32), learner.actor, learner.critic)

    def play(learner: Learner, entropy: float) -> None:
        anchor = average.following(learner.actor)
        born, age = divmod(next(batches), LIFE // RIVALS)
        if age == 0:
            rivals[born % RIVALS + 1] = new_rival(learner)
        everywhere.self_play(learner, SELF_PLAY, entropy, anchor)
        for number, rival in rivals.items():
            at_home.against(next(rival), number, learner, AGAINST_EACH, entropy, anchor)

    return truco.course_of(play, (0.012, 0.008), 4e-4, RIVALS)
