"""Chats that refuse a message, slow it down, or will not let it be deleted."""

import aiohttp
import pytest

from bot.chat.address import Address
from bot.chat.scene import Scene
from bot.chat.screen import Button, Screen, lines
from bot.delivery.budget import Priority
from bot.delivery.message import Frame
from bot.delivery.transport import MessageGone, PicturesForbidden, Rejected, Unreachable
from bot.platforms.telegram.refusals import refusal_of
from bot.screens import presses
from tests.bot.helpers import pair, through_menu
from tests.fakes.telegram import TOKEN

pytestmark = pytest.mark.usefixtures("plain_tables")


@pytest.fixture
def chat(club):
    return club.telegram


async def test_whoever_asks_where_the_bot_has_no_write_access_is_told_why(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    chat.no_write_access.add(room.chat)
    await ana.send("/help", room)
    await club.wait(2)
    assert "I may not write in the group" in ana.dm.visible[-1].text


async def test_a_speaker_is_told_who_takes_no_voice_notes(club, chat):
    _, room, ana, bia = await pair(club, chat)
    await through_menu(club, ana, room.board, "voice on")
    chat.refuses_voice_notes.add(bia.id)
    await chat.speak(ana, "note")
    assert "Bia did not get that" in ana.dm.visible[-1].text
    await chat.speak(bia, "reply")
    assert ana.dm.visible[-1].voice_note == "reply"
    assert not any("did not get" in message.text for message in bia.dm.visible)


async def test_each_refusal_is_read_as_its_kind():
    for said, with_picture, kind in [
        ("Have no write access to the chat", False, Unreachable),
        ("CHAT_SEND_PLAIN_FORBIDDEN", False, Unreachable),
        ("USER_IS_BLOCKED", False, Unreachable),
        ("Group chat was deactivated", False, Unreachable),
        ("CHAT_SEND_MEDIA_FORBIDDEN", True, PicturesForbidden),
        ("CHAT_SEND_MEDIA_FORBIDDEN", False, Unreachable),
        ("Message to delete not found", False, MessageGone),
        ("Message can't be deleted for everyone", False, Rejected),
        ("Can't parse entities", False, Rejected),
    ]:
        assert type(refusal_of(said, with_picture=with_picture)) is kind, said


@pytest.mark.parametrize("command", ["/help", "/table"])
async def test_in_slow_mode_the_board_is_edited_while_a_new_message_waits(club, chat, command):
    live, room, ana, _ = await pair(club, chat)
    await club.wait(10)
    board, posted = room.board, len(room.messages)
    chat.slow_mode[room.chat] = 300
    await ana.send(command, room)
    before = board.text
    await club.play(live.code, moves=1)
    await club.wait(12)
    assert (board.text != before, len(room.messages)) == (True, posted)
    await club.wait(290)
    assert len(room.messages) == posted + 1
    assert board.deleted == (command == "/table")


@pytest.mark.parametrize("picture", [None, Scene("french", "A hand", ())])
async def test_a_message_too_old_to_delete_is_emptied(club, chat, picture):
    chat.checks_models = bool(picture)
    ana, message = chat.user("Ana"), club.services.delivery.message("telegram")
    screen = Screen(lines("Your cards"), ((Button("Leave", presses.Leave("A")),),), picture)
    frame = Frame(Address("telegram", str(ana.id), private=True), lambda: screen, Priority.TURN)
    for hours in (0, 47, 49):
        club.clock.skip(hours * 3600)
        message.show(frame, anew=True)
        await club.wait(15)
    deleted, old, new = ana.dm.messages
    assert deleted.deleted
    assert (old.deleted, old.text, old.buttons) == (False, "…", [])
    assert not picture or old.picture != new.picture
    assert new.has("Leave")


async def test_the_stand_in_takes_a_web_app_button_in_private_alone(chat):
    markup = '{"inline_keyboard": [[{"text": "Open", "web_app": {"url": "https://127.0.0.1/"}}]]}'
    for room, status in [(chat.user("Ana").dm, 200), (chat.group(), 400)]:
        fields = {"chat_id": str(room.chat), "text": "Hi", "reply_markup": markup}
        url = f"http://{chat.host}/bot{TOKEN}/sendMessage"
        async with aiohttp.request("POST", url, data=fields) as response:
            assert (response.status, len(room.messages)) == (status, status == 200)
    assert chat.violations.pop() == "BUTTON_TYPE_INVALID"
