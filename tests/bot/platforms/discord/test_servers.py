"""Being added to a server, losing rights there, and being removed."""

import pytest

from bot.base.words import Words
from tests.bot.helpers import pair

pytestmark = pytest.mark.usefixtures("plain_tables")


@pytest.fixture(autouse=True)
async def ready(club):
    """discord.py holds servers' events back for a moment after a login."""
    await club.platforms["discord"].client.wait_until_ready()


async def test_it_says_hello_once_where_it_may_write(club):
    chat = club.discord
    system = chat.group()
    system.bot_is_member, other = False, chat.channel(system)
    await chat.add_to(system)
    [hello] = other.visible
    await chat.user("Ana").press(hello, "Play Briscola")
    await club.wait(3)
    assert other.board.has("Join")

    await club.restart()
    await club.platforms["discord"].client.wait_until_ready()
    await chat.remove_from(system)
    system.bot_is_member = other.bot_is_member = True
    await chat.add_to(system)
    assert (system.messages, len(other.messages)) == ([], 2)


async def test_it_keeps_quiet_where_it_may_write_nowhere(club):
    room = club.discord.group()
    room.bot_is_member = False
    await club.discord.add_to(room)
    assert club.discord.calls["post"] == 0


@pytest.mark.parametrize(
    ("community", "hello", "spoken"), [(None, "en", "pt-BR"), ("it", "it", "it")]
)
async def test_only_a_communitys_language_counts(club, community, hello, spoken):
    chat = club.discord
    room, chat.guild_locale = chat.group(), community
    await chat.add_to(room)
    assert Words(hello)("welcome-group") in room.visible[0].text
    await chat.user("Ana", language="pt-br").send("/truco", room)
    await club.restart()
    assert (await club.live(room.board.code)).chat.words.language == spoken


async def test_a_board_catches_up_as_soon_as_the_bot_may_write_again(club):
    chat = club.discord
    live, room, *_ = await pair(club, chat, "/briscola")
    await chat.add_to(room)
    await chat.allow(room, False)
    board, before = room.board, room.board.text
    await club.play(live.code, moves=1)
    await club.wait(44)  # the next try by itself is now over 20 s away
    assert board.text == before
    await chat.allow(room, True)
    assert room.board.text != before


async def test_removal_from_a_server_is_reported_and_an_outage_of_it_is_not(club):
    chat, removals = club.discord, []
    club.services.connections.removals.connect(lambda *where: removals.append(where))
    gone, out = chat.group(), chat.group()
    for room in (gone, out):
        await chat.add_to(room)
    await chat.dispatch("GUILD_DELETE", {"id": str(out.chat), "unavailable": True})
    await chat.remove_from(gone)
    assert removals == [("discord", str(gone.chat))]
