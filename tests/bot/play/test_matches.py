"""Whole matches, as people play them, inside each platform's limits."""

import pytest

from engine.record import replay, to_record


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("/truco", ()),
        ("/truco 2", ("Paulista",)),
        ("/briscola", ()),
        ("/briscola 4", ("Best of 3",)),
        ("/briscola 5", ("Fast",)),
    ],
)
async def test_two_people_play_a_match_and_reach_the_leaderboard(club, chat, command, options):
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    live = await club.table(room, command, ana, bia, options=options)
    board = room.board
    await club.play(live.code)

    assert replay(to_record(live.match)).over
    for message in (board, ana.hand, bia.hand):
        assert "🏁" in message.text
        assert message.has("Rematch")
    assert room.visible == [board]
    assert len(ana.dm.messages) == len(bia.dm.messages) == 1
    standings = await ana.send("/leaderboard", room)
    assert not standings.private
    assert "Ana" in standings.text
    assert "Bia" in standings.text


@pytest.mark.parametrize("command", ["/truco", "/briscola"])
async def test_a_match_in_a_private_chat_needs_one_message(club, chat, command):
    ana = chat.user("Ana")
    live = await club.table(ana.dm, command, ana)
    await club.play(live.code)
    assert [m.has("Rematch") for m in ana.dm.visible] == [True]


async def test_a_rematch_starts_once_everyone_has_asked_for_it(club, chat):
    room, ana, bia, eva = chat.group(), chat.user("Ana"), chat.user("Bia"), chat.user("Eva")
    first = await club.table(room, "/truco 2", ana, bia, options=["Fast"])
    await club.play(
        first.code, choose=lambda hand: hand.button("!") if hand.has("!") else hand.rows[0][0]
    )
    old_board, old_hand = room.board, ana.hand

    assert "Only this match's players" in (await eva.press(old_board, "Rematch")).text
    await bia.press(old_board, "Rematch")
    await bia.press(old_board, "Rematch")
    await club.wait(10)
    assert "Bia wants a rematch" in old_hand.text
    assert "kept for Ana" in room.board.text
    assert "full" in (await eva.press(room.board, "Join")).text

    await ana.press(old_hand, "Rematch")
    await club.wait(5)
    second = await club.live(room.board.code)
    assert (second.table.seated, second.table.pace) == (first.table.seated, "fast")
    assert ana.hand.code == second.code != first.code
    assert "🏁" in old_board.text
    assert len(room.visible) == 2
