"""Discord's quotas that last hours, and what the application has that is not the bot's."""

import pytest

from tests.bot.helpers import pair, through_menu
from tests.fakes.discord_application import SUITS

pytestmark = pytest.mark.usefixtures("plain_tables")


async def test_voice_channels_are_made_while_quota_is_left_and_then_the_wait_is_named(club):
    chat = club.discord
    chat.quotas["create_channel"] = (3, 5 * 3600)
    _, room, ana, _ = await pair(club, chat, start=False)
    menu = await through_menu(club, ana, room.board)
    for _ in range(3):
        await ana.press(menu, "voice on")
        await club.wait(2)
        assert len(chat.voice_channels) == 1
        await ana.press(menu, "voice off")
        await club.wait(2)
    await club.wait(600)  # the bot's own limit would come first
    assert "Try again in 5 h" in (await ana.press(menu, "voice on")).text
    assert chat.calls["create_channel"] == 3

    _, elsewhere, host, _ = await pair(club, chat)
    await through_menu(club, host, elsewhere.board, "voice on")
    assert len(chat.voice_channels) == 1


@pytest.mark.parametrize(("quota", "at_first"), [((50, 3600), 4), ((3, 3600), 3), ((1, 20), 1)])
async def test_emojis_are_uploaded_as_far_as_the_quota_goes(club, quota, at_first):
    chat = club.discord
    chat.emojis.clear()
    chat.quotas["create_emoji"] = quota
    await club.restart()
    await club.wait(0)
    assert len(chat.emojis) == at_first
    await club.wait(3602)
    assert (set(chat.emojis), chat.calls["create_emoji"]) == (set(SUITS), 4)


async def test_an_entry_point_command_is_kept_and_is_no_reason_to_register_again(club):
    chat = club.discord
    chat.switch_on_activities()
    launch = dict(chat.entry_point)
    del chat.commands["registered"]["help"]
    for _ in range(2):
        await club.restart()
        await club.wait(0)
        assert chat.calls["register"] == 2
    assert "help" in chat.commands["registered"]
    assert launch.items() <= chat.entry_point.items()
