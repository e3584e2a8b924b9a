"""/say, emoji, muting and voice."""

import pytest

from tests.bot.helpers import pair, through_menu

pytestmark = pytest.mark.usefixtures("plain_tables")


async def mixed_table(club, chat):
    """Ana and Bia in a chat, and Eva as a guest from Telegram."""
    live, room, ana, bia = await pair(club, chat, "/truco", start=False, options=["Clock"] * 3)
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
    assert "Your cards" in eva.hand.text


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


async def test_a_voice_channel_lasts_through_a_rematch_and_is_then_removed(club):
    live, room, ana, bia = await pair(club, club.discord)
    await through_menu(club, ana, room.board, "voice on")
    (channel,) = club.discord.voice_channels.values()
    url = f"https://discord.com/channels/{room.chat}/{channel['id']}"
    assert (room.board.button("Voice").url, bia.hand.button("Voice").url) == (url, url)
    await through_menu(club, ana, room.board, "End table", "Yes")
    await bia.press(bia.hand, "Rematch")
    await club.wait(200)
    assert room.board.code != live.code
    assert room.board.button("Voice").url == url
    assert len(club.discord.voice_channels) == 1
    await bia.send("/leave")
    await club.wait(125)
    assert club.discord.voice_channels == {}


@pytest.mark.parametrize("moment", ["as it is made", "as the table ends"])
async def test_no_crash_leaves_a_voice_channel_behind(club, moment):
    chat = club.discord
    _, room, ana, _ = await pair(club, chat)
    if moment == "as it is made":
        chat.fault = lambda call: "lost answer" if call == "create_channel" else None
        await through_menu(club, ana, room.board, "voice on")
    else:
        await through_menu(club, ana, room.board, "voice on", "End table", "Yes")
    assert chat.voice_channels
    await club.restart(5)
    await club.wait(125)
    assert chat.voice_channels == {}


async def test_a_missing_permission_for_voice_is_named(club):
    live, room, ana, _ = await pair(club, club.discord)
    club.discord.may_manage_channels = False
    menu = await through_menu(club, ana, room.board)
    assert "Manage Channels" in (await ana.press(menu, "voice on")).text
    assert not live.table.voice
    club.discord.may_manage_channels = True
    for label, channels in [("voice on", 1), ("voice off", 0)]:
        await ana.press(menu, label)
        await club.wait(2)
        assert len(club.discord.voice_channels) == channels


async def test_voice_notes_reach_the_other_telegram_players_while_voice_is_on(club):
    chat = club.telegram
    chat.checks_models = True
    _, room, ana, bia, eva = await mixed_table(club, chat)
    assert "Voice is off" in (await chat.speak(bia, "early")).text
    await through_menu(club, ana, room.board, "voice on")
    await chat.speak(bia, "first")
    await eva.press(eva.hand, "Talk")
    await club.wait(2)
    await eva.press(eva.hand, "🔇")
    answers = [await chat.speak(bia, note) for note in ("2", "3", "4", "5")]
    assert "Not so fast" in answers[-1].text
    heard = {p.name: [m.voice_note for m in p.dm.visible if m.voice_note] for p in (ana, bia, eva)}
    assert heard == {"Ana": ["first", "2", "3", "4"], "Bia": [], "Eva": ["first"]}
    assert "Bia" in next(m for m in eva.dm.visible if m.voice_note).text
    assert not any(message.voice_note for message in room.messages)
