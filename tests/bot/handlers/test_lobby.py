"""Choosing a side, the options, being let in, and the rematch."""

import pytest

from bot.tables.table import Phase
from tests.bot.helpers import boldly, names, page_after, pair, through_menu
from tests.games import TABLES, command_for

pytestmark = pytest.mark.usefixtures("plain_tables")


async def test_a_lobby_has_seven_buttons_at_most_and_each_player_chooses_a_deck(club):
    for game, size in TABLES:
        ana = club.discord.user("Ana")
        for room in (club.discord.group(), ana.dm):
            await club.table(room, command_for(game, size), ana, start=False)
            assert len(room.board.buttons) <= 7
    lobby = (await club.table(room := club.discord.group(), "/briscola", ana, start=False)).code
    page = await page_after(club, ana, room.board, "Options")
    await ana.press(page, "Name, deck")
    await ana.press(page, "French deck")
    assert (await club.live(lobby)).people[1 + len(TABLES) - 1].preferences.deck == "french"


async def test_two_friends_are_partners_in_two_taps_and_a_full_side_says_so(club, chat):
    room, (ana, bia, eva) = chat.group(), map(chat.user, ("Ana", "Bia", "Eva"))
    await eva.send("/help")
    live = await club.table(room, "/truco", ana, start=False)
    await bia.press(room.board, "Join with Ana")
    assert "side has no room" in (await eva.press(room.board, "Join with Ana")).text
    assert names(live) == ["Ana", "Eva", "Bia", None]
    await bia.press(room.board, "Join against Ana")
    assert names(live) == ["Ana", "Eva", None, "Bia"]


async def test_the_host_draws_the_pairs(club):
    live, room, ana, _ = await pair(club, club.discord, "/truco", start=False)
    menu, partners = await through_menu(club, ana, room.board), set()
    while len(partners) < 2:
        await ana.press(menu, "Draw the pairs")
        partners.add(abs(names(live).index("Ana") - names(live).index("Bia")) == 2)
    assert sorted(filter(None, names(live))) == ["Ana", "Bia"]


async def test_two_who_start_a_quick_match_can_be_partners(club):
    ana, bia = club.telegram.user("Ana"), club.discord.user("Bia")
    for person in (ana, bia):
        await person.send("/quick truco")
    await club.wait(35)
    await ana.press(ana.dm.visible[-1], "as partners")
    await club.wait(5)
    assert names(await club.live(ana.hand.code)) == ["Ana", None, "Bia", None]


async def test_join_in_mid_match_needs_the_hosts_yes(club, chat):
    live, room, ana, bia = await pair(club, chat, "/truco")
    eva, rui = chat.user("Eva"), chat.user("Rui")
    for person in (eva, rui):
        assert "I have asked Ana" in (await person.press(room.board, "Join")).text
    await club.wait(6)
    assert live.table.waiting == ()
    assert "Only the host" in (await bia.press(room.board, "Let Eva in")).text
    await ana.press(ana.hand, "Let Eva in")
    await club.wait(3)
    await ana.press(ana.hand, "Not now")
    assert [live.people[person].name for person in live.table.waiting] == ["Eva"]
    assert "finish this match as it is" in (await rui.press(room.board, "Join")).text


async def test_a_table_speaks_its_hosts_language_until_an_admin_chooses(club, chat):
    room, uncle = chat.group(), chat.user("Bob", admin=True)
    await uncle.send("/help", room)
    await chat.user("Ana", language="pt-BR").send("/truco", room)
    assert room.board.has("Começar")
    await uncle.press_data((await uncle.send("/settings", room)).message, "prefer|chat|language|it")
    await club.wait(10)
    assert any(message.has("Inizia") for message in room.visible)


async def finished(club, chat):
    live, room, ana, bia = await pair(club, chat)
    await club.play(live.code, choose=boldly)
    return room, room.board, ana, bia


async def test_starting_a_rematch_without_the_others_asks_first(club, chat):
    room, old, _, bia = await finished(club, chat)
    await bia.press(old, "Rematch")
    await club.wait(6)
    rematch = await club.live(room.board.code)
    question = await page_after(club, bia, room.board, "Start")
    assert ("Still to say yes: Ana" in question.text, rematch.table.phase) == (True, Phase.LOBBY)
    await bia.press(question, "Start without them")
    assert rematch.table.phase == Phase.PLAYING


async def test_a_rematchs_offer_goes_with_its_maker(club):
    room, old, ana, bia = await finished(club, club.discord)
    await bia.press(old, "Rematch")
    await club.wait(6)
    assert "Bia wants a rematch" in old.text
    await bia.send("/leave", room)
    await club.wait(6)
    assert "wants a rematch" not in old.text + ana.hand.text
    await ana.press(old, "Rematch")
    await club.wait(6)
    assert "Bia" not in room.board.text and room.board.has("Start")


async def test_a_rematch_keeps_its_host_and_whom_they_removed(club):
    live, room, ana, bia = await pair(club, club.discord, "/truco", start=False)
    eva, lobby = club.discord.user("Eva"), room.board
    await eva.press(lobby, "Join")
    await through_menu(club, ana, lobby, "Remove", "Eva")
    await ana.press(lobby, "Start")
    await club.play(live.code, choose=boldly)
    for person in (bia, ana):
        await person.press(lobby, "Rematch")
    await club.wait(6)
    again = (await club.live(room.board.code)).table
    assert (again.host, again.removed) == (live.table.host, live.table.removed)
