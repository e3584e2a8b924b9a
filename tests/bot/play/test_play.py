"""Presses that come twice, late, from the wrong person, or across a crash."""

import asyncio
import logging
import re

import pytest

from engine.record import read_deal
from tests.engine.test_briscola import DRAWN
from tests.fakes.secrets import cards_in

TRUCO = ("3c 6s Kh", "3d 6d Kd", "Qd 4h 5s", "4c 5d 4s")


async def two_at_truco(club, chat, command="/truco 2", **details):
    room, ana, bia = chat.group(), chat.user("Ana", **details), chat.user("Bia")
    club.stack(*TRUCO[: 2 if command.endswith("2") else 4], turned="Ac")
    live = await club.table(room, command, ana, bia)
    await club.wait(3)
    return live, room, ana, bia


async def test_a_card_pressed_twice_is_played_once(club, chat):
    live, _, ana, bia = await two_at_truco(club, chat)
    hand = ana.hand
    king, six = hand.button("K♥").data, hand.button("6♠").data
    answers = await asyncio.gather(ana.press_data(hand, king), ana.press_data(hand, king))
    assert sorted("already made" in answer.text + answer.toast for answer in answers) == [
        False,
        True,
    ]
    assert all(answer.private for answer in answers)

    await bia.press(bia.hand, "6♦")
    assert live.asked == 0
    assert "already made this move: K♥" in (await ana.press_data(hand, six)).text
    assert live.match.history[0].actions == ((0, "Kh"), (1, "6d"))


async def test_truco_pressed_three_times_is_still_truco(club, chat):
    live, _, ana, bia = await two_at_truco(club, chat)
    hand, truco = ana.hand, ana.hand.button("Truco!").data
    await ana.press_data(hand, truco)
    await ana.press_data(hand, truco)
    await club.wait(2)
    assert [b.label for b in bia.hand.rows[0]] == ["✅ Accept", "🏃 Run", "Seis!"]
    await bia.press(bia.hand, "Seis!")
    again = await ana.press_data(hand, truco)
    assert "already made this move: Truco!" in again.text + again.toast
    assert live.match.view(None).asked == 6


async def test_a_card_shown_before_its_turn_works_when_the_turn_has_come(club, chat):
    live, _, ana, bia = await two_at_truco(club, chat)
    early = bia.hand.button("K♦").data
    await ana.press(ana.hand, "6♠")
    assert not (await bia.press_data(bia.hand, early)).text
    assert live.match.view(None).tricks[0].taker == 1


async def test_six_people_press_join_at_once_for_three_seats(club, chat):
    room = chat.group()
    live = await club.table(room, "/truco", chat.user("Host"), start=False)
    crowd, lobby = [chat.user(f"P{n}") for n in range(6)], room.board
    for person in crowd:
        await person.send("/help")
    answers = await asyncio.gather(*(person.press(lobby, "Join") for person in crowd))
    assert sum("is full" in answer.text for answer in answers) == 3
    assert len(set(live.table.seated)) == 4


async def test_a_bystander_or_the_wrong_player_changes_nothing(club, chat):
    live, room, ana, bia = await two_at_truco(club, chat)
    eva, before = chat.user("Eva"), (live.table, live.match)
    anas_card = ana.hand.rows[0][0].data
    refused = {
        "no seat": await eva.press_data(room.board, anas_card),
        "no seat at": await eva.press(room.board, "My hand"),
        "waiting for Ana": await bia.press(bia.hand, "K♦"),
        "already started": await bia.press_data(room.board, f"start|{live.code}"),
        "do not hold": await ana.press_data(ana.hand, anas_card.replace("3c", "3d")),
    }
    for reason, answer in refused.items():
        assert reason in answer.text
        assert answer.private
    assert (live.table, live.match) == before


@pytest.mark.parametrize("data", ["", "m", "m|A|1|2|3", "nope|1", "m|NOSUCH|1.0|3c", "é|\x00"])
async def test_a_forged_button_gets_a_clear_refusal(club, chat, data):
    _, room, ana, _ = await two_at_truco(club, chat)
    answer = await ana.press_data(room.board, data)
    assert "not know that button" in answer.text or "no table with that code" in answer.text


async def test_with_dms_closed_a_whole_match_is_played_from_my_hand(club):
    live, room, ana, _ = await two_at_truco(club, club.discord, reachable=False)
    await club.wait(15)
    assert "Ana: I cannot message you. Press My hand" in room.board.text
    assert room.visible[-1].mentions == [ana.id]
    hand = (await ana.press(room.board, "My hand")).message
    assert hand.only_for is ana
    await club.play(live.code, moves=3)
    await club.restart()
    await ana.press_data(hand, hand.rows[0][0].data)  # any press brings the message back to life
    await club.play(live.code)
    assert hand.has("Rematch")
    assert club.discord.calls["open_dm"] <= 3


async def test_dms_that_close_in_mid_hand(club, chat):
    live, room, ana, bia = await two_at_truco(club, chat)
    await ana.press(ana.hand, "K♥")
    await club.restart()  # or Discord would let the pressed message be edited for a while
    ana.reachable = False
    await bia.press(bia.hand, "6♦")
    await club.wait(6)
    assert "Ana: I cannot message you" in room.board.text
    answer = await ana.press(room.board, "My hand")
    if answer.url:
        await chat.follow(ana, answer.url)
    await club.play(live.code)
    assert ana.hand.has("Rematch")


async def test_on_telegram_one_tap_on_join_opens_the_private_chat(club):
    chat = club.telegram
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia", reachable=False)
    await ana.send("/start")
    await club.table(room, "/briscola@carteado_bot", ana, start=False)
    await chat.follow(bia, (await bia.press(room.board, "Join")).url)
    assert not (await ana.press(room.board, "Start")).url
    await club.wait(5)
    assert [button.data[:2] for button in bia.hand.rows[0]] == ["m|"] * 3
    assert len(bia.dm.visible) == 1


async def test_a_crash_loses_no_card_no_turn_no_button_and_no_time(club, chat):
    live, room, ana, bia = await two_at_truco(club, chat)
    other = chat.thread(room)
    lobby = await club.table(other, "/briscola", bia, start=False)
    await ana.press(ana.hand, "K♥")
    await club.wait(50)
    hand = bia.hand_at(live.code)
    old_button = hand.button("6♦").data

    await club.restart(down_for=3600)
    await club.wait(50)
    assert (await club.live(live.code)).match == live.match
    assert not (await bia.press_data(hand, old_button)).text
    await ana.press(other.board, "Join")
    await club.wait(6)
    assert len((await club.live(lobby.code)).table.seated) == 2
    assert room.visible == [room.board]
    assert [m for m in bia.dm.visible if m.code == live.code] == [hand]


async def test_a_command_delivered_twice_opens_one_table(club):
    chat = club.telegram
    room, ana = chat.group(), chat.user("Ana")
    update = chat.typed(ana, room, "/truco")
    await chat.deliver(update)
    await club.wait(2)
    await club.restart()
    await chat.deliver(update)
    await club.wait(10)
    assert len(room.messages) == 1


async def test_sixty_all_is_a_draw_on_every_screen(club, chat):
    deal, actions = read_deal(DRAWN["hands"][0]), DRAWN["hands"][0]["actions"]
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    club.stack(*map(" ".join, deal.dealt), " ".join([deal.turned, *deal.stock]))
    live = await club.table(room, "/briscola", ana, bia)
    cards = iter(card for _, card in actions)

    def recorded(hand):
        card = next(cards)
        return next(button for button in hand.buttons if button.data.endswith(card))

    await club.play(live.code, choose=recorded)
    for message in (room.board, ana.hand, bia.hand):
        assert "The match is a draw (60–60)" in message.text
        assert b"The match is a draw" in message.picture
    assert (await ana.send("/leaderboard", room)).text.count("0 wins") == 2


@pytest.mark.parametrize(
    ("command", "options"), [("/truco", ["Paulista"]), ("/briscola 4", []), ("/briscola 5", [])]
)
async def test_nothing_holds_a_card_that_its_reader_may_not_see(
    club, chat, caplog, command, options
):
    caplog.set_level(logging.DEBUG, "bot")
    watch, room = club.watch, chat.group()
    ana, bia = chat.user("Ana"), chat.user("Bia")
    live = await club.table(room, command, ana, bia, options=options)
    await ana.press(room.board, "My hand")
    await bia.send("/hand", room)
    await club.play(live.code, moves=24)
    assert watch.checked > 40
    assert cards_in(ana.hand)
    assert watch.leaks == []
    assert not re.search(r"\b[A2-7JQK][dhsc]\b", caplog.text)


async def test_a_silent_player_gets_one_reminder_and_then_a_computer_moves(club, chat):
    live, room, ana, _ = await two_at_truco(club, chat)
    await club.wait(10)
    assert len(ana.dm.messages) == 1
    await club.wait(29)
    assert [m.text for m in ana.dm.messages[1:]] == [f"⏰ Your turn at Truco · {live.code}."]
    assert live.actors == ()
    await club.wait(27)
    assert live.actors == (None,)
    assert "Time ran out for Ana" in room.board.text
    assert ana.dm.visible == [ana.hand]


async def test_the_last_hands_result_stays_in_view(club, chat):
    live, room, ana, bia = await two_at_truco(club, chat)
    await ana.press(ana.hand, "Truco!")
    await club.wait(2)
    await bia.press(bia.hand, "Run")
    await club.wait(4.5)
    assert len(live.match.history) == 1
    assert "You take the hand · Bia ran: 1 point to you" in ana.hand.text
    await club.wait(6)
    assert "Last hand: Ana takes the hand · Bia ran: 1 point to Ana" in room.board.text
    assert "Last hand: You take the hand · Bia ran: 1 point" in ana.hand.text
    assert "Last hand: Ana takes the hand · You ran: 1 point" in bia.hand.text


@pytest.mark.parametrize(("pace", "pause"), [("Normal", 1.5), ("Fast", 0.7), ("Relaxed", 2.5)])
async def test_computers_wait_as_long_as_the_pace_says(club, chat, pace, pause):
    ana = chat.user("Ana")
    club.stack("2h 4h 5h", "6h 7h Jh", turned="7c")
    live = await club.table(ana.dm, "/briscola", ana, options=[pace])
    await ana.press(ana.hand, "2 di coppe")  # and 0.2 s go by
    await club.wait(pause - 0.3)
    assert len(live.actors) == 1
    await club.wait(0.2)
    assert len(live.actors) == 2


@pytest.mark.parametrize("name", ["@everyone", "<b>", "[x](y)", "**a_b**", "<@42>", "a.com/x"])
async def test_a_name_stays_text(club, chat, name):
    room = chat.group()
    await club.table(room, "/truco", chat.user(name))
    assert name in room.board.text
    assert room.board.mentions == []
    if chat.name == "discord":
        assert f" {name}" not in room.board.raw
    elif name in ("@everyone", "a.com/x"):
        assert f"<code>{name}" in room.board.raw
