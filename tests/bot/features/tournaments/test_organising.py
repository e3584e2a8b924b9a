"""The organiser's evening, from the chat and from the live table."""

from datetime import datetime

import aiohttp
import pytest

from bot.features.tournaments.values import entries
from bot.tables.timing import DAYS, MINUTES
from tests.bot.features.tournaments.helpers import is_called, note_of
from tests.bot.features.tournaments.test_results import admin_of, has_title, under_way
from tests.bot.features.tournaments.test_tournaments import cup_of
from tests.bot.helpers import outcomes
from tests.fakes.page import Page, live_club

pytestmark = pytest.mark.usefixtures("plain_tables")


def question_to(user, room=None):
    asked = (m for m in (room or user.dm).visible if m.has("Let in") and not m.has("Organiser"))
    return next(asked, None)


async def test_a_latecomer_is_put_to_the_organiser_alone_and_then_called(club, chat):
    cup, eva = await cup_of(club, chat, 3).open(), chat.user("Eva")
    await eva.send("/start")
    assert "asked Ana to let you in" in (await eva.press(cup.board, "Join")).text
    await club.restart()
    await club.wait(70)
    assert "in place of a bye" in question_to(cup.organiser).text
    assert "Only Ana" in (await eva.press(cup.board, "Let in")).text
    await cup.organiser.press(question_to(cup.organiser), "Let in")
    await club.wait(10)
    assert is_called(eva) and not question_to(cup.organiser) and not cup.board.has("Let in")
    assert "no place left" in (await chat.user("Zeca").press(cup.board, "Join")).text


async def test_an_organiser_whose_private_chat_is_closed_is_asked_in_the_chat(club):
    cup, eva = cup_of(club, club.discord, 3), club.telegram.user("Eva")
    cup.organiser.reachable = False
    await cup.open()
    await eva.send(f"/join {cup.code}")
    await club.wait(10)
    question = question_to(cup.organiser, cup.room)
    assert question.mentions
    await cup.organiser.press(question, "Not now")
    await club.wait(10)
    assert "has not let you in" in note_of(eva).text and question.deleted


async def test_a_final_awarded_by_the_wrong_button_is_taken_back_and_won_at_the_table(club):
    cup, live = await under_way(club)
    zeca = admin_of(club)
    await cup.menu("Award", "×", "Bia", by=zeca)
    assert cup.board.text.endswith("Bia is the champion!")
    await cup.menu("Undo", by=zeca)
    assert not any("champion" in message.text for message in cup.room.visible)
    await cup.play_round()
    ended = await outcomes(club, live)
    for user in cup.people:
        assert await has_title(user) == (ended[user.name] == ("win", True))


async def test_a_match_that_a_removal_stopped_is_played_again_and_its_loss_stays(club):
    cup, live = await under_way(club)
    await cup.menu("Remove", "Ana", "Remove")
    await club.wait(5 * MINUTES)
    await cup.menu("Undo")
    assert "played again" in note_of(cup.organiser).text
    await cup.ready()
    assert cup.tables and cup.tables != [live.code]
    assert await outcomes(club, live) == {"Ana": ("loss", True), "Bia": ("win", True)}


async def test_the_organiser_makes_the_pairs_and_sets_a_time_in_the_chats_zone(club):
    cup = await cup_of(club, club.discord, 4).open("truco", start=False)
    names = [person.name for person in cup.people]
    chat = await club.services.directory.chat(cup.tournament.chat)
    await club.services.directory.prefer_in(chat, time_zone="America/Manaus")
    tomorrow = datetime.fromtimestamp(club.clock.now() + DAYS, chat.zone)
    await cup.menu(
        "Make pairs", names[0], names[3], "Back", "Start time", f"{tomorrow:%a}", "20:00", "20:30"
    )
    (pair,) = entries.pairs(cup.tournament)
    assert "20:30 (Manaus)" in cup.board.text
    due = tomorrow.replace(hour=20, minute=30, second=0).timestamp()
    await club.restart(down_for=due - club.clock.now() - 16 * MINUTES)
    before = [len(person.dm.messages) for person in cup.people]
    await club.wait(2 * MINUTES)
    assert [len(person.dm.messages) - 1 for person in cup.people] == before
    assert all("starts soon, at 20:30" in note_of(person).text for person in cup.people)
    await club.wait(14.5 * MINUTES)
    assert all(map(is_called, cup.people)) and pair in cup.tournament.sides


async def test_a_start_time_that_an_outage_swallowed_forfeits_nobody(club):
    cup = await cup_of(club, club.discord, 2).open(start=False)
    page = await cup.menu("Start time")
    await cup.organiser.press_data(page, page.rows[0][0].data)
    await club.restart(down_for=60 * MINUTES)
    await club.wait(10)
    assert cup.board.has("Start") and "could not start" in note_of(cup.people[1]).text


async def test_the_next_tournament_starts_from_the_last_and_an_italian_first_is_briscola(club):
    options = ["One against one", "Knockout", "Swiss", "One match"]
    cup = await cup_of(club, club.discord, 2).open(options=options, start=False)
    await cup.menu("Cancel", "Cancel")
    await cup.people[1].send("/tournament", cup.room)
    await club.wait(5)
    assert "Briscola" in cup.board.text and cup.code not in cup.board.text
    assert "Round robin · In pairs · Best of 3" in cup.board.text
    room = club.telegram.group()
    await club.telegram.user("Gino", language="it").send("/tournament", room)
    await club.until(lambda: room.visible)
    assert "Torneo di Briscola" in room.visible[-1].text


async def test_a_guest_enters_by_the_link_is_called_on_coming_back_and_wins_nothing_for_anybody(
    migrated, database_url
):
    async with live_club(migrated, database_url) as club, aiohttp.ClientSession() as session:
        cup = await cup_of(club, club.discord, 1).open(start=False)
        assert f"{club.address}/t/{cup.code}" in cup.board.text
        page = await Page(session, club.address, code=cup.code).open()
        await page.press("Join", name="Nonna")
        await club.wait(3)
        await page.settle()
        assert "Nonna" in page.story
        await page.close()
        await cup.organiser.press(cup.board, "Start")
        await club.wait(8)
        await cup.ready()
        await page.open()
        await club.wait(2)
        await page.settle()
        await page.press("Ready")
        await club.wait(3)
        await page.settle()
        live = await club.live(page.frame["code"])
        while live.match.sure_winners is None and not live.match.over:
            await page.settle()
            if page.frame["my_turn"]:
                await page.press_data(page.moves[0])
            else:
                await club.play(live.code, moves=1)
        await cup.menu("Remove", "Nonna", "Remove", by=admin_of(club))
        await club.wait(5)
        assert not any(rated for _, rated in (await outcomes(club, live)).values())
        assert "No title" in cup.board.text and not await has_title(cup.organiser)
        await page.close()
