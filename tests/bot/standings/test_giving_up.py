"""Ending a table early: what it costs, and what it does to a series."""

import asyncio
from dataclasses import replace

import pytest

from bot.features.series.scoring import with_result
from bot.tables.notes import SeriesScore
from tests.bot.helpers import outcomes, pair, through_menu
from tests.bot.standings.helpers import finished
from tests.bot.standings.test_fairness import course

pytestmark = pytest.mark.usefixtures("plain_tables")

FREE, LOST = ("void", False), ("loss", True)


async def test_ending_on_the_first_cards_is_free_once_a_day(club):
    live, room, ana, bia = await pair(club, club.discord)

    async def end(live, warning):
        menu = await through_menu(club, ana, ana.hand_at(live.code), "End table")
        assert warning in menu.text
        await ana.press(menu, "Yes")
        return await outcomes(club, live)

    assert await end(live, "this one is free") == {"Ana": FREE, "Bia": FREE}
    await club.restart(23 * 3600)
    second = await club.table(room, "/briscola", ana, bia)
    assert await end(second, "counts as a loss for") == {"Ana": LOST, "Bia": FREE}
    await club.until(lambda: "free only once a day" in room.board.text)
    await club.restart(3600)
    third = await club.table(room, "/briscola", ana, bia)
    assert await end(third, "this one is free") == {"Ana": FREE, "Bia": FREE}


async def test_a_removal_and_tables_ended_at_once_share_the_one_free_exit(club):
    first, room, ana, bia = await pair(club, club.discord)
    others = [await club.table(room, "/briscola", ana, bia) for _ in range(2)]
    menus = [await through_menu(club, ana, ana.hand_at(t.code), "End table") for t in others]
    await asyncio.gather(*(ana.press(menu, "Yes") for menu in menus))
    assert sorted([(await outcomes(club, t))["Ana"] for t in others]) == [LOST, FREE]
    await through_menu(club, ana, ana.hand_at(first.code), "Remove", "Bia", "End table", "Yes")
    assert (await outcomes(club, first))["Ana"] == LOST


@pytest.mark.parametrize(
    ("score", "wins"), [((0, 0, 0), (0, 1, 1)), ((0, 0, 1), (0, 0, 1)), ((2, 1, 0), (0, 1, 0))]
)
def test_a_series_for_three_tallies_a_match_that_one_gave_up(score, wins):
    match = replace(course("briscola", 3, 0)[12], score=score)
    tally = SeriesScore((1, 2, 3), 3, (0, 0, 0))
    given_up = finished(match, 1, 2, 3, ending="ended", forfeits=(1,), tally=tally)
    assert with_result(given_up) == replace(tally, wins=wins, played=1)
    assert with_result(finished(match, 1, 2, 3, ending="ended", tally=tally)) == tally
