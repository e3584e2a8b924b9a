"""No absent player, lost message or second table stops a match, in any game."""

import pytest

from bot.tables.table import Phase
from bot.tables.timing import Timing
from tests.bot.helpers import (
    boldly,
    games_in_turn,
    outcomes,
    page_after,
    pair,
    through_menu,
)

pytestmark = pytest.mark.usefixtures("plain_tables")

DAY = 86400


async def press_move(club, live, action):
    person = await club.next_turn(live)
    hand = person.hand_at(live.code)
    await person.press_data(hand, next(b.data for b in hand.buttons if b.data.endswith(action)))


async def to_a_raise(club, live):
    await press_move(club, live, "raise")


async def to_the_trump(club, live):
    await press_move(club, live, "call:2")
    await press_move(club, live, "pass")


async def to_a_chiamata_card(club, live):
    await to_the_trump(club, live)
    await press_move(club, live, "trump:d")


async def to_eleven(club, live):
    """Ana wins 9 and then 1 and 1, since Bia runs each time."""
    for calls in (4, 1, 1):
        if (await club.next_turn(live)).name == ("Ana" if calls == 4 else "Bia"):
            await club.play(live.code, moves=1)
        for action in ["raise"] * calls:
            await press_move(club, live, action)
        if calls == 4:  # Bia, Ana, Bia, Ana
            assert live.asked == 1
        await press_move(club, live, "run")
    await club.next_turn(live)
    assert live.match.view(None).eleven_open


PHASES = {
    "truco card": ("/truco 2", None, "discord"),
    "truco raise": ("/truco 2", to_a_raise, "telegram"),
    "truco eleven": ("/truco 2", to_eleven, "discord"),
    "briscola card": ("/briscola", None, "telegram"),
    "chiamata auction": ("/briscola 5", None, "discord"),
    "chiamata trump": ("/briscola 5", to_the_trump, "telegram"),
    "chiamata card": ("/briscola 5", to_a_chiamata_card, "discord"),
}


@pytest.mark.parametrize(
    ("command", "reach", "chat"), PHASES.values(), ids=PHASES, indirect=["chat"]
)
async def test_a_silent_player_is_reminded_then_replaced_and_can_come_back(
    club, chat, command, reach
):
    options = ["Paulista"] * (reach is to_eleven)
    live, room, _, _ = await pair(club, chat, command, options=options)
    if reach:
        await reach(club, live)
    silent, seat, step = await club.next_turn(live), live.asked, len(live.actors)
    await club.wait(20)
    assert silent.dm.visible[-1].text.startswith("⏰")
    assert len(live.actors) == step
    await club.until(lambda: len(live.actors) > step, within=45)
    assert live.actors[step] is None

    while not live.table.seats[seat].away:
        if await club.next_turn(live) is silent:
            await club.wait(61)
        else:
            await club.play(
                live.code,
                moves=1,
                choose=lambda hand: hand.rows[0][-1 if hand.has("Accept") else 0],
            )
    await club.until(lambda: f"A computer is playing for {silent.name}" in room.board.text)
    await silent.press(room.board, "Take my seat back")
    assert live.table.played_by_person(seat)


@games_in_turn
async def test_with_no_clock_a_move_a_day_later_is_accepted(club, chat, command):
    live, _, ana, _ = await pair(club, chat, command, options=["No clock"])
    await club.wait(20 * 60)
    assert club.services.tables.in_memory == {}
    club.clock.skip(DAY)
    assert not (await ana.press_data(ana.hand, ana.hand.rows[0][0].data)).text
    assert (await club.live(live.code)).actors[0] == live.table.host


@games_in_turn
@pytest.mark.parametrize(
    "timing", [Timing(double_tap=0, idle_lobby=900, lobby_warning=300)], ids=[""]
)
async def test_a_lobby_expires_the_role_passes_and_computers_stop(club, chat, command):
    abandoned, room, ana, bia = await pair(club, chat, command, start=False)
    await ana.press(room.board, "Leave")
    await club.until(lambda: "Bia (host)" in room.board.text)
    await club.wait(15 * 60 + 15)
    assert "idle for too long" in room.board.text
    assert (abandoned.table.ending, room.board.buttons) == ("expired", [])

    live = await club.table(room, command, ana, bia, start=False)
    assert "Only the host, Ana" in (await bia.press(room.board, "Start")).text
    await club.wait(3 * 60)
    await bia.press(room.board, "Start")
    assert (live.table.phase, live.people[live.table.host].name) == (Phase.PLAYING, "Bia")
    await bia.send("/leave")
    assert live.people[live.table.host].name == "Ana"
    await ana.send("/leave")
    step = live.step
    await club.wait(3600)
    assert (await club.live(live.code)).step == step
    assert "Paused" in room.board.text


@games_in_turn
async def test_the_host_or_an_admin_ends_a_table_and_a_bystander_cannot(club, chat, command):
    live, room, ana, bia = await pair(club, chat, command)
    admin, end = chat.user("Admin", admin=True), f"host-end|{live.code}"
    for person in (bia, chat.user("Eva")):
        assert "Only the host, Ana" in (await person.press(room.board, "Host")).text
        assert "Only the host, Ana" in (await person.press_data(room.board, end)).text
    own_chat = (await club.table(chat.group(), command, admin, start=False)).table.home
    foreign = next(r for r in chat.rooms if str(r.chat) == own_chat.chat).board
    assert "Only the host, Ana" in (await admin.press_data(foreign, end)).text
    await admin.press(await page_after(club, admin, room.board, "Host"), "Yes")
    await club.until(lambda: "was ended" in room.board.text and "was ended" in bia.hand.text)
    assert not any(rated for _, rated in (await outcomes(club, live)).values())

    live = await club.table(room, command, ana, bia)
    await club.play(live.code, moves=2)
    await through_menu(club, ana, room.board, "End table", "Yes")
    assert (await outcomes(club, live))["Ana"] == ("loss", True)


@games_in_turn
async def test_play_outlives_its_board_and_its_chat(club, chat, command):
    live, room, ana, bia = await pair(club, chat, command)
    old = room.board
    old.deleted = True
    await club.play(live.code, moves=1)
    await club.wait(12)
    assert room.board is not old
    room.bot_is_member = False
    await club.play(live.code, moves=2)
    await club.wait(12)
    assert club.display(live).board_lost
    await club.play(live.code, moves=2)
    await through_menu(club, ana, ana.hand, "End table", "Yes")

    await bia.press(bia.hand, "Rematch")
    await club.until(lambda: "kept for Ana" in bia.hand.text)


@games_in_turn
async def test_two_topics_and_one_person_at_both_never_cross(club, chat, command):
    first, room, ana, bia = await pair(club, chat, command)
    topic, eva = chat.thread(room), chat.user("Eva")
    club.rng.leader = 0
    second = await club.table(topic, command, ana, eva)
    await club.play(second.code, moves=2)
    assert first.actors == ()
    assert {m.code for m in ana.dm.visible} - {None} == {first.code, second.code}
    assert (bia.hand.code, eva.hand.code) == (room.board.code, topic.board.code)
    assert room.board.code != topic.board.code
    await ana.send("/leave", topic)
    assert (first.table.seats[0].away, second.table.seats[0].away) == (False, True)


@games_in_turn
async def test_a_whole_match_posts_one_message_in_the_group(club, chat, command):
    room, ana = chat.group(), chat.user("Ana")
    live = await club.table(room, command, ana)
    await club.play(live.code, moves=2, choose=boldly)
    await club.restart(5)
    await club.play(live.code, choose=boldly)
    assert room.board.has("Rematch")
    assert [m for m in room.messages if m.only_for is None] == [room.board]
    assert ana.dm.messages == [ana.hand]
