import pytest

from bot.tables.timing import DAYS, HOURS
from tests.faults.crossings.evening import Evening
from tests.faults.crossings.umpire import TOURNAMENT_KEPT

LONG = pytest.param(2, 1400, marks=[pytest.mark.slow, pytest.mark.timeout(900)])


@pytest.mark.parametrize(("seed", "rounds"), [(3, 100), LONG])
async def test_random_people_break_nothing_and_gain_nothing(database_url, seed, rounds):
    evening = Evening(database_url, seed)
    faults = await evening.run(rounds)
    assert not faults, "\n\n".join(f"{kind}, {found[0]}" for kind, found in faults.items())
    assert evening.unmet == []


class LongEvening(Evening):
    async def _go_home(self):
        await super()._go_home()
        await self.venue.restart(TOURNAMENT_KEPT)
        await self.venue.wait(1 * DAYS, step=1 * HOURS)
        assert await self.venue.rows("SELECT code FROM tournaments") == []


@pytest.mark.slow
async def test_results_stand_once_their_tournaments_are_deleted(database_url):
    evening = LongEvening(database_url, 3)
    assert await evening.run(100) == {}
    assert evening.venue.counts["matches in tournaments"]
