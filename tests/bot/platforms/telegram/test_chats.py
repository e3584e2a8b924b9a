"""Groups, threads, rights and the bot's own profile on Telegram."""

import pytest

from bot.base.words import LANGUAGES, Words
from tests.fakes.telegram import BOT

pytestmark = pytest.mark.usefixtures("plain_tables")


@pytest.fixture
def chat(club):
    return club.telegram


async def test_added_to_a_group_it_says_hello_once(club, chat):
    chat.checks_models = True
    room, gio = chat.group(), chat.user("Giò", language="it")
    room.bot_is_member = False
    await chat.set_status(gio, room, "member")
    await gio.send(f"/start@{BOT['username']} true", room)  # as the link that adds it does
    await club.restart()
    for status in ("kicked", "member"):
        await chat.set_status(gio, room, status)
    (hello,) = room.messages
    assert hello.styles[hello.button("Gioca a Briscola").label] == "primary"


async def test_an_empty_profile_is_filled_in_though_the_first_try_fails(club, chat):
    assert (chat.descriptions, chat.calls["setMyProfilePhoto"]) == ({"": "The operator's own"}, 0)
    chat.descriptions, chat.short_descriptions, chat.profile_photo = {"it": "Il circolo"}, {}, None
    chat.checks_models, chat.fault = True, lambda call: call == "setMyCommands" and "429"
    await club.restart()
    assert (await chat.user("Ana").send("/start")).message.has("Play Truco")
    chat.fault = lambda call: None
    await club.wait(300)
    assert chat.descriptions["it"] == "Il circolo"
    assert chat.descriptions["pt"] == Words("pt-BR")("profile-long")
    assert len(chat.descriptions) == len(chat.short_descriptions) == len(LANGUAGES)
    assert chat.profile_photo


async def test_a_groups_menu_is_short_and_in_the_readers_language(chat):
    assert {"briscola", "chiamata", "classifica", "aiuto"} <= set(chat.group_commands["it"])
    assert len(chat.group_commands["en"]) <= 10
    room, ana = chat.group(), chat.user("Ana")
    chat.other_bot_spoke_last.add(room.chat)
    assert not (await ana.send("/aiuto", room)).message
    assert (await ana.send(f"/aiuto@{BOT['username']}", room)).message.has("Play Truco")


async def test_comments_under_a_channels_post_are_answered_there(club, chat):
    group, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    comments, chat.checks_models = chat.comments(group), True
    own = (await ana.send("/stats", chat.group())).text
    live = await club.table(comments, "/truco", ana, bia, start=False)
    assert (await ana.send("/stats", comments)).text == own
    await chat.command(bia, comments, "/table", **chat.replying(comments.board))
    await club.wait(10)
    assert comments.visible[-1].code == live.code
    assert (group.messages, live.table.elsewhere) == ([], ())


async def test_a_plain_reply_is_answered_in_the_group(chat):
    room, ana = chat.group(), chat.user("Ana")
    hello = (await ana.send("/help", room)).message
    await chat.command(ana, room, "/truco", message_thread_id=hello.id, **chat.replying(hello))
    assert room.board.has("Join")


@pytest.mark.parametrize("known", [True, False], ids=["told", "untold"])
async def test_whoever_asks_where_it_is_muted_is_told_the_cure(club, chat, known):
    room, ana = chat.group(), chat.user("Ana")
    await chat.set_status(ana, room, "muted") if known else chat.muted.add(room.chat)
    await ana.send("/truco", room)
    await club.wait(120)
    assert sum("Ask an admin to let me send" in message.text for message in ana.dm.visible) == 1
    assert len(club.services.tables.in_memory) == (not known)
    await chat.set_status(ana, room, "member")
    if known:
        await ana.send("/truco", room)
    assert room.board.has("Join")


async def test_play_pressed_where_it_is_muted_gives_the_cure_and_no_table(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    hello = (await ana.send("/help", room)).message
    await chat.set_status(ana, room, "muted")
    assert "let me send messages" in (await ana.press(hello, "Play Truco")).text
    assert club.services.tables.in_memory == {}


async def test_a_closed_topic_is_named_and_gets_its_board_when_reopened(club, chat):
    topic, ana = chat.thread(chat.group()), chat.user("Ana")
    chat.closed_topics.add(topic)
    await ana.send("/truco", topic)
    await club.wait(120)
    assert any("topic is closed" in message.text for message in ana.dm.visible)
    await chat.reopen(ana, topic)
    assert topic.board.has("Join")


async def test_blocking_removal_and_their_undoing_are_passed_on(club, chat):
    room, ana, heard = chat.group(), chat.user("Ana"), []
    await ana.send("/start")
    person = await club.services.directory.find("telegram", str(ana.id))
    club.services.connections.signs_of_life.connect(lambda _, id: heard.append(("back", int(id))))
    club.services.connections.removals.connect(lambda _, id: heard.append(("out", int(id))))
    await chat.set_status(ana, ana.dm, "kicked")
    assert not person.reachable
    await chat.set_status(ana, ana.dm, "member")
    assert person.reachable
    for status in ("muted", "member", "kicked"):
        await chat.set_status(ana, room, status)
    assert heard == [("back", ana.id), ("back", room.chat), ("out", room.chat)]
