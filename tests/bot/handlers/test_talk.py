"""/say, emoji, muting and voice."""

import pytest

from bot.base.words import Words
from tests.bot.helpers import pair

pytestmark = pytest.mark.usefixtures("plain_tables")


async def mixed_table(club, chat):
    """Ana and Bia in a chat, and Eva as a guest from Telegram."""
    live, room, ana, bia = await pair(club, chat, "/truco", start=False, options=["No clock"])
    eva = club.telegram.user("Eva")
    await eva.send(f"/join {live.code}")
    await ana.press(room.board, "Start")
    await club.wait(20)
    return live, room, ana, bia, eva


async def test_talk_reaches_every_seat_and_the_board_as_text_in_no_new_message(club, chat):
    _, room, ana, bia, eva = await mixed_table(club, chat)
    posted = [len(place.visible) for place in (room, ana.dm, eva.dm)]
    await bia.send("/say @everyone <b>**ha**\n/leave")
    await eva.press(eva.hand, "Talk")
    await club.wait(2)
    await eva.press(eva.hand, "😂")
    await club.wait(12)
    for message in (room.board, ana.hand, bia.hand, eva.hand):
        assert "💬 Bia: @everyone <b>**ha** ∕leave\n💬 Eva: 😂" in message.text
        assert message.mentions == []
    assert [len(place.visible) for place in (room, ana.dm, eva.dm)] == posted


async def test_talk_is_limited_in_length_and_rate_and_can_be_muted(club):
    club.show_pictures(True)  # pictures again: a caption has the least room
    _, room, ana, bia, eva = await mixed_table(club, club.discord)
    assert "after /say" in (await bia.send("/say")).text
    assert "over 140" in (await bia.send("/say " + "a" * 141)).text
    assert "not playing" in (await club.discord.user("Rui").send("/say hi", room)).text
    await eva.press(eva.hand, "Talk")
    await club.wait(2)
    await eva.press(eva.hand, "🔇")
    answers = [await bia.send(f"/say {n}" + "😀" * 139) for n in range(5)]
    assert ["Not so fast" in answer.text for answer in answers] == [False] * 4 + [True]
    await club.wait(10)
    assert "Bia: 3😀" in ana.hand.text
    assert "💬" not in eva.hand.text
    await eva.press(eva.hand, "Unmute")
    await club.wait(2)
    assert "Bia: 3😀" in eva.hand.text
    assert "Ana to play" in eva.hand.text


async def test_somebody_at_two_tables_says_which(club):
    first, room, ana, bia = await pair(club, club.discord)
    thread = club.discord.thread(room)
    await club.table(thread, "/briscola", ana, bia)
    assert "Put the code first" in (await ana.send("/say lost")).text
    await ana.send(f"/say {first.code.lower()} one")
    await ana.send("/say two", thread)
    await club.wait(10)
    said = [[s for s in place.board.text.split("\n") if "💬" in s] for place in (room, thread)]
    assert said == [["💬 Ana: one"], ["💬 Ana: two"]]


async def test_a_shout_is_one_press_and_a_bubble_that_costs_no_message(club, chat):
    club.show_pictures(True)
    live, room, ana, bia, eva = await mixed_table(club, chat)
    await club.services.directory.prefer(live.people[live.table.seated[-1]], muted=True)
    posted = [len(place.messages) for place in (room, ana.dm, bia.dm)]
    await ana.press(ana.hand, "Truco!")
    await club.wait(3)
    assert [p.hand.button("📣").data.split("|")[2] for p in (ana, bia)] == ["raise", "dare"]
    said = Words("en")("says-raise", line=int(ana.hand.button("📣").data[-1]))
    await ana.press(ana.hand, "📣")
    await club.wait(6)
    for message in (room.board, ana.hand, bia.hand):
        assert f"💬 Ana: {said}" in message.text
        assert f"says={said!r}".encode() in message.picture
    assert said.encode() not in eva.hand.picture and not eva.hand.has("📣")
    assert [len(place.messages) for place in (room, ana.dm, bia.dm)] == posted
    answers = [await ana.press(ana.hand, "📣") for _ in range(4)]
    assert ["Not so fast" in answer.text for answer in answers] == [False] * 3 + [True]
    assert (await bia.press_data(bia.hand, f"shout|{live.code}|nothing|0")).text
