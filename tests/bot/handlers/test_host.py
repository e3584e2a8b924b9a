"""The host's menu."""

from dataclasses import replace

import pytest

from tests.bot.helpers import boldly, names, outcomes, pair, through_menu
from tests.fakes.secrets import cards_in

pytestmark = pytest.mark.usefixtures("plain_tables")


async def test_the_host_sets_the_pairs_and_the_level(club, chat):
    live, room, ana, bia = await pair(club, chat, "/truco", start=False)
    menu = await through_menu(club, ana, room.board, "Move people", "Bia", "3.")
    await club.choose(ana, room.board, "Hard")
    assert names(live) == ["Ana", None, "Bia", None]
    assert live.table.level == "hard"
    assert "3. 🔵 Bia" in room.board.text

    level, move = f"set|{live.code}|level|easy", f"host-move|{live.code}|{live.table.host}|1"
    for data in (level, move, menu.button("Lock").data, menu.button("voice").data):
        assert "Only the host, Ana" in (await bia.press_data(room.board, data)).text
    await ana.press(room.board, "Start")
    for data in (level, move):
        assert "already started" in (await ana.press_data(menu, data)).text
    assert (names(live), live.table.level) == (["Ana", None, "Bia", None], "hard")


async def test_a_removed_player_is_told_and_cannot_come_back(club):
    live, room, ana, bia = await pair(club, club.telegram, start=False)
    menu = await through_menu(club, ana, room.board, "Remove")
    assert not menu.has("Ana")
    await ana.press(menu, "Bia")
    await club.restart(5)
    assert "removed you" in bia.dm.visible[-1].text
    assert "removed you" in (await bia.press(room.board, "Join")).text
    assert names(await club.live(live.code)) == ["Ana", None]


async def test_removing_an_opponent_gives_the_match_up_however_the_table_plays_on(club):
    live, room, ana, bia = await pair(club, club.discord, "/briscola")
    await club.play(live.code, moves=6)
    await club.next_turn(live)
    card = bia.hand.rows[0][0].data
    await through_menu(club, ana, room.board, "Remove", "Bia")
    assert cards_in(bia.hand) == set()
    assert "no seat" in (await bia.press_data(bia.hand, card)).text
    await club.restart()
    await club.play(live.code)
    await club.wait(20)
    assert await outcomes(club, live) == {"Ana": ("loss", True), "Bia": ("win", True)}
    assert "A loss for Ana: removing a player gives the match up." in room.board.text
    assert "A win for Bia: the other side gave up." in room.board.text


async def test_removing_somebody_who_walked_away_leaves_them_their_loss(club):
    live, room, ana, bia = await pair(club, club.discord)
    await bia.send("/leave")
    await through_menu(club, ana, room.board, "Remove", "Bia")
    assert live.table.conceded is None
    await through_menu(club, ana, room.board, "End table", "Yes")
    assert (await outcomes(club, live))["Bia"] == ("loss", True)


async def test_forged_menu_buttons_change_nothing(club):
    live, room, ana, _ = await pair(club, club.discord, start=False)
    before, host = live.table, live.table.host
    for data in (f"remove|{host}", "remove|x", f"move|{host}|2", "move|999|0", "level|fast"):
        answer = await ana.press_data(room.board, "host-" + data.replace("|", f"|{live.code}|", 1))
        assert "not know that button" in answer.text or "cannot be moved" in answer.text
    assert live.table == before


async def test_somebody_who_lost_their_seat_is_still_named_after_a_restart(club):
    live, room, ana, bia = await pair(club, club.discord)
    await club.play(live.code, moves=2)
    await bia.send("/leave")
    await through_menu(club, ana, room.board, "Remove", "Bia")
    await club.play(live.code, choose=boldly)
    async with club.services.tables.hold(live.code) as over:
        # As when a tournament's entrant withdraws: nobody removed them.
        await club.services.tables.commit(over, replace(over.table, removed=()))
    await club.restart()
    assert "Bia" in club.services.presenter.views.board(await club.live(live.code)).text
