"""Nothing that a player does gives time back, and every screen gives the time that is left."""

from dataclasses import replace

import pytest

from bot.tables.table import Phase
from bot.tables.timing import DAYS, HOURS, MINUTES, SHUT_OUT_GRACE, STRANDED_AFTER
from tests.bot.features.helpers import propose
from tests.bot.features.slow_games.test_slow_game import A_DAY, NO_CLOCK
from tests.bot.features.tournaments.helpers import Cup, note_of
from tests.bot.helpers import pair
from tests.bot.play.test_outages import across_platforms, on_the_board
from tests.bot.play.test_scenarios import press_move

pytestmark = pytest.mark.usefixtures("plain_tables")


def left(club, live):
    return live.deadline.left(club.clock.now())


async def come_and_go(club, person):
    await person.send("/leave")
    await person.send("/resume")


async def ask_for_the_hand(club, person):
    await person.send("/hand")


async def block_and_unblock(club, person):
    await club.telegram.set_status(person, person.dm, "kicked")
    await club.telegram.set_status(person, person.dm, "member")
    await person.send("/hand")


@pytest.mark.parametrize("act", [come_and_go, ask_for_the_hand, block_and_unblock])
@pytest.mark.parametrize("options", [[], A_DAY, NO_CLOCK], ids=["a minute", "a day", "none"])
async def test_no_act_of_the_asked_player_moves_the_deadline(club, act, options):
    club.timing = type(club.timing)(double_tap=0, computer={"normal": 10})
    await club.restart()
    live, _, ana, _ = await pair(club, club.telegram, options=options)
    await club.wait(10)
    ends = club.clock.now() + left(club, live)
    for _ in range(2):
        await act(club, ana)
        await club.wait(3)
    assert live.actors == ()
    assert club.clock.now() + left(club, live) == pytest.approx(ends)


async def test_coming_and_going_neither_stalls_a_turn_nor_wipes_out_a_missed_one(club):
    club.timing = type(club.timing)(double_tap=0, computer={"normal": 10})
    await club.restart()
    live, _, ana, _ = await pair(club, club.telegram)
    await club.wait(45)
    await come_and_go(club, ana)
    await club.until(lambda: live.actors == (None,), within=15)
    await come_and_go(club, ana)
    assert (live.table.seats[0].missed, live.table.seats[0].away) == (1, False)


async def test_a_pause_shows_what_is_left_of_it_and_keeps_what_the_turn_had_used(club):
    live, _, ana, bia = await pair(club, club.telegram)
    await propose(club, ana, "Pause")
    had = left(club, live)
    await bia.press(bia.hand, "Agreed")
    await club.wait(10 * MINUTES)
    await ana.send("/hand")
    await club.wait(2)
    assert "⏱ 5 m" in ana.hand.text
    await club.restart()
    live = await club.live(live.code)
    await club.until(lambda: not live.table.pause, within=900)
    assert had < 45 and left(club, live) == pytest.approx(had, abs=2)


async def test_a_clock_changed_and_changed_back_gives_no_time(club):
    live, _, ana, bia = await pair(club, club.telegram)
    await club.wait(30)
    had = left(club, live)
    for seconds in (180, 0, 60):
        for person in (ana, bia):
            await person.press_data(person.hand, f"propose|{live.code}|clock|{seconds}")
        assert live.table.clock == seconds
    assert 0 < left(club, live) <= had


async def test_a_restart_neither_refills_a_clock_nor_runs_it_down(club, chat):
    live, *_ = await pair(club, chat, options=["3 min"])
    await club.wait(100)
    had = left(club, live)
    await club.restart(down_for=2 * HOURS)
    live = await club.live(live.code)
    assert had <= left(club, live) <= had + 10 < 100
    await club.until(lambda: live.actors == (None,), within=110)


async def test_a_closed_private_chat_is_waited_for_once_a_match(club):
    live, _, bia = await across_platforms(club)
    for limit in (SHUT_OUT_GRACE + 70, 70):
        while await club.next_turn(live) is bia:
            await club.play(live.code, moves=1)
        bia.reachable = False
        while live.asked != 1:
            await club.play(live.code, moves=1)
        moves = len(live.actors)
        await club.wait(limit)
        assert live.actors[moves] is None
        bia.reachable = True
        await club.restart()
        await bia.send("/resume")
        live = await club.live(live.code)
        while await club.next_turn(live) is not bia:
            await club.play(live.code, moves=1)


async def test_a_restart_does_not_cut_short_the_wait_for_a_closed_private_chat(club):
    live, _, bia = await across_platforms(club)
    bia.reachable = False
    await club.play(live.code, moves=1)
    while live.asked != 1:
        await club.play(live.code, moves=1)
    moves = len(live.actors)
    await club.wait(20)
    await club.restart()
    live = await club.live(live.code)
    await club.wait(SHUT_OUT_GRACE - 30)
    assert len(live.actors) == moves
    await club.until(lambda: live.actors[moves:] == (None,), within=120)


@pytest.mark.parametrize("status", ["muted", "kicked"])
async def test_whoever_silences_the_bot_in_the_chat_has_a_clock_all_the_same(club, status):
    live, room, ana, _ = await on_the_board(club)
    await club.telegram.set_status(ana, room, status)
    await club.restart()
    live = await club.live(live.code)
    await club.until(lambda: live.actors[:1] == (None,), within=70)


async def test_whoever_closes_the_boards_topic_has_a_clock_all_the_same(club):
    chat, club.rng.leader = club.telegram, 0
    topic, ana = chat.thread(chat.group()), chat.user("Ana", reachable=False)
    live = await club.table(topic, "/briscola", ana, chat.user("Bia"))
    chat.closed_topics.add(topic)
    closing = chat.typed(ana, topic, "closed")
    del closing["message"]["text"]
    closing["message"]["forum_topic_closed"] = {}
    await chat.deliver(closing)
    await club.until(lambda: live.actors[:1] == (None,), within=70)
    assert live.table.chat_admins == (live.table.host,)


async def test_whoever_cuts_their_opponent_off_cannot_call_the_match_off(club):
    live, room, _, bia = await on_the_board(club)
    await club.telegram.set_status(bia, room, "muted")
    await club.wait(STRANDED_AFTER + 70)
    await bia.press_data(bia.hand, f"call-off|{live.code}")
    assert (live.actors, live.table.phase) == ((), Phase.PLAYING)


async def test_a_discord_admin_who_shuts_the_bot_out_has_a_clock_all_the_same(club):
    chat, club.rng.leader = club.discord, 0
    room, ana = chat.group(), chat.user("Ana", admin=True, reachable=False)
    live = await club.table(room, "/briscola", ana, chat.user("Bia"))
    await ana.press(room.board, "My hand")
    room.bot_is_member = False
    await club.until(lambda: live.actors[:1] == (None,), within=70)


@pytest.mark.parametrize("slow", [False, True], ids=["after a restart", "with a day's clock"])
async def test_in_a_tournament_a_player_with_no_hand_is_called_before_her_clock_runs(club, slow):
    chat = club.discord
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia", reachable=False)
    cup = await Cup(club, room, [ana, bia]).open()
    await bia.press(cup.board, "My match")
    await cup.ready()
    (code,) = cup.tables
    await bia.press(note_of(bia), "My hand")
    live = await club.live(code)
    while await club.next_turn(live) is not ana:
        await club.play(code, moves=1)
    if slow:
        await club.services.tables.commit(live, replace(live.table, clock=1 * DAYS))
    await (club.wait(1 * HOURS) if slow else club.restart())
    live, before = await club.live(code), len(room.messages)

    def calls():
        return [m for m in room.messages[before:] if m.mentions == [bia.id] and m.has("My hand")]

    while club.user_of(live, live.asked) is ana:
        await club.play(code, moves=1)
    await club.until(lambda: live.runs_out_at, within=20)
    (call,) = calls()
    await club.wait(10 * MINUTES if slow else 20)
    assert calls() == [call]
    await bia.press(call, "My hand")
    await club.play(code, moves=1)
    assert None not in live.actors


async def test_a_days_clock_shows_what_is_left_and_warns_hours_before(club):
    live, _, ana, _ = await pair(club, club.telegram, options=A_DAY)
    await club.wait(21 * HOURS + 1 * MINUTES)
    assert "3 hours left" in ana.dm.visible[-1].text and "⏱ 3 h" in ana.hand.text
    await club.wait(2 * HOURS - 1 * MINUTES)
    await ana.send("/hand")
    await club.wait(2)
    assert "⏱ 60m" in ana.hand.text
    await club.wait(1 * HOURS + 1 * MINUTES)
    assert (await club.live(live.code)).actors == (None,)
    assert sum("hours left" in message.text for message in ana.dm.messages) == 1


async def test_a_lobby_has_a_day_whatever_is_pressed_and_can_be_kept_open_once(club):
    chat = club.telegram
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    code = (await club.table(room, "/truco", ana, start=False)).code
    await club.wait(20 * HOURS)
    await bia.press(room.board, "Join")
    await ana.press_data(room.board, f"keep-open|{code}")
    await club.wait(3 * HOURS + 1 * MINUTES)
    await ana.press(room.visible[-1], "Keep it open")
    await club.wait(1 * DAYS - 30 * MINUTES)
    assert "closes in" in room.visible[-1].text and not room.visible[-1].buttons
    assert "only once" in (await ana.press_data(room.board, f"keep-open|{code}")).text
    await club.wait(31 * MINUTES)
    assert (await club.live(code)).table.ending == "expired"


@pytest.mark.parametrize("options", [A_DAY, NO_CLOCK], ids=["a day", "none"])
async def test_a_chat_does_not_remember_a_slow_clock(club, options):
    _, room, ana, _ = await pair(club, club.telegram, "/briscola", options=options)
    assert (await club.table(room, "/briscola", ana, start=False)).table.clock == 60


@pytest.mark.parametrize("leaves", [False, True], ids=["timed out", "left"])
@pytest.mark.parametrize(
    ("command", "first", "made"),
    [
        ("/truco 2", None, {"3c", "6s", "Kh"}),
        ("/truco 2", "raise", {"accept", "run"}),
        ("/briscola 5", None, {"pass"}),
    ],
    ids=["a card", "an answer", "an auction"],
)
async def test_a_move_made_for_an_absent_person_never_raises_or_bids(
    club, command, first, made, leaves
):
    def boldest(view, rng):
        bold = [action for action in view.legal if action.startswith(("raise", "call"))]
        return (bold or view.legal)[0]

    club.think_with(lambda game, level: boldest)
    live, *_ = await pair(club, club.telegram, command)
    if first:
        await press_move(club, live, first)
    moves = []
    club.services.tables.changed.connect(lambda _, event: event and moves.append(event))
    if leaves:
        await (await club.next_turn(live)).send("/leave")
    await club.until(lambda: moves)
    assert moves[0].action in made
