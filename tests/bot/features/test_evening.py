"""Series, /tables, lobbies that last, and what a table agrees on."""

from datetime import UTC, datetime

import pytest

from bot.base.words import LANGUAGES, Words
from bot.people.directory import Person, Preferences
from bot.people.names import narrowed
from bot.platforms.discord.markup import content_of
from bot.screens.evening import evening_screen
from bot.standings.today import Today
from bot.tables.notes import Tally
from bot.tables.table import Phase, Seat, Table
from bot.tables.timing import HOURS, MINUTES
from storage.results import MatchRow
from tests.bot.helpers import outcomes, page_after, pair, through_menu

pytestmark = pytest.mark.usefixtures("plain_tables")


async def host_gives_up(club, live, room, host):
    """After a hand has been scored, so that it counts."""
    raiser = await club.next_turn(live)
    await raiser.press(raiser.hand, "Truco!")
    runner = await club.next_turn(live)
    await runner.press(runner.hand, "Run")
    await through_menu(club, host, room.board, "End table", "Yes")
    await club.wait(10)


async def page_of(club, person, command, room):
    before = len(room.messages)
    await person.send(command, room)
    await club.until(lambda: len(room.messages) > before)
    return room.messages[-1]


async def propose(club, person, label):
    answer = await person.press(await page_of(club, person, "/pause", person.dm), label)
    await club.wait(15)
    return answer


@pytest.mark.parametrize(
    ("series", "wins", "played", "champion"),
    [
        (1, (3, 0), 3, None),
        (3, (1, 0), 1, None),
        (3, (0, 2), 2, 1),
        (3, (1, 1), 3, None),
        (3, (1, 0), 3, 0),
        (5, (2, 0), 2, None),
        (5, (3, 1), 4, 0),
        (3, (1, 1, 1, 0, 0), 3, None),
    ],
)
def test_a_series_is_won_by_a_side_that_cannot_be_caught(series, wins, played, champion):
    assert Tally((), series, wins, played).champion == champion


async def test_a_series_shows_on_result_and_lobby_and_in_the_days_results(club):
    live, room, ana, bia = await pair(club, club.discord, options=["Single match"])
    assert live.table.series == 3
    for wins in (1, 2):
        await host_gives_up(club, live, room, ana)
        result = room.board
        assert f"Series of 3: Bia {wins}–0 Ana" in result.text
        assert ("The series goes to Bia" in result.text) == (wins == 2)
        await ana.press(result, "Rematch")
        await club.until(lambda: room.board.has("Start"))
        assert ("Bia 1–0 Ana" in room.board.text) == (wins == 1)
        assert "2–0" not in room.board.text
        await bia.press(result, "Rematch")
        live = await club.live(room.board.code)
    page = await page_of(club, bia, "/tables", room)
    assert page.text.count("🏆 Bia") == 2 and f"{live.code} · playing · Ana, Bia" in page.text

    await club.services.directory.prefer_in(live.chat, time_zone="America/Manaus")
    hour = datetime.fromtimestamp(club.clock.now(), live.chat.zone).hour
    await club.restart(down_for=(23 - hour) * HOURS)
    assert "🏆 Bia" in (await page_of(club, bia, "/tables", room)).text
    await club.restart(down_for=1 * HOURS)
    assert "No match has ended" in (await page_of(club, bia, "/tables", room)).text


async def test_two_people_with_one_long_name_are_told_apart_in_a_series_and_in_the_list(club):
    room, twins = club.discord.group(), [club.discord.user("Massimiliano Bartolomei") for _ in "12"]
    live = await club.table(room, "/truco 2", *twins, options=["Single match"])
    one, other = "Massimiliano Ba… (1)", "Massimiliano Ba… (2)"
    assert f"{one}, {other}" in (await page_of(club, twins[0], "/tables", room)).text
    await host_gives_up(club, live, room, twins[0])
    assert f"Series of 3: {other} 1–0 {one}" in room.board.text
    assert narrowed(other, 10) == "Massi… (2)"


async def test_watchers_are_mentioned_seldom_can_stop_and_are_forgotten(club, chat):
    room, ana, bia, eva = chat.group(), chat.user("Ana"), chat.user("Bia"), chat.user("Eva")

    def calls():
        return [message for message in room.messages if message.has("Do not") and message.mentions]

    for person in (ana, bia, eva):
        await person.press(await page_of(club, person, "/tables", room), "Tell me")
    for _ in range(2):
        live = await club.table(room, "/truco", ana, start=False)
        await club.wait(60)
    (call,) = calls()
    assert sorted(call.mentions) == [bia.id, eva.id]
    await bia.press(call, "Do not tell me")
    await club.services.eraser.forget(await club.services.directory.find(chat.name, str(eva.id)))
    assert live.chat.preferences.watchers == (live.table.host,)

    page = await page_of(club, bia, "/tables", room)
    await bia.press(page, f"Join {live.code}")
    assert len(live.table.seated) == 2


async def test_a_lobby_rests_warns_is_kept_and_tells_when_it_is_full(club):
    chat = club.telegram
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    code = (await club.table(room, "/truco 2", ana, start=False)).code
    await club.wait(22.5 * HOURS)
    assert (club.services.tables.in_memory, len(room.messages)) == ({}, 1)
    await club.wait(1 * HOURS)
    assert "closes in 60 minutes" in room.visible[-1].text
    await ana.press(room.visible[-1], "Keep it open")
    await club.wait(2 * HOURS)
    assert room.visible == [room.board]
    await bia.press(room.board, "Join")
    await club.wait(20)
    assert "is full" in room.visible[-1].text and room.visible[-1].mentions == [ana.id]
    await bia.press(room.visible[-1], "Start")  # the host has long been silent
    assert (await club.live(code)).table.phase == Phase.PLAYING


async def test_a_rematch_that_nobody_takes_up_closes_in_silence_and_keeps_its_tally(club):
    live, room, ana, _ = await pair(club, club.telegram)
    await host_gives_up(club, live, room, ana)
    result = room.board
    await ana.press(result, "Rematch")
    await club.wait(16 * MINUTES)
    assert "idle for too long" in room.visible[-1].text
    await ana.press(result, "Rematch")
    await club.until(lambda: "So far: Bia 1–0 Ana" in room.board.text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_list_of_tables_fits_discord(language):
    people = {
        n: Person(n, "discord", "1", "*" * 64, "", "", True, Preferences()) for n in range(1, 7)
    }
    table = Table("KQ7M2P", "briscola", {}, 1, tuple(map(Seat, people)), phase=Phase.PLAYING)
    match = (MatchRow("KQ7M2P", "briscola", 0, "easy", list(people), [61, 59]), {0: "win"})
    today = Today([match] * 8, people, True)
    page = evening_screen(Words(language), UTC, [table] * 20, people, today, private=True)
    assert len(content_of(page)) <= 2000 and page.text.count("61–59") > 1


async def test_an_idle_lobby_gives_way_at_the_limit(club, monkeypatch):
    monkeypatch.setattr("bot.handlers.common.TABLES_A_PERSON", 2)
    ana = club.telegram.user("Ana")
    first, second = [(await club.table(ana.dm, "/truco", ana, start=False)).code for _ in "12"]
    assert "which is the limit" in (await ana.send("/truco")).text
    await club.wait(16 * MINUTES)
    await ana.send("/truco")
    assert [(await club.live(code)).table.ending for code in (first, second)] == ["expired", None]


async def test_a_pause_needs_everyone_and_ends_by_itself(club):
    live, room, ana, bia = await pair(club, club.telegram)
    await ana.press(ana.hand, "Talk")
    await club.until(lambda: ana.hand.has("Pause"))
    await ana.press(await page_after(club, ana, ana.hand, "Pause"), "Pause for 15 minutes")
    await club.until(lambda: bia.hand.has("Agreed") and room.board.has("Agreed"))
    assert "no seat" in (await club.telegram.user("Eva").press(room.board, "Agreed")).text
    await bia.press(bia.hand, "Agreed")
    await club.wait(10 * MINUTES)
    assert "is paused" in (await ana.press(ana.hand, "K♥")).text
    await bia.press(bia.hand, "Resume")
    await club.wait(4 * MINUTES)
    assert live.table.paused and live.actors == () and "Not back yet: Ana" in bia.hand.text
    hand = ana.hand
    await club.wait(1 * MINUTES + 10)
    assert not live.table.paused and hand.deleted


async def test_a_pause_dodges_no_result_and_there_are_only_three(club):
    live, room, ana, bia = await pair(club, club.discord, options=["Clock"] * 2)
    await club.play(live.code, moves=2)
    for _ in range(3):
        await propose(club, ana, "Pause")
        await bia.press(room.board, "Agreed")
        assert live.table.paused
        if live.table.pauses < 3:
            await ana.send("/resume")
            await bia.send("/resume")
    assert "its 3 pauses" in (await bia.press_data(bia.hand, f"propose|{live.code}|pause|900")).text
    await bia.press_data(bia.hand, f"call-off|{live.code}")
    await through_menu(club, ana, room.board, "End table", "Yes")
    assert (await outcomes(club, live))["Ana"] == ("loss", True)


async def test_the_clock_changes_by_agreement_only(club):
    live, _, ana, bia = await pair(club, club.telegram)
    await propose(club, ana, "Clock: off")
    await bia.press(bia.hand, "Not now")
    await propose(club, ana, "Clock: a day")
    assert live.table.clock == 60
    for forged in ("agree|{}|clock|0|1", "propose|{}|clock|7", "propose|{}|pause|99999"):
        assert "no longer open" in (await bia.press_data(bia.hand, forged.format(live.code))).text
    await bia.press(bia.hand, "Agreed")
    await club.wait(5 * MINUTES)
    assert live.actors == () and "⏱ 24h" in ana.hand.text
