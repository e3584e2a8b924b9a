import pytest

from tests.faults.crossings.evening import Evening

LONG = pytest.param(2, 1400, marks=[pytest.mark.slow, pytest.mark.timeout(900)])


@pytest.mark.parametrize(("seed", "rounds"), [(3, 100), LONG])
async def test_random_people_break_nothing_and_gain_nothing(database_url, seed, rounds):
    evening = Evening(database_url, seed)
    faults = await evening.run(rounds)
    assert not faults, "\n\n".join(f"{kind}, {found[0]}" for kind, found in faults.items())
    assert evening.unmet == []
