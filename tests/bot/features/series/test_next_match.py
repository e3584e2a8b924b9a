"""A series goes on by itself, but never without its people."""

from dataclasses import replace

import pytest

from bot.features.series.scoring import PAUSE
from bot.tables.table import Phase
from bot.tables.timing import HOURS
from tests.bot.helpers import boldly, pair

pytestmark = pytest.mark.usefixtures("plain_tables")


async def first_match(club, chat, **tally):
    live, room, ana, bia = await pair(club, chat)
    kept = replace(live.table.tally, series=3, **tally)
    await club.services.tables.commit(live, replace(live.table, series=3, tally=kept))
    while live.table.phase != Phase.OVER:
        if user := await club.next_turn(live):
            await user.press_data(user.hand, boldly(user.hand).data)
    await club.wait(5)
    return live, room, ana, bia


@pytest.mark.parametrize("meanwhile", ["nothing", "rematch", "restart"])
async def test_the_next_match_is_dealt_after_a_pause(club, meanwhile):
    live, room, ana, _ = await first_match(club, club.discord)
    result = room.board
    assert "dealt in 20 seconds" in result.text
    if meanwhile == "rematch":
        await ana.press(result, "Rematch")
    elif meanwhile == "restart":
        await club.restart()
    await club.wait(PAUSE + 5)
    following = await club.live(room.board.code)
    assert following.table.rematch_of == live.code and following.match
    assert following.table.tally.played == 1 and not result.has("Stop")


@pytest.mark.parametrize("how", ["stop", "leave", "outage", "earlier release"])
async def test_it_waits_for_rematch_instead(club, how):
    live, room, ana, bia = await first_match(
        club, club.discord, deals_itself=how != "earlier release"
    )
    result = room.board
    if how == "stop":
        assert (await club.discord.user("Zeca").press(result, "Stop")).text
        await bia.press(bia.hand, "Stop")
    elif how == "leave":
        await bia.send("/leave")
    elif how == "outage":
        await club.restart(down_for=1 * HOURS)
    await club.wait(PAUSE + 5)
    assert room.board.code == live.code and "dealt in" not in result.text
    assert ("Bia has stopped" in result.text) == (how in ("stop", "leave"))
    for user in (ana, bia):
        await user.press(result, "Rematch")
    await club.wait(5)
    assert (await club.live(room.board.code)).table.tally.played == 1
