"""What Discord refuses or puts off is mended or said, and never reported as done."""

import pytest

from bot.chat.address import Address
from bot.chat.screen import Screen, lines
from bot.delivery.budget import Priority
from bot.delivery.message import Frame
from bot.platforms.discord import calls
from tests.bot.helpers import boldly, pair
from tests.bot.platforms.discord.helpers import is_answered, once, problem
from tests.fakes.club import describe


def show(club, room, text, message=None):
    message = message or club.services.delivery.message("discord")
    place = Address("discord", str(room.chat), str(room.channel))
    message.show(Frame(place, lambda: Screen(lines(text)), Priority.TURN))
    return message


def texts(room):
    return [message.text for message in room.visible]


async def test_a_thread_that_the_bot_cannot_post_in_gets_the_reason_and_the_cure(club):
    chat = club.discord
    ana, thread = chat.user("Ana"), chat.thread(chat.group(), private=True)
    assert "Mention me here" in (await ana.send("/truco", thread)).text
    thread.bot_is_invited = thread.locked = True
    assert "unlock it" in (await ana.send("/truco", thread)).text
    assert club.services.tables.in_memory == {}

    thread.locked = False
    answer = await ana.send("/truco", thread)
    assert thread.board.code in answer.text


async def test_a_table_is_not_said_to_be_open_where_its_board_is_refused(club):
    chat = club.discord
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia", reachable=False)
    room.blocks_posts = True
    assert "I may not post here" in (await ana.send("/truco", room)).text
    assert "I may not post here" in (await ana.send("/table", room)).text
    assert "allow direct messages" in (await bia.send("/truco")).text
    assert (len(ana.ephemerals), room.visible) == (2, [])


async def test_an_answer_that_fails_on_its_way_is_given_again(club):
    room, club.discord.fault = club.discord.group(), once("edit_original", "reset")
    answer = await club.discord.user("Ana").send("/truco", room)
    assert room.board.code in answer.text


async def test_a_board_that_is_slow_to_arrive_is_said_to_be_so(club):
    chat = club.discord
    room, chat.fault = chat.group(), lambda call: "5xx" if call == "post" else None
    answer = await chat.user("Ana").send("/truco", room)
    assert answer.text == ""
    await club.wait(30)
    assert "keep trying" in answer.text


async def test_where_uploads_are_limited_the_board_and_the_hand_are_text(club):
    chat = club.discord
    room, ana = chat.group(), chat.user("Ana", reachable=False)
    room.uploads_limited = True
    await club.table(room, "/truco 2", ana)
    hand = (await ana.press(room.board, "My hand")).message
    assert (room.board.picture, hand.picture, hand.only_for) == (None, None, ana)
    assert hand.buttons


@pytest.mark.usefixtures("plain_tables")
async def test_an_export_that_is_refused_is_said_to_be(club):
    live, room, ana, _ = await pair(club, club.discord)
    await club.play(live.code, choose=boldly)
    room.uploads_limited = True
    page = (await ana.send("/history", room)).message
    assert "refused the file" in (await ana.press(page, "Export")).text


@pytest.mark.parametrize("slow", ["drawing", "upload"])
async def test_my_hand_comes_however_long_its_picture_takes(club, slow):
    chat = club.discord
    room, ana, bia = chat.group(), chat.user("Ana", reachable=False), chat.user("Bia")
    club.rng.leader = 0
    await club.table(room, "/briscola", ana, bia)
    if slow == "upload":
        chat.upload_seconds = 4
    else:
        club.draw = lambda picture: chat.spend(4) or describe(picture)
    hand = (await ana.press(room.board, "My hand")).message
    assert (hand.only_for, bool(hand.picture)) == (ana, True)
    before, club.draw = hand.text, describe
    assert (await ana.press_data(hand, hand.rows[0][0].data)).text == ""
    await club.until(lambda: hand.text != before)
    assert ana.hand is hand


async def test_a_post_whose_answer_was_lost_ends_up_showing_the_newest_screen(club):
    room, club.discord.fault = club.discord.group(), once("post", "lost answer")
    message = show(club, room, "old")
    await club.wait(0.1)
    show(club, room, "new", message)
    await club.wait(5)
    assert texts(room) == ["new"]


async def test_a_post_whose_answer_was_lost_is_not_taken_for_one_in_another_channel(club):
    chat = club.discord
    first, second, chat.fault = chat.group(), chat.group(), once("post", "lost answer")
    message = show(club, first, "board")
    await club.wait(0.1)
    show(club, second, "board", message)
    await club.wait(5)
    assert texts(second) == ["board"]


@pytest.mark.usefixtures("plain_tables")
async def test_the_whole_bot_waits_out_a_ban_and_no_clock_runs(club):
    chat = club.discord
    live, *_ = await pair(club, chat)
    first, second, chat.fault = chat.group(), chat.group(), once("post", "ban")
    show(club, first, "one")
    await club.wait(10)
    show(club, second, "two")
    await club.wait(3580)
    assert (chat.calls_while_banned, live.actors) == (0, ())
    assert "refusing" in problem(club)
    await club.wait(15)
    assert (texts(first), texts(second), problem(club)) == (["one"], ["two"], "")


async def test_the_global_limit_holds_every_channel_but_no_answer(club):
    chat = club.discord
    first, second, chat.fault = chat.group(), chat.group(), once("post", "global 429")
    show(club, first, "one")
    await club.wait(1)
    show(club, second, "two")
    assert await is_answered(club)
    await club.wait(15)
    assert chat.calls["post"] == 1
    await club.wait(5)
    assert (texts(first), texts(second)) == (["one"], ["two"])


async def test_a_call_that_hangs_is_given_up_and_repeated(club, monkeypatch):
    room, club.discord.fault = club.discord.group(), once("post", "hang")
    with monkeypatch.context() as patch:
        patch.setattr(calls, "TIMEOUT", 0.1)
        show(club, room, "one")
        await club.wait(0.1)
    await club.wait(5)
    assert texts(room) == ["one"]


@pytest.mark.parametrize("why", ["archived", "old"])
async def test_a_message_that_takes_no_more_edits_is_posted_anew(club, why):
    thread = club.discord.thread(club.discord.group())
    message = show(club, thread, "0")
    await club.wait(4000 if why == "old" else 2)
    first, thread.archived = thread.visible[0], why == "archived"
    for text in "1234":
        show(club, thread, text, message)
        await club.wait(1.1)
    await club.wait(5)
    assert (texts(thread), first.deleted) == (["4"], True)


async def test_a_dm_that_cannot_be_opened_yet_is_opened_later(club):
    ana, club.discord.opens_no_dms_until = club.discord.user("Ana"), club.clock.now() + 12
    club.services.delivery.send(Address("discord", str(ana.id), private=True), Screen(lines("hi")))
    await club.wait(20)
    assert texts(ana.dm) == ["hi"]
