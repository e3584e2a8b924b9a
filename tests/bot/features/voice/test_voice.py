"""Voice channels and voice notes."""

import pytest

from tests.bot.handlers.test_talk import mixed_table
from tests.bot.helpers import pair, through_menu

pytestmark = pytest.mark.usefixtures("plain_tables")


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
