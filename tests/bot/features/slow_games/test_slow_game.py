"""A match over days. A notification is a new message: edits make no sound."""

import pytest

from bot.tables.table import Phase
from bot.tables.timing import DAYS, HOURS, MINUTES
from tests.bot.helpers import outcomes, pair

pytestmark = pytest.mark.usefixtures("plain_tables")

NO_CLOCK, A_DAY = ["No clock"], ["A day"]


def rings(*people):
    return [len(person.dm.messages) for person in people]


async def play_first(person, label=""):
    hand = person.hand
    assert not (await person.press(hand, label or hand.rows[0][0].label)).text


async def test_a_match_over_days_rings_once_a_turn_and_once_at_its_end(club):
    live, room, ana, bia = await pair(club, club.telegram, options=A_DAY)
    code, turns, before = live.code, {ana: 0, bia: 0}, rings(ana, bia)
    began, last = club.clock.now(), None
    await club.wait(4 * MINUTES)
    while live.table.phase != Phase.OVER:
        last = club.user_of(live, live.asked)
        turns[last] += 1
        # Telegram deletes nothing that is over 48 hours old, so such a hand is emptied.
        assert [m for m in last.dm.visible if m.text != "…" or m.buttons] == [last.hand]
        assert "⏱ 24h" in last.hand.text
        club.clock.skip(20 * HOURS)
        if sum(turns.values()) == 3:
            await club.restart()
        await club.wait(20)
        raises = [b.label for b in last.hand.buttons if b.label.endswith("!")]
        await play_first(last, raises[0] if raises else "")
        await club.wait(4 * MINUTES)
        live = await club.live(code)
    assert club.clock.now() - began > 5 * DAYS and None not in live.actors
    rung = [now - then for now, then in zip(rings(ana, bia), before, strict=True)]
    assert rung == [turns[person] + (person is not last) for person in (ana, bia)]
    assert "🏁" in room.visible[-1].text and all("🏁" in p.hand.text for p in (ana, bia))


async def test_nobody_at_the_table_is_rung(club, chat):
    live, room, ana, bia = await pair(club, chat, "/briscola", options=NO_CLOCK)
    before = rings(ana, bia), len(room.messages)
    for _ in range(8):
        await club.wait(50)
        await club.play(live.code, moves=1)
    assert (rings(ana, bia), len(room.messages)) == before


async def test_a_day_runs_out_at_rest_and_neither_talk_nor_an_outage_moves_it(club):
    live, _, ana, bia = await pair(club, club.telegram, options=A_DAY)
    await club.wait(20 * HOURS)
    assert club.services.tables.in_memory == {}
    before = rings(ana)
    await bia.send("/say still there?")
    await club.restart(down_for=3 * DAYS)
    await club.wait(2 * HOURS)
    line = club.services.connections.open("telegram")
    line.down("cut")
    await club.wait(3 * HOURS)
    line.up()
    await club.wait(1.5 * HOURS)
    assert ((await club.live(live.code)).actors, rings(ana)) == ((), [before[0] + 1])
    assert "hours left" in ana.dm.visible[-1].text
    await club.wait(1 * HOURS)
    assert (await club.live(live.code)).actors == (None,)
    assert "Time ran out for Ana" in bia.dm.visible[-1].text


@pytest.mark.slow
async def test_with_no_clock_a_turn_is_repeated_daily_and_at_last_expires(club):
    club.timing = type(club.timing)(double_tap=0, idle_match=3 * DAYS)
    await club.restart()
    live, _, ana, bia = await pair(club, club.telegram, options=NO_CLOCK)
    await club.wait(1 * HOURS)
    hers, his = rings(ana, bia)
    for day in (1, 2):
        await club.wait(12 * HOURS)
        await club.restart()
        assert rings(ana, bia) == [hers + day - 1, his]
        await club.wait(12 * HOURS)
        assert rings(ana, bia) == [hers + day, his]
    await club.wait(1 * DAYS)
    assert (await outcomes(club, live))["Ana"] == ("loss", True)
    assert "idle for too long" in bia.hand.text and rings(bia) == [his + 1]


async def test_a_turn_that_cannot_go_in_private_is_a_mention_in_the_chat(club):
    chat = club.telegram
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia", reachable=False)
    club.rng.leader = 0
    live = await club.table(room, "/briscola", ana, bia, options=A_DAY)
    await club.wait(20 * MINUTES)
    await play_first(ana)
    await club.wait(20 * MINUTES)
    assert [m.mentions for m in room.messages if m.mentions] == [[bia.id]]
    assert (await club.live(live.code)).table.wait.told


async def test_talk_waits_until_it_is_seen_and_is_erased_with_its_speaker(club):
    live, _, ana, bia = await pair(club, club.telegram, options=NO_CLOCK)
    await bia.send("/say good night")
    await club.restart()
    await ana.send("/hand")
    await club.wait(5 * MINUTES)
    assert "Bia: good night" in ana.hand.text
    await play_first(ana)
    await ana.send("/say your move")
    await club.wait(5 * MINUTES)
    assert "good night" not in bia.hand.text and "Ana: your move" in bia.hand.text
    live = await club.live(live.code)
    await club.services.eraser.forget(live.people[live.table.host])
    await club.wait(150)
    assert live.table.talk == () and "your move" not in bia.hand.text
