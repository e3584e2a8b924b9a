"""A pause or another clock takes everyone present."""

import pytest

from bot.tables.timing import MINUTES
from tests.bot.features.helpers import propose
from tests.bot.helpers import outcomes, page_after, pair, through_menu

pytestmark = pytest.mark.usefixtures("plain_tables")


async def test_a_pause_needs_everyone_and_ends_by_itself(club):
    live, room, ana, bia = await pair(club, club.telegram)
    await ana.press(ana.hand, "Talk")
    await club.until(lambda: ana.hand.has("Pause"))
    await ana.press(await page_after(club, ana, ana.hand, "Pause"), "Pause for 15 minutes")
    await club.until(lambda: bia.hand.has("Agreed") and room.board.has("Agreed"))
    assert "no seat" in (await club.telegram.user("Eva").press(room.board, "Agreed")).text
    await bia.press(bia.hand, "Agreed")
    await club.wait(10 * MINUTES)
    assert "is paused" in (await ana.press(ana.hand, "K♥")).text
    await bia.press(bia.hand, "Resume")
    await club.wait(4 * MINUTES)
    assert live.table.paused and live.actors == () and "Not back yet: Ana" in bia.hand.text
    hand = ana.hand
    await club.wait(1 * MINUTES + 10)
    assert not live.table.paused and hand.deleted


async def test_a_pause_dodges_no_result_and_there_are_only_three(club):
    live, room, ana, bia = await pair(club, club.discord, options=["3 min"])
    await club.play(live.code, moves=2)
    for _ in range(3):
        await propose(club, ana, "Pause")
        await bia.press(room.board, "Agreed")
        assert live.table.paused
        if live.table.pauses < 3:
            await ana.send("/resume")
            await bia.send("/resume")
    assert "its 3 pauses" in (await bia.press_data(bia.hand, f"propose|{live.code}|pause|900")).text
    await bia.press_data(bia.hand, f"call-off|{live.code}")
    await through_menu(club, ana, room.board, "End table", "Yes")
    assert (await outcomes(club, live))["Ana"] == ("loss", True)


async def test_the_clock_changes_by_agreement_only(club):
    live, _, ana, bia = await pair(club, club.telegram)
    await propose(club, ana, "Clock: off")
    await bia.press(bia.hand, "Not now")
    await propose(club, ana, "Clock: a day")
    assert live.table.clock == 60
    for forged in ("agree|{}|clock|0|1", "propose|{}|clock|7", "propose|{}|pause|99999"):
        assert "no longer open" in (await bia.press_data(bia.hand, forged.format(live.code))).text
    await bia.press(bia.hand, "Agreed")
    await club.wait(5 * MINUTES)
    assert live.actors == () and "⏱ 24h" in ana.hand.text
