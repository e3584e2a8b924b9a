"""Review, as its players meet it on both platforms."""

import asyncio
from dataclasses import replace
from itertools import count

import pytest

from bot.features.review import reviewer
from bot.features.review.reading import read_part
from bot.features.review.reviewer import Reviewer
from bot.features.review.worker import review_apart
from tests.bot.helpers import boldly, pair, through_menu
from tests.fakes.club import Club
from tests.fakes.reviewer import sketch
from tests.fakes.secrets import cards_in
from tests.storage.stored.evening import cast_of
from tests.storage.test_stored import STORED, put_in_place, rows

on_telegram = pytest.mark.parametrize("chat", ["telegram"], indirect=True)
on_discord = pytest.mark.parametrize("chat", ["discord"], indirect=True)


async def finished(club, chat):
    """A short match of Truco, played without pictures."""
    live, room, ana, bia = await pair(club, chat)
    await club.play(live.code, choose=boldly)
    club.show_pictures(True)
    return live, room, ana, bia


def finish_once_it_says_so(club, chat):
    """Holds the work back until the player has been told of it."""
    told = asyncio.Event()
    chat.observers.append(lambda message: "Working on your review" in message.text and told.set())

    async def work(match, seat):
        await asyncio.wait_for(told.wait(), 30)
        return await sketch(match, seat)

    club.services[Reviewer].work = work


def reviews_of(user):
    return [m for m in [*user.ephemerals, *user.dm.visible] if m.text.startswith("🔍")]


async def opened(club, user, message, label="Review"):
    answer = await user.press(message, label)
    if answer.url:  # a Telegram group sends them to the private chat
        await user.send(f"/start {answer.url.partition('start=')[2]}")
    await club.wait(5)
    return reviews_of(user)[-1]


async def press(club, user, page, label):
    await user.press(page, label)
    await club.wait(5)
    return page.text


async def test_a_request_to_join_that_went_unanswered_is_no_part_of_it(club, plain_tables):
    live, room, ana, _ = await pair(club, club.discord, "/truco")
    await club.discord.user("Eva").press(room.board, "Join")
    await club.play(live.code, choose=boldly)
    assert live.table.knocking
    asked = await press(club, ana, await opened(club, ana, ana.hand), "Lesson 1")
    assert "Can you find something better?" in asked and "Eva" not in asked


async def test_one_private_message_goes_from_working_to_the_answer(club, chat, plain_tables):
    live, room, ana, _ = await finished(club, chat)
    posted = len(room.visible)
    finish_once_it_says_so(club, chat)
    page = await opened(club, ana, ana.hand)
    assert "Working on your review" in page.versions[0][1]
    assert "here the match turned" in page.text and "The cards were" in page.text
    assert b"OpenTrick" in page.picture

    asked = await press(club, ana, page, "Lesson 1")
    assert "Can you find something better?" in asked
    assert "Better:" not in asked
    assert b"Scene(" in page.picture
    best = page.rows[-2][-1]
    assert f"✅ {best.label} is the one!" in await press(club, ana, page, best.label)
    assert f"Better: {best.label}" in page.text

    await press(club, ana, page, "Face up")
    assert b"OpenTrick" in page.picture
    await press(club, ana, page, "Hand 1")
    assert cards_in(page) >= set(sum(live.match.history[0].deal.dealt, ()))
    assert "here the match turned" in await press(club, ana, page, "Back")
    await press(club, ana, page, "Ups and downs")
    assert b"ChanceChart" in page.picture
    assert reviews_of(ana) == [page]
    assert len(room.visible) == posted


async def test_the_board_and_the_history_lead_to_it_for_players_only(club, chat, plain_tables):
    live, room, ana, bia = await pair(club, chat)
    early = await ana.press_data(room.board, f"review|{live.code}")
    assert "still in play" in early.text
    assert "still in play" in (await ana.press_data(ana.hand, f"review.hand|{live.code}|1|1")).text
    await club.play(live.code, choose=boldly)

    stranger = chat.user("Caio")
    assert "Only those who played" in (await stranger.press(room.board, "Review")).text
    assert reviews_of(stranger) == []
    page = await opened(club, ana, room.board)
    assert cards_in(page)  # pictures are off
    assert "Your chance of winning: ▅" in await press(club, ana, page, "Ups and downs")
    history = (await bia.send("/history", bia.dm)).message
    assert "here the match turned" in (await opened(club, bia, history, "Review 1")).text
    assert history.has("Export 1")


@on_discord
async def test_an_old_page_works_after_a_restart(club, chat, plain_tables):
    _, room, ana, _ = await finished(club, chat)
    page = await opened(club, ana, room.board)
    await club.restart()
    finish_once_it_says_so(club, chat)
    assert "Can you find something better?" in await press(club, ana, page, "Lesson 1")
    assert "Working" in page.versions[-2][1]
    for place in ("99|1", "1|9"):
        assert (await ana.press_data(page, f"review.hand|{page.code}|{place}")).text
    for gone in ("9|-", "1|fold"):
        await ana.press_data(page, f"review.try|{page.code}|{gone}")
        assert "here the match turned" in page.text


@on_telegram
async def test_what_a_computer_played_for_them_is_not_their_mistake(club, chat, plain_tables):
    live, _, ana, _ = await pair(club, chat)
    await ana.send("/leave")
    await club.play(live.code, choose=boldly)
    assert (await sketch(live.match, 0)).mistakes
    assert "No mistakes" in (await opened(club, ana, ana.hand)).text


@on_discord
async def test_a_match_that_was_stopped_is_reviewed_as_far_as_it_went(club, chat, plain_tables):
    live, room, ana, _ = await pair(club, chat)
    await club.play(live.code, moves=1)
    await through_menu(club, ana, room.board, "End table", "Yes")
    page = await opened(club, ana, room.board)
    assert "Ana: 3♣️ (6♠️ · K♥️)\nBia: 3♦️ · 6♦️ · K♦️" in await press(club, ana, page, "face up")


@on_discord
async def test_reviews_are_rationed_and_a_failure_can_be_tried_again(
    club, chat, plain_tables, caplog, monkeypatch
):
    _, room, ana, bia = await finished(club, chat)

    async def fail(match, seat):
        raise EOFError

    club.services[Reviewer].work = fail
    page = await opened(club, ana, room.board)
    for _ in range(4):
        assert "could not be finished" in await press(club, ana, page, "Try again")
    assert "The next can start in 10 min" in (await ana.press(page, "Try again")).text
    caplog.clear()

    club.services[Reviewer].work = sketch
    with monkeypatch.context() as patch:
        patch.setattr(reviewer, "MOST_WAITING", 0)
        assert "Many reviews are waiting" in (await bia.press(room.board, "Review")).text
    await club.wait(600)
    assert "here the match turned" in await press(club, ana, page, "Try again")


async def test_one_seat_is_worked_out_at_a_time_and_once(club, plain_tables):
    live, *_ = await finished(club, club.discord)
    services, running, overlaps = club.services, [], []

    async def slowly(match, seat):
        overlaps.append(len(running))
        running.append(seat)
        await asyncio.sleep(0)
        return await sketch(match, running.pop())

    services[Reviewer].work, heard = slowly, []
    players = [await read_part(services.database, "chat", p, live.code) for p in live.table.seated]
    for player in players:
        services[Reviewer].start(player)
        services[Reviewer].when_done(player, heard.append)
    await club.wait(1)
    assert (overlaps, [review.seat for review in heard]) == ([0, 0], [0, 1])


@on_telegram
async def test_the_watch_allows_all_cards_only_in_a_players_own_review(club, chat, plain_tables):
    _, room, ana, _ = await finished(club, chat)
    page = await opened(club, ana, ana.hand)
    await press(club, ana, page, "face up")
    assert club.watch.leaks == []
    elsewhere = [
        replace(page, room=room),
        replace(page, room=chat.user("Caio").dm),
        replace(page, text=page.text.removeprefix("🔍")),
    ]
    for message in elsewhere:
        chat.observers[0](message)
    assert len(club.watch.leaks) == len(elsewhere)
    club.watch.leaks.clear()


@pytest.mark.slow
async def test_the_first_releases_match_is_reviewed_by_the_real_worker(database_url, tmp_path):
    await put_in_place(STORED[0], database_url, tmp_path)
    club = Club(database_url)
    ana = cast_of(club).ana
    club.telegram._ids = club.discord._ids = count(10**6)
    async with club:
        for (code,) in rows(STORED[0], "SELECT code FROM matches"):
            await club.live(code)  # so that the watch knows its players
        club.services[Reviewer].work = review_apart
        page = await opened(club, ana, (await ana.send("/history")).message, "Review 1")
        assert "To take with you" in page.text
        await press(club, ana, page, "Lesson 1")
        assert "Better:" in await press(club, ana, page, "Show the answer")
