"""Rematches keep a score, and a series has a winner."""

from datetime import datetime

import pytest

from bot.people.names import narrowed
from bot.tables.notes import SeriesScore
from bot.tables.timing import HOURS, MINUTES
from tests.bot.features.helpers import host_gives_up, page_of
from tests.bot.helpers import pair

pytestmark = pytest.mark.usefixtures("plain_tables")


@pytest.mark.parametrize(
    ("series", "wins", "played", "champion"),
    [
        (1, (3, 0), 3, None),
        (3, (1, 0), 1, None),
        (3, (0, 2), 2, 1),
        (3, (1, 1), 3, None),
        (3, (1, 0), 3, 0),
        (5, (2, 0), 2, None),
        (5, (3, 1), 4, 0),
        (3, (1, 1, 1, 0, 0), 3, None),
    ],
)
def test_a_series_is_won_by_a_side_that_cannot_be_caught(series, wins, played, champion):
    assert SeriesScore((), series, wins, played).champion == champion


async def test_a_series_shows_on_result_and_lobby_and_in_the_days_results(club):
    live, room, ana, bia = await pair(club, club.discord, options=["Best of 3"])
    assert live.table.series == 3
    for wins in (1, 2):
        await host_gives_up(club, live, room, ana)
        result = room.board
        assert f"Series of 3: Bia {wins}–0 Ana" in result.text
        assert ("The series goes to Bia" in result.text) == (wins == 2)
        await ana.press(result, "Rematch")
        await club.until(lambda: room.board.has("Start"))
        assert ("Bia 1–0 Ana" in room.board.text) == (wins == 1)
        assert "2–0" not in room.board.text
        await bia.press(result, "Rematch")
        live = await club.live(room.board.code)
    page = await page_of(club, bia, "/tables", room)
    assert page.text.count("🏆 Bia") == 2 and f"{live.code} · playing · Ana, Bia" in page.text

    await club.services.directory.prefer_in(live.chat, time_zone="America/Manaus")
    hour = datetime.fromtimestamp(club.clock.now(), live.chat.zone).hour
    await club.restart(down_for=(23 - hour) * HOURS)
    assert "🏆 Bia" in (await page_of(club, bia, "/tables", room)).text
    await club.restart(down_for=1 * HOURS)
    assert "No match has ended" in (await page_of(club, bia, "/tables", room)).text


async def test_two_people_with_one_long_name_are_told_apart_in_a_series_and_in_the_list(club):
    room, twins = club.discord.group(), [club.discord.user("Massimiliano Bartolomei") for _ in "12"]
    live = await club.table(room, "/truco 2", *twins, options=["Best of 3"])
    one, other = "Massimiliano Ba… (1)", "Massimiliano Ba… (2)"
    assert f"{one}, {other}" in (await page_of(club, twins[0], "/tables", room)).text
    await host_gives_up(club, live, room, twins[0])
    assert f"Series of 3: {other} 1–0 {one}" in room.board.text
    assert narrowed(other, 10) == "Massi… (2)"


async def test_a_rematch_that_nobody_takes_up_closes_in_silence_and_keeps_its_tally(club):
    live, room, ana, _ = await pair(club, club.telegram)
    await host_gives_up(club, live, room, ana)
    result = room.board
    await ana.press(result, "Rematch")
    await club.wait(16 * MINUTES)
    assert "idle for too long" in room.visible[-1].text
    await ana.press(result, "Rematch")
    await club.until(lambda: "So far: Bia 1–0 Ana" in room.board.text)
