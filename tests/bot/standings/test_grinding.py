"""S2, by a small run of the simulation in tests/benchmarks/grinding.py."""

from statistics import median

from bot.standings import boards
from bot.standings.ratings import EASY_CEILING, START
from tests.benchmarks.grinding import ALL_NIGHT, REGULAR, pairing, ratings_after
from tests.bot.standings.helpers import finished, truco_won_by

MATCHES_A_PAIRING = 40


def test_a_night_against_easy_does_not_pass_a_better_player(monkeypatch):
    regulars = ratings_after(pairing("truco", 2, "normal", "normal", MATCHES_A_PAIRING), REGULAR, 9)
    as_good_as_easy = pairing("truco", 2, "easy", "easy", MATCHES_A_PAIRING)
    unbeaten = [finished(truco_won_by(0), 1, level="easy")]
    assert max(ratings_after(as_good_as_easy, ALL_NIGHT, 2)) < median(regulars)
    assert ratings_after(unbeaten, ALL_NIGHT, 1) == [EASY_CEILING]
    assert median(regulars) > EASY_CEILING
    monkeypatch.setattr(boards, "under_easy_ceiling", lambda before, after: after)
    assert ratings_after(unbeaten, ALL_NIGHT, 1)[0] > max(regulars)


async def test_above_the_ceiling_easy_gives_nothing_and_a_loss_still_costs(books):
    (ana,) = await books.people("Ana")
    for _ in range(3):
        high = (await books.settle(truco_won_by(0), ana, level="hard"))[ana]
    won = (await books.settle(truco_won_by(0), ana, level="easy"))[ana]
    lost = (await books.settle(truco_won_by(1), ana, level="easy"))[ana]
    assert high.rating > EASY_CEILING > START
    assert (won.rating, won.capped) == (high.rating, True)
    assert lost.change < 0
