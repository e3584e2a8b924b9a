"""Real tables: the last screen, walking away, crashes, and /forgetme."""

from pathlib import Path

import pytest

from bot.base.plain import utf16_length
from bot.base.words import LANGUAGES, Words
from bot.people.directory import Person, Preferences
from bot.screens.context import PublicTable, Viewer
from bot.screens.table import CAPTION_LIMIT, board_screen
from bot.standings.achievements import ACHIEVEMENTS
from bot.tables import seating
from bot.tables.report import Report
from bot.tables.table import Phase
from storage.errors import StorageError
from storage.schema import metadata
from tests.bot.standings.helpers import books_of, finished, known, played_out, truco_won_by


async def at_doze(club, room, ana, bia):
    """A match of one hand worth 12, which Ana wins with the zap. Bia has the last card to play."""
    club.stack("3c 5c 7d", "6c 6h 6s", turned="4d")
    live = await club.table(room, "/truco 2", ana, bia)
    for action in ["raise"] * 4 + ["accept", "3c", "6c", "5c"]:
        await move(club, live, action)
    return live


async def move(club, live, action):
    user = await club.next_turn(live)
    hand = user.hand_at(live.code)
    data = next(button.data for button in hand.buttons if button.data.endswith(f"|{action}"))
    return await user.press_data(hand, data)


async def everything_stored(club):
    def dump(tx):
        return repr(
            [tx.connection.execute(table.select()).all() for table in metadata.sorted_tables]
        )

    return await club.services.database.read(dump)


async def forget(club, user):
    question = (await user.send("/forgetme")).message
    await user.press(question, "Yes")
    await club.wait(10)
    assert "I have erased you" in question.text


async def test_the_last_screen_tells_ratings_and_achievements_and_none_before(club):
    chat = club.telegram
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    live = await at_doze(club, room, ana, bia)
    assert not any("earns" in message.text for message in chat.messages)
    await move(club, live, "6h")
    await club.wait(20)
    up, down = [(await books_of(club).standing(p)).rating for p in await known(club, ana, bia)]
    won, lost = f"Ana starts at {up}", f"Bia starts at {down}"
    assert up > 1000 > down
    assert f"{won} · {lost}" in room.board.text
    assert won in ana.hand.text and lost in bia.hand.text and won not in bia.hand.text
    for screen in (room.board, ana.hand):
        assert "🏆 Ana earns: First win, Zap, Doze, Lavada" in screen.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_last_screen_fits_under_its_picture(language):
    match, ids = played_out("chiamata", 3), range(1, 6)
    earned = tuple(each.name for each in ACHIEVEMENTS if "truco" not in each.games)
    people = {n: Person(n, "", "1", f"{n}" + "😀" * 30, "", "", True, Preferences()) for n in ids}
    reports = tuple(Report(n, 1000, -100, True, True, earned) for n in ids)
    table = finished(match, *ids, reports=reports, rematch_by=1).table
    screen = board_screen(PublicTable(table, people), Viewer(Words(language)), match.view(None))
    assert screen.text.count("🏆") >= len(ids)
    assert not screen.picture or utf16_length(screen.text) <= CAPTION_LIMIT


@pytest.mark.parametrize("committed", [False, True])
async def test_an_achievement_earned_in_a_crash_is_awarded_once(club, committed):
    chat = club.discord
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    (a,) = await known(club, ana)
    for _ in range(4):
        await books_of(club).settle(truco_won_by(0), a)
    live = await at_doze(club, room, ana, bia)
    await club.next_turn(live)
    last_card = next(b.data for b in bia.hand.buttons if b.data.endswith("|6h"))
    database, write = club.services.database, club.services.database.write

    async def dies(work):
        def interrupted(tx):
            work(tx)
            raise StorageError("power cut")

        await write(work if committed else interrupted)
        raise StorageError("power cut")

    database.write = dies
    await bia.press_data(bia.hand, last_card)
    await club.restart()
    assert (await books_of(club).tally(a))["streak"] == 4 + committed
    await bia.press_data(bia.hand, last_card)
    await club.wait(20)
    assert room.board.text.count("Five in a row") == 1
    assert await books_of(club).record(a) == (5, 5)
    assert (await books_of(club).settle(truco_won_by(0), a))[a].earned == ()


async def test_a_paused_match_left_to_expire_is_a_loss(club):
    ana = club.telegram.user("Ana")
    await club.table(ana.dm, "/truco 2", ana)
    await ana.send("/leave")
    await club.wait(120)
    await club.services.database.write(
        lambda tx: tx.connection.exec_driver_sql("UPDATE tables SET expires_at = 1")
    )
    await club.wait(700)
    assert "0 wins, 0 draws, 1 loss" in (await ana.send("/stats")).text
    assert "❌ Given up" in (await ana.send("/history")).text


async def test_forgetme_erases_every_trace_and_leaves_the_others_whole(club, chat):
    chat._ids = iter(range(7_654_321_000, 7_654_322_000))  # unlike any other number stored
    room, ana, bia = chat.group(), chat.user("Anastasia"), chat.user("Bia")
    await ana.send("/settings name Nastya")
    shared = await at_doze(club, room, ana, bia)
    await move(club, shared, "6h")
    await club.table(ana.dm, "/briscola", ana, start=False)
    await ana.send("/leave")
    await club.wait(200)  # those two now rest on disk
    alone = await club.table(ana.dm, "/truco 2", ana)
    together = await club.table(room, "/truco 2", ana, bia)
    await ana.send("/say Anastasia was here", room)
    await ana.send("/quick truco")
    (a, b), traces = await known(club, ana, bia), ("Anastasia", "astya", str(ana.id))
    before = await books_of(club).standing(b)
    stored = await everything_stored(club)
    assert all(trace in stored for trace in traces)
    assert "leave the 2 tables" in (await ana.send("/forgetme")).text

    await forget(club, ana)

    if club.database_url.startswith("sqlite"):
        file = Path(club.database_url.removeprefix("sqlite:///"))
        on_disk = b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))
        assert [trace for trace in traces if trace.encode() in on_disk] == []
    assert (alone.table.phase, together.table.present) == (Phase.OVER, (b,))
    assert await books_of(club).standing(b) == before
    assert "Anastasia" not in room.board.text + bia.hand.text
    history = (await bia.send("/history")).message
    assert "❌ Lost · 0–12\nagainst Former player" in history.text
    await bia.press(history, "Export 1")
    await club.until(lambda: bia.dm.visible[-1].file)
    await club.restart()
    await club.play(together.code, moves=1)
    async with club.services.tables.hold(together.code) as live:
        await club.services.tables.commit(live, seating.close(live.table, "ended", (b,)))
    await club.wait(61)
    assert b"Former player" in room.board.picture
    stored = await everything_stored(club)
    assert [trace for trace in traces if trace in stored] == []
    assert await books_of(club).standing(a) is None
    assert "no rated match" in (await ana.send("/stats")).text
    assert await known(club, ana) != [a]


async def test_forgetme_needs_a_fresh_private_yes(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    (a,) = await known(club, ana)
    await books_of(club).settle(truco_won_by(0), a)
    await ana.send("/forgetme", room)
    assert not any(message.has("Yes") for message in room.visible)
    question = (await ana.send("/forgetme")).message
    yes, public = question.button("Yes").data, (await ana.send("/leaderboard", room)).message
    assert (await ana.press_data(public, yes)).text
    await ana.press(question, "No")
    await club.wait(11 * 60)
    assert question.text == "Nothing was erased."
    assert "too old" in (await ana.press_data(question, yes)).text
    assert await books_of(club).record(a) == (1, 1)
