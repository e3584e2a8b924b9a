import pytest

from tests.faults.crossings.evening import Evening


@pytest.mark.parametrize(
    ("seed", "rounds"), [(3, 100), pytest.param(2, 1400, marks=pytest.mark.slow)]
)
async def test_random_people_break_nothing_and_gain_nothing(database_url, seed, rounds):
    evening = Evening(database_url, seed)
    faults = await evening.run(rounds)
    assert not faults, "\n\n".join(f"{kind}, {found[0]}" for kind, found in faults.items())
    assert evening.unmet == []
