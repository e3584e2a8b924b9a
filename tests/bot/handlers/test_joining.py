"""Codes, links, invitations, and seats taken in mid-match."""

import asyncio
from urllib.parse import unquote

import pytest

from bot.tables import seating
from bot.tables.table import Phase
from tests.bot.helpers import boldly, names, page_after, pair, through_menu
from tests.fakes.secrets import cards_in

pytestmark = pytest.mark.usefixtures("plain_tables")


async def test_a_match_by_code_and_by_link_survives_a_kill_and_is_played_again(club):
    room, ana = club.discord.group(), club.discord.user("Ana")
    bia, eva = club.telegram.user("Bia", reachable=False), club.telegram.user("Eva")
    rui, elsewhere = club.discord.user("Rui", reachable=False), club.discord.group()
    watch = club.watch
    live = await club.table(room, "/truco", ana, start=False)
    code = live.code

    invitation = (await ana.press(room.board, "Invite")).message
    link, share = (button.url for button in invitation.buttons)
    assert f"/join {code}" in invitation.text
    assert share.startswith("https://wa.me/?text=")
    assert link in unquote(share)
    await club.telegram.follow(bia, link)
    await eva.send(f"/join {code.lower()}")
    await rui.send(f"/join {code}", elsewhere)
    await club.wait(5)
    for lobby in (room.board, bia.hand, eva.hand, rui.hand):
        assert all(name in lobby.text for name in ("Ana (host)", "Bia", "Eva", "Rui"))

    await ana.press(room.board, "Start")
    await club.play(code, moves=3, choose=boldly)
    await club.restart(5)
    await rui.send("/hand", elsewhere)
    await club.play(code, choose=boldly)
    for message in (room.board, ana.hand, bia.hand, eva.hand, rui.hand):
        assert "win the match" in message.text
    assert watch.leaks == []
    assert elsewhere.visible == []

    for person in (bia, rui, eva, ana):
        await person.press(person.hand_at(code), "Rematch")
    await club.wait(10)
    again = await club.live(room.board.code)
    assert (again.table.phase, names(again)) == (Phase.PLAYING, ["Ana", "Bia", "Eva", "Rui"])
    assert all("Your cards" in person.hand_at(again.code).text for person in (ana, bia, eva, rui))


async def test_a_wrong_full_locked_or_ended_room_says_which(club):
    live, room, ana, _ = await pair(club, club.discord, start=False)
    eva = club.telegram.user("Eva")
    assert "six letters and digits" in (await eva.send("/join <b>")).text
    assert "no table with that code" in (await eva.send("/join AAAAAA")).text
    assert "is full" in (await eva.send(f"/join {live.code}")).text
    menu = await through_menu(club, ana, room.board, "Lock")
    assert "is locked" in (await eva.send(f"/join {live.code}")).text
    assert "Locked" in room.board.text
    await ana.press(menu, "End table")
    await club.until(lambda: menu.has("Yes"))
    await ana.press(menu, "Yes")
    assert "has ended" in (await eva.send(f"/join {live.code}")).text


async def test_wrong_guesses_are_limited_even_when_sent_at_once(club):
    chat = club.discord
    room, eva, rui = chat.group(), chat.user("Eva"), chat.user("Rui")
    live = await club.table(room, "/truco", chat.user("Ana"), start=False)
    for guesser in (eva, rui):
        answers = await asyncio.gather(*(guesser.send(f"/join AAAAA{c}") for c in "ABCDEFGH"))
        assert sum("Too many wrong codes" in answer.text for answer in answers) == 3
    assert "Too many wrong codes" in (await eva.send(f"/join {live.code}")).text
    await rui.press(room.board, "Join")
    await club.wait(600)
    await eva.send(f"/join {live.code}")
    assert names(live) == ["Ana", "Rui", "Eva", None]


async def test_join_alone_takes_a_seat_at_this_chats_table(club, chat):
    room, eva = chat.group(), chat.user("Eva")
    assert "six-character code" in (await eva.send("/join", room)).text
    live = await club.table(room, "/briscola", chat.user("Ana"), start=False)
    await eva.send("/join", room)
    assert names(live) == ["Ana", "Eva", None, None]


async def test_joining_from_another_telegram_group_leads_to_the_private_chat(club):
    chat = club.telegram
    live = await club.table(chat.group(), "/briscola", chat.user("Ana"), start=False)
    eva = chat.user("Eva", reachable=False)
    answer = await eva.send(f"/join {live.code[:3]} {live.code[3:]}", chat.group())
    assert "You have a seat" in answer.text
    await chat.follow(eva, answer.url)
    assert "2. 🔶 Eva" in eva.hand.text


async def let_in(club, friend, live, host):
    assert "I have asked" in (await friend.send(f"/join {live.code}")).text
    await club.until(lambda: host.hand.has("Let "))
    await host.press(host.hand, "Let ")
    await club.wait(3)


async def test_in_mid_match_no_way_in_passes_the_host_by(club, chat):
    live, room, ana, _ = await pair(club, chat, "/truco")
    eva, rui = chat.user("Eva"), club.telegram.user("Rui")
    await eva.press(room.board, "Join")
    await club.until(lambda: ana.hand.has("Not now"))
    assert "can lose rating in this match, but not gain any" in ana.hand.text
    await ana.press(ana.hand, "Not now")
    for place in (eva.dm, chat.group()):
        assert "finish this match as it is" in (await eva.send(f"/join {live.code}", place)).text
    assert "I have asked Ana" in (await rui.send(f"/start join_{live.code}")).text
    assert (live.table.waiting, len(live.table.knocking)) == ((), 1)


async def test_a_rematch_that_has_begun_is_joined_only_with_its_hosts_yes(club):
    live, room, ana, bia = await pair(club, club.discord)
    old = room.board
    await club.play(live.code, choose=boldly)
    await bia.press(old, "Rematch")
    await club.wait(6)
    again = await club.live(room.board.code)
    await club.services.dealer.deal(again, seating.start(again.table))
    assert "I have asked Bia" in (await ana.press(old, "Rematch")).text
    assert again.table.people == (again.table.host,)


async def test_a_friend_sits_down_at_the_next_deal_and_never_sees_two_hands(club):
    watch = club.watch
    live, room, ana, bia = await pair(club, club.discord, "/truco")
    eva, public = club.telegram.user("Eva"), cards_in(room.board)
    for _ in range(2):
        await let_in(club, eva, live, ana)
        assert cards_in(eva.hand) == public
        await eva.send("/leave")
    await let_in(club, eva, live, ana)
    await bia.send("/leave")
    await bia.send(f"/join {live.code}")
    assert names(live) == ["Ana", "Bia", None, None]
    assert "Sitting down at the next deal: Eva" in room.board.text

    while len(live.match.history) == 1:
        await club.play(live.code, moves=1)
        await club.wait(8)
    await club.wait(5)
    assert names(live) == ["Ana", "Bia", "Eva", None]
    assert live.table.seats[2].late
    assert "Your cards" in eva.hand.text
    assert watch.leaks == []


async def test_a_friend_who_waited_out_the_last_deal_is_in_the_rematch(club):
    ana, eva = club.discord.user("Ana"), club.telegram.user("Eva")
    live = await club.table(ana.dm, "/briscola", ana)
    await let_in(club, eva, live, ana)
    await through_menu(club, ana, ana.hand, "End table", "Yes")
    await ana.press(ana.hand, "Rematch")
    await eva.press(eva.hand, "Rematch")
    await club.wait(5)
    again = await club.live(eva.hand.code)
    assert (again.table.phase, names(again)) == (Phase.PLAYING, ["Ana", "Eva"])


async def test_invitations_do_not_flood_a_telegram_group(club):
    room, ana = club.telegram.group(), club.telegram.user("Ana")
    live = await club.table(room, "/briscola", ana, start=False)
    for _ in range(2):
        assert (await page_after(club, ana, room.board, "Invite")).has("WhatsApp")
    assert f"/join {live.code}" in (await ana.press(room.board, "Invite")).text
    await club.wait(10)
    assert len(room.messages) == 3


async def test_limits_on_tables_are_stated(club):
    chat = club.discord
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    for person in (ana, bia):
        for _ in range(10):
            await person.send("/truco", room)
    assert "20 open tables" in (await chat.user("Eva").send("/truco", room)).text
    for command in ("/truco", "/quick truco", f"/join {room.board.code}"):
        assert "at 10 tables" in (await ana.send(command)).text
