"""A clock runs only while its player can see their hand and be heard, and no refusal is final."""

import pytest

from bot.tables.table import Phase
from bot.tables.timing import DAYS, SHUT_OUT_GRACE, STRANDED_AFTER
from storage.errors import StorageError
from tests.bot.helpers import outcomes, pair

pytestmark = pytest.mark.usefixtures("plain_tables")


def answering(answer):
    async def probe():
        return answer

    return probe


async def on_the_board(club):
    """Ana leads, and has never opened the private chat."""
    room, ana = club.telegram.group(), club.telegram.user("Ana", reachable=False)
    bia, club.rng.leader = club.telegram.user("Bia"), 0
    live = await club.table(room, "/briscola", ana, bia)
    await club.until(lambda: live.runs_out_at)
    return live, room, ana, bia


async def across_platforms(club):
    """Ana hosts on Discord and leads; Bia is on Telegram."""
    room, ana, bia = club.discord.group(), club.discord.user("Ana"), club.telegram.user("Bia")
    club.rng.leader = 0
    live = await club.table(room, "/briscola", ana, start=False)
    await bia.send(f"/join {live.code}")
    await ana.press_data(room.board, f"start|{live.code}")
    await club.play(live.code, moves=2)
    while await club.next_turn(live) is not ana:
        await club.play(live.code, moves=1)
    return live, ana, bia


async def test_no_clock_runs_while_presses_cannot_arrive(club):
    live, room, _, bia = await pair(club, club.discord)
    line = club.services.connections.open("discord")
    line.up()
    assert live.runs_out_at == pytest.approx(club.clock.now() + 60, abs=15)
    line.down("the gateway is closed")
    await club.wait(300)
    assert (live.actors, live.runs_out_at) == ((), None)
    assert "cannot reach Ana right now" in room.board.text
    assert "cannot reach Ana right now" in bia.hand.text

    line.up()
    assert live.runs_out_at == club.clock.now() + 60
    await club.wait(59)
    assert live.actors == ()
    assert "cannot reach" not in room.board.text
    await club.wait(2)
    assert live.actors == (None,)


async def test_a_dead_connection_that_nobody_has_noticed_costs_no_turn(club):
    live, *_ = await pair(club, club.telegram)
    club.services.connections.open("telegram", answering(False)).up()
    await club.wait(200)
    assert live.actors == ()
    club.services.connections.open("telegram", answering(True))
    await club.wait(60)
    assert live.actors == (None,)


async def test_a_clock_that_ran_out_while_the_database_failed_starts_again(club, monkeypatch):
    async def refuse(work):
        raise StorageError("the disk is full")

    live, *_ = await pair(club, club.telegram)
    with monkeypatch.context() as patched:
        patched.setattr(club.services.database, "write", refuse)
        await club.wait(62)
    await club.wait(30)
    assert live.actors == ()
    await club.wait(30)
    assert live.actors == (None,)


async def test_a_board_that_was_refused_catches_up_by_itself(club, chat):
    live, room, _, _ = await pair(club, chat, "/briscola")
    room.bot_is_member = False
    await club.play(live.code, moves=1)
    await club.until(lambda: club.display(live).board_lost)
    room.bot_is_member = True
    await club.until(lambda: "Bia to play" in room.board.text, within=10)
    assert not club.display(live).board_lost


async def test_a_refused_board_is_tried_seldom_and_shows_the_result_at_a_sign_of_life(club):
    chat = club.telegram
    live, room, ana, _ = await pair(club, chat, "/briscola")
    room.bot_is_member = False
    await ana.press_data(ana.hand, f"host-end|{live.code}")
    await club.wait(20)
    before = chat.calls.copy()
    await club.wait(3 * 3600)
    assert 0 < (chat.calls - before)["editMessageText"] <= 20
    room.bot_is_member = True
    club.services.connections.open("telegram").sign_of_life(str(room.chat))
    await club.until(lambda: "was ended" in room.board.text, within=3)
    await club.wait(120)
    assert live.code not in club.services.tables.in_memory


async def test_a_board_that_never_comes_back_is_given_up_after_a_day(club):
    live, room, ana, _ = await pair(club, club.telegram, "/briscola")
    room.bot_is_member = False
    await ana.press_data(ana.hand, f"host-end|{live.code}")
    await club.wait(20)
    club.clock.skip(1 * DAYS)
    await club.wait(120)
    assert live.code not in club.services.tables.in_memory
    assert not club.display(live).owes


async def test_any_sign_of_life_brings_the_hand_back(club):
    live, room, _, bia = await pair(club, club.telegram, "/briscola")
    bia.reachable = False
    await club.play(live.code, moves=1)
    await club.until(lambda: "cannot message you" in room.board.text)
    bia.reachable = True
    await bia.send("/start")
    await club.until(lambda: "Your turn" in bia.hand.text, within=4)
    await club.until(lambda: "cannot message you" not in room.board.text)


async def test_blocking_the_bot_stalls_a_table_without_a_board_for_a_few_minutes_only(club):
    live, ana, bia = await across_platforms(club)
    bia.reachable = False
    await club.play(live.code, moves=1)
    while live.asked != 1:
        await club.play(live.code, moves=1)
    moves = len(live.actors)
    await club.wait(SHUT_OUT_GRACE - 10)
    assert len(live.actors) == moves
    assert "cannot reach Bia" in ana.hand.text
    await club.wait(75)
    assert live.actors[moves] is None


async def test_whoever_plays_on_the_board_has_a_clock_only_while_it_is_up(club):
    live, room, ana, bia = await on_the_board(club)
    room.bot_is_member = False  # in silence: nothing is to be edited in her turn
    await club.wait(STRANDED_AFTER + 70)
    assert live.actors == ()
    assert bia.hand.has("Call off")

    room.bot_is_member = True
    await ana.press_data(room.board, f"peek|{live.code}")
    await club.wait(55)
    assert live.actors == ()
    assert "can go on" in (await bia.press_data(bia.hand, f"call-off|{live.code}")).text
    await club.wait(20)
    assert live.actors == (None,)


async def test_whoever_is_waited_for_cannot_call_the_match_off(club):
    live, room, ana, _ = await on_the_board(club)
    board, room.bot_is_member = room.board, False
    await club.wait(STRANDED_AFTER + 70)
    await ana.press_data(board, f"call-off|{live.code}")
    assert live.table.phase == Phase.PLAYING


async def test_a_match_that_has_lost_a_platform_says_so_and_ends_at_no_cost(club):
    live, _, bia = await across_platforms(club)
    await club.restart(without="discord")
    await club.until(lambda: "cannot reach Ana" in bia.hand.text, within=20)
    await bia.press(bia.hand, "Call off")
    assert (await club.live(live.code)).table.phase == Phase.OVER
    assert not any(rated for _, rated in (await outcomes(club, live)).values())


async def test_a_host_who_ends_a_stranded_match_does_not_lose_it(club):
    live, ana, _ = await across_platforms(club)
    while await club.next_turn(live) is ana:
        await club.play(live.code, moves=1)
    await club.restart(without="telegram")
    await ana.press_data(ana.hand, f"host-end|{live.code}")
    assert (await outcomes(club, live))["Ana"] == ("void", False)


async def test_a_jump_of_the_system_clock_expires_nothing(club):
    chat = club.telegram
    resting, *_ = await pair(club, chat, options=["No clock"])
    await club.wait(20 * 60)
    awake, *_ = await pair(club, chat, options=["No clock"])
    assert list(club.services.tables.in_memory) == [awake.code]
    club.clock.set_ahead_by = 31 * DAYS
    await club.live(resting.code)
    await club.wait(40 * 60)
    for live in (awake, resting):
        assert (await club.live(live.code)).table.phase == Phase.PLAYING
