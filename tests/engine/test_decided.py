"""A match that the game calls decided ends that way."""

import pytest

from tests.engine.helpers import states


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("briscola", {}),
        ("briscola", {"players": 3}),
        ("briscola", {"players": 4, "best_of": 3}),
        ("chiamata", {}),
    ],
)
def test_winners_named_early_are_those_of_the_end(game, options):
    early = 0
    for seed in range(8):
        *before, last = states(game, options, seed)
        named = [match.sure_winners for match in before]
        first = next((n for n, winners in enumerate(named) if winners is not None), len(named))
        assert set(named[first:]) <= {last.winners}
        early += first < len(named)
    assert early >= 4


def test_briscola_is_decided_by_the_sixty_first_point():
    for match in list(states("briscola", {}, 1))[:-1]:
        assert (match.sure_winners is not None) == (max(match.hand.points) >= 61)
