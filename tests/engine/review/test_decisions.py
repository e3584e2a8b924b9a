"""What is called a mistake, with trials whose truth is known."""

from dataclasses import replace
from random import Random

import pytest

from engine.review.analyst import Trial
from engine.review.decisions import verdict_of


def noisy(noise, **truth):
    return Trial(tuple(truth), lambda rng: [rng.gauss(chance, noise) for chance in truth.values()])


def verdicts(trial, played, count=300):
    return [verdict_of(trial, played, Random(seed)) for seed in range(count)]


def test_equal_actions_are_no_mistake_at_the_noise_of_a_real_batch():
    judged = verdicts(noisy(0.04, a=0.5, b=0.5, c=0.5), "a")
    assert [verdict.better for verdict in judged if verdict.better] == []
    assert sum(verdict.loss for verdict in judged) / len(judged) < 0.01


def test_a_gap_that_drowns_in_its_noise_is_no_mistake():
    swings = iter([0.9, -0.7] * 12)
    verdict = verdict_of(Trial(("a", "b"), lambda rng: [0, next(swings)]), "a", Random(0))
    assert verdict.better is None


def test_a_clear_loss_is_found_and_priced():
    for verdict in verdicts(noisy(0.04, a=0.4, b=0.6, c=0.59), "a", 50):
        assert verdict.sound == {"b", "c"}
        assert verdict.better in verdict.sound
        assert verdict.loss == pytest.approx(0.2, abs=0.05)


def test_the_better_action_must_be_better_against_both_kinds_of_opponent():
    trial = noisy(0, check=0.4, bluff=0.6, lead=0.5)
    doubted = replace(trial, second_opinion=noisy(0, check=0.4, bluff=0.2, lead=0.5).run)
    assert verdict_of(doubted, "check", Random(0)).better == "lead"
    assert verdict_of(doubted, "lead", Random(0)).better is None


def test_a_sure_but_small_loss_counts_without_being_a_mistake():
    verdict = verdict_of(noisy(0, a=0.5, b=0.54), "a", Random(0))
    assert (verdict.better, verdict.loss) == (None, pytest.approx(0.04))
