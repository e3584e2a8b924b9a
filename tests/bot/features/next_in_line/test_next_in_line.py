"""The winners stay, and those who wait take the losers' seats."""

from dataclasses import replace

import aiohttp
import pytest

from bot.base.errors import Refusal
from bot.features.next_in_line import rotation
from bot.tables.notes import Queue, SeriesScore
from bot.tables.report import Report
from bot.tables.setup import new_table
from bot.tables.table import Phase, Seat
from tests.bot.features.helpers import host_gives_up
from tests.bot.helpers import names, outcomes, pair
from tests.fakes.page import Page, live_club

pytestmark = pytest.mark.usefixtures("plain_tables")


def ended(lineup, losers, *waiting, arrived=(), **more):
    table = new_table("briscola", {"players": len(lineup)}, lineup[0])
    reports = tuple(Report(p, None, result="loss" if p in losers else "win") for p in lineup if p)
    seats, queue = tuple(map(Seat, lineup)), Queue(waiting, arrived)
    return replace(table, phase=Phase.OVER, seats=seats, reports=reports, queue=queue, **more)


FOUR = (1, 2, 3, 4)


@pytest.mark.parametrize(
    ("table", "lineup", "waiting"),
    [
        (ended(FOUR, (2, 4), (5,), (6,), (7,)), (1, 5, 3, 6), ((7,),)),
        (ended(FOUR, (1, 3), (5, 6), (7,)), (5, 2, 6, 4), ((7,),)),
        (ended(FOUR, (2, 4), (5,), (6, 7)), (1, 5, 3, 4), ((6, 7),)),
        (ended(FOUR, (2, 4), (5,), arrived=(2,)), (1, 2, 3, 5), ()),
        (ended((1, 2, None, 4), (2, 4), (5,)), (1, 2, 5, 4), ()),
        (ended(FOUR, (), (5,)), FOUR, ((5,),)),
        (ended((1, 2), (2,), (5,), tally=SeriesScore((1, 2), 3, (1, 0), 1)), (1, 2), ((5,),)),
        (ended((1, 2), (2,), (5,), tally=SeriesScore((1, 2), 3, (2, 0), 2)), (1, 5), ()),
    ],
)
def test_who_sits_down_next(table, lineup, waiting):
    seated, queue = rotation.next_match(table)
    assert (seated, queue.waiting) == (lineup, waiting)


def test_a_pair_forms_only_at_the_back_of_the_line():
    table = ended(FOUR, (), (5,), (6,))
    assert rotation.join(table, 7, elsewhere=False, partner=6).queue.waiting == ((5,), (6, 7))
    with pytest.raises(Refusal, match="partner-gone"):
        rotation.join(table, 7, elsewhere=False, partner=5)


def call_to(user):
    return next((m for m in reversed(user.dm.visible) if "A seat is yours" in m.text), None)


async def with_a_line(club, chat, *who):
    """Ana has lost to Bia, with these people in line."""
    live, room, ana, bia = await pair(club, chat)
    waiting = [chat.user(name) for name in who]
    for place, user in enumerate(waiting, 1):
        assert f"no. {place} in line" in (await user.press(room.board, "I'm next")).text
    await host_gives_up(club, live, room, ana)
    return live, room, ana, bia, *waiting


async def test_the_winner_and_the_next_press_once_each_and_the_loser_goes_to_the_back(club, chat):
    first, room, ana, bia, eva, _ = await with_a_line(club, chat, "Eva", "Gil")
    result = room.board
    assert "Next to play: Eva, in place of Ana" in result.text and "In line: Gil" in result.text
    await club.restart()
    assert "no. 2 in line" in (await ana.press(result, "Rematch")).text
    await bia.press(result, "Rematch")
    await eva.press(call_to(eva), "I'm next")
    await club.until(lambda: room.board.has("My hand"))
    live = await club.live(room.board.code)
    assert names(live) == ["Eva", "Bia"] and "In line: Gil, Ana" in room.board.text
    assert "no. 3" in (await chat.user("Ivo").press(result, "I'm next")).text
    await host_gives_up(club, live, room, bia)
    assert await outcomes(club, live) == {"Eva": ("win", True), "Bia": ("loss", True)}
    assert await outcomes(club, first) == {"Bia": ("win", True), "Ana": ("loss", True)}


async def test_whoever_has_gone_is_passed_over_and_at_last_the_loser_has_the_seat_back(club):
    _, room, ana, bia, eva, gil = await with_a_line(club, club.discord, "Eva", "Gil")
    result = room.board
    await bia.press(result, "Rematch")
    await club.wait(85)
    assert not call_to(gil)
    await club.wait(10)
    assert "has gone to somebody else" in eva.dm.visible[-1].text
    await gil.press(call_to(gil), "Quit the line")
    await club.wait(3)
    await ana.press(call_to(ana), "I'm next")
    await club.until(lambda: room.board.has("My hand"))
    assert names(await club.live(room.board.code)) == ["Ana", "Bia"]


async def test_somebody_with_no_board_queues_by_code_and_one_with_no_private_chat_is_mentioned(
    club,
):
    live, room, ana, _ = await pair(club, club.discord)
    eva, gil = club.discord.user("Eva", reachable=False), club.telegram.user("Gil")
    await eva.press(room.board, "I'm next")
    await gil.press((await gil.send(f"/join {live.code}")).message, "I'm next")
    await host_gives_up(club, live, room, ana)
    assert "In line: Gil" in room.board.text
    assert room.visible[-1].mentions and "A seat is yours" in room.visible[-1].text


async def test_a_guest_who_looks_on_queues_and_is_taken_to_their_seat(migrated, database_url):
    async with live_club(migrated, database_url) as club, aiohttp.ClientSession() as session:
        live, room, ana, bia = await pair(club, club.discord)
        page = await Page(session, club.address, code=live.code).open()
        assert "no. 1 in line" in await page.press("I'm next", name="Nonna")
        await host_gives_up(club, live, room, ana)
        await bia.press(room.board, "Rematch")
        await page.settle()
        await page.press("I'm next")
        await page.settle()
        following = await club.live(page.frame["code"])
        assert names(following) == ["Nonna", "Bia"] and following.table.friendly
        assert len(page.frame["cards"]) == 3
        await page.close()
