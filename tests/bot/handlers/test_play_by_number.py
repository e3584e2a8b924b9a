"""Play inside a Telegram group, and typed numbers."""

import asyncio
from dataclasses import replace

import pytest

from bot.tables.table import Phase
from tests.bot.helpers import pair
from tests.games import every_command

pytestmark = pytest.mark.usefixtures("plain_tables")


def number(board, place):
    return next(button.data for button in board.buttons if button.label == f"{place}\ufe0f\u20e3")


def played(live):
    return [action for _, action in live.match.history[-1].actions]


async def peek_and_press(person, board, place):
    await person.press(board, "Peek")
    return await person.press_data(board, number(board, place))


@every_command
async def test_a_hand_is_played_without_a_private_chat(club, command):
    chat, watch = club.telegram, club.watch
    room, ana = chat.group(), chat.user("Ana", reachable=False)
    live = await club.table(room, command, ana)
    while not live.match.outcomes and await club.next_turn(live):
        assert (await ana.press(room.board, "Peek")).text.startswith("1️⃣ ")
        if live.match.view(0).hand[0] in live.match.legal(0):
            data = number(room.board, 1)
        else:
            await club.until(lambda: not club.display(live).messages["board"].pending)
            calls = [button.data for button in room.board.buttons if button.data.startswith("call")]
            data = next((call for call in calls if call.endswith("call:2")), calls[0])
        assert (await ana.press_data(room.board, data)).toast.startswith("✔️")
        await club.until(lambda: live.asked == 0 or live.match.outcomes)
    assert live.match.outcomes[0].tricks
    assert ana.dm.messages == []
    assert watch.leaks == []


async def test_a_number_is_a_place_in_the_hand_as_last_seen(club):
    live, room, ana, bia = await pair(club, club.telegram)
    board = room.board
    assert "Press Peek first" in (await ana.press_data(board, number(board, 1))).text
    assert (await ana.press(board, "Peek")).text.startswith("1️⃣ 3♣️\n2️⃣ 6♠️\n3️⃣ K♥️")
    assert "waiting for Ana" in (await peek_and_press(bia, board, 1)).text
    await ana.press_data(board, number(board, 2))
    assert "On the table: 6♠" in (await bia.press(board, "Peek")).text
    await bia.press_data(board, number(board, 2))
    await club.restart(5)
    live = await club.live(live.code)
    assert "already been played" in (await ana.press_data(board, number(board, 2))).text
    await ana.press_data(board, number(board, 3))
    assert played(live) == ["6s", "6d", "Kh"]
    assert "1 to 2" in (await peek_and_press(bia, board, 3)).text
    assert "no seat" in (await club.telegram.user("Eva").press(board, "Peek")).text


async def test_a_card_played_from_the_hand_message_outdates_the_peek(club):
    live, room, ana, bia = await pair(club, club.telegram)
    await ana.press(room.board, "Peek")
    await ana.press(ana.hand, "6♠")
    await bia.press(bia.hand, "6♦")
    assert "Press Peek first" in (await ana.press_data(room.board, number(room.board, 1))).text
    assert played(live) == ["6s", "6d"]


async def test_a_call_on_a_lagging_board_works_until_somebody_else_calls(club):
    live, room, ana, bia = await pair(club, club.telegram)
    truco = room.board.button("Truco!").data
    await peek_and_press(ana, room.board, 2)
    await peek_and_press(bia, room.board, 2)
    await ana.press_data(room.board, truco)
    for person in (ana, bia):
        assert "moved on" in (await person.press_data(room.board, truco)).text
    assert "Ana calls Truco" in (await bia.press(room.board, "Peek")).text
    await club.until(lambda: room.board.has("Accept"))
    await bia.press(room.board, "Accept")
    assert played(live) == ["6s", "6d", "raise", "accept"]


async def test_face_down_and_unseen_cards_are_played_by_number(club):
    live, room, ana, bia = await pair(club, club.telegram, options=["Paulista"])
    await peek_and_press(ana, room.board, 2)
    await peek_and_press(bia, room.board, 2)
    await club.until(lambda: room.board.has("🙈 1"))
    await ana.press(room.board, "🙈 1")
    await club.wait(5)
    await bia.press(bia.hand, "Face down")
    await club.wait(2)
    await bia.send("1")
    assert played(live) == ["6s", "6d", "down:3c", "down:3d"]

    live, room, ana, _ = await pair(club, club.telegram, options=["Paulista"])
    deal = live.match.history[0].deal
    live.match = replace(live.match, score=(11, 11), history=(), hand=None).deal(deal)
    assert "♥" not in (await ana.press(room.board, "Peek")).text
    assert "♥" not in (await ana.press_data(room.board, number(room.board, 3))).text
    assert played(live) == ["Kh"]


async def test_any_bid_can_be_made_from_the_board(club):
    live, room, ana, bia = await pair(club, club.telegram, "/briscola 5")
    await ana.press_data(room.board, next(b.data for b in room.board.buttons if "call:2" in b.data))
    await club.until(lambda: room.board.has("0+"))
    await bia.press(room.board, "0+")
    await club.until(lambda: room.board.has("100–109"))
    await bia.press(room.board, "100–109")
    await club.until(lambda: room.board.has("104"))
    await bia.press(room.board, "104")
    assert played(live)[:2] == ["call:2", "call:2:104"]


async def test_discords_board_has_no_numbers(club):
    _, room, _, _ = await pair(club, club.discord)
    assert not room.board.has("Peek")


async def test_a_typed_number_plays_that_card_of_the_hand_on_screen(club):
    chat = club.telegram
    live, room, ana, bia = await pair(club, chat)
    assert "waiting for Ana" in (await bia.send("1")).text
    assert "1 to 3" in (await ana.send("4")).text
    await ana.send("1", room)
    await ana.send(" 2 ")
    await bia.send("2")
    await club.wait(5)
    assert played(live) == ["6s", "6d"]
    assert list(chat.typed_texts.values())[-3:] == ["1", "4", "1"]  # those that played are gone
    await asyncio.gather(*(chat.deliver(chat.typed(ana, ana.dm, "2")) for _ in range(2)))
    assert played(live) == ["6s", "6d", "Kh"]
    assert "not playing" in (await chat.user("Eva").send("1")).text


async def test_a_number_delivered_again_after_a_crash_moves_once(club):
    chat = club.telegram
    live, room, ana, bia = await pair(club, chat)
    early, typed = chat.typed(bia, bia.dm, "1"), chat.typed(ana, ana.dm, "2")
    for update in (early, typed):
        await chat.deliver(update)
    await club.wait(3)
    await club.restart(5)
    await chat.deliver(early)
    await bia.press(room.board, "Peek")
    sent, deliver = [], chat.deliver
    chat.deliver = lambda update: sent.append(update) or deliver(update)
    await bia.press_data(room.board, number(room.board, 2))
    await club.wait(3)
    await club.restart(5)
    await deliver(typed)
    assert played(await club.live(live.code)) == ["6s", "6d"]

    await ana.send("1")
    await bia.press(room.board, "Peek")
    await club.restart(5)
    await deliver(sent[0])
    assert played(await club.live(live.code)) == ["6s", "6d", "3c"]


async def test_a_leave_delivered_again_does_not_leave_a_second_table(club):
    chat = club.telegram
    room, ana = chat.group(), chat.user("Ana")
    other = await club.table(ana.dm, "/briscola", ana, start=False)
    await club.table(room, "/truco", ana, start=False)
    update = chat.typed(ana, room, "/leave")
    await chat.deliver(update)
    await club.restart(5)
    await chat.deliver(update)
    assert (await club.live(other.code)).table.phase == Phase.LOBBY


async def test_at_two_tables_a_number_goes_to_the_hand_that_it_answers(club):
    chat = club.telegram
    first, room, ana, bia = await pair(club, chat)
    club.rng.leader = 0
    second = await club.table(chat.thread(room), "/briscola", ana, bia)
    await club.wait(3)
    assert "several tables" in (await ana.send("1")).text
    await chat.command(ana, ana.dm, "1", **chat.replying(ana.hand_at(first.code)))
    assert (played(first), played(second)) == (["3c"], [])
