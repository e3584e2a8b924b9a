"""What docs/privacy.md says is so."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.chat.intents import Sender
from bot.tables.timing import DAYS
from bot.upkeep.retention import KEPT_FOR
from storage.engines import sqlite_path
from storage.schema import metadata
from tests.bot.helpers import pair

pytestmark = pytest.mark.usefixtures("plain_tables")


@pytest.fixture
def file(club):
    return sqlite_path(club.database_url) or pytest.skip("it reads SQLite's files")


def on_disk(file):
    # Closing a file of the database in this process would drop SQLite's locks, but no other runs.
    return b"".join(Path(f"{file}{end}").read_bytes() for end in ("", "-wal"))


async def rows(club):
    def read(tx):
        return {
            name: tx.connection.execute(t.select()).all() for name, t in metadata.tables.items()
        }

    return await club.services.database.read(read)


async def days_pass(club, seconds):
    await club.wait(120)
    club.clock.skip(seconds)
    await club.wait(1)


async def finished_match(club, chat):
    live, room, ana, bia = await pair(club, chat, "/briscola")
    await club.play(live.code, moves=8)
    await ana.press_data(room.board, f"host-end|{live.code}")
    return live, room, ana, bia


async def test_an_erased_name_leaves_no_copy_in_any_page(club, file):
    rng = Random(1)
    names = ["".join(rng.choices("abcdefghjkmnpqrstuvwxyz", k=12)) for _ in range(1000)]
    with closing(sqlite3.connect(file)) as other:
        other.execute("PRAGMA secure_delete=ON")
        for person, name in enumerate(names, 1):
            row = (person, "telegram", person, name, "", "", 1, "{}")
            other.execute("INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
            other.execute("INSERT INTO aliases VALUES (?, ?)", (name, person))
        other.commit()
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    stored = on_disk(file)
    name = max(names, key=lambda name: stored.count(name.encode()))
    assert stored.count(name.encode()) > 3  # the person, the alias, its index, and a stray copy
    person = await club.services.directory.find("telegram", str(names.index(name) + 1))
    await club.services.eraser.forget(person)
    assert name.encode() not in on_disk(file)
    assert len((await rows(club))["people"]) == len(names)


async def test_a_name_that_a_reader_kept_in_the_log_goes_when_it_has_done(club, file):
    person = await club.services.directory.meet("telegram", Sender("1", "Anastasia"))
    with closing(sqlite3.connect(file)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        await club.services.eraser.forget(person)
        assert b"Anastasia" in on_disk(file)
    await club.wait(6)
    assert b"Anastasia" not in on_disk(file)


async def test_privacy_says_what_is_stored_and_leads_to_erasing_it(club, chat):
    ana = chat.user("Ana")
    page = (await ana.send("/privacy")).message
    assert "account id" in page.text
    assert "30 days" in page.text
    await ana.press(page, "Erase")
    await club.until(lambda: page.has("Yes"))


async def test_a_match_goes_some_time_after_its_last_player_is_erased(club):
    live, *_ = await finished_match(club, club.telegram)
    first, second = live.people.values()
    await club.services.eraser.forget(first)
    await days_pass(club, KEPT_FOR + 1 * DAYS)
    kept = await rows(club)
    assert (len(kept["tables"]), len(kept["moves"]), kept["messages"]) == (1, 9, [])
    await club.services.eraser.forget(second)
    await days_pass(club, 1 * DAYS)
    kept = await rows(club)
    assert kept["tables"] == kept["moves"] == kept["matches"] == []


async def test_a_chat_goes_some_time_after_the_bot_is_removed_unless_it_comes_back(club):
    chat = club.telegram
    chat._ids = iter(range(7_654_321_000, 7_654_322_000))  # unlike any other number stored
    gone, left_room, ana, _ = await finished_match(club, chat)
    kept, room, *_ = await finished_match(club, chat)
    line = club.services.connections.open("telegram")
    for each in (left_room, room):
        line.removed_from(str(each.chat))
    await days_pass(club, KEPT_FOR - 1 * DAYS)
    assert str(left_room.chat) in repr(await rows(club))
    await club.restart()
    club.services.connections.open("telegram").sign_of_life(str(room.chat))
    await days_pass(club, 2 * DAYS)

    stored = await rows(club)
    assert str(left_room.chat) not in repr(stored)
    assert {row.scope for row in stored["standings"]} == {0, kept.table.chat}
    assert {row.scope for row in stored["rating_counts"]} == {0, kept.table.chat}
    assert {row.code for row in stored["matches"]} == {gone.code, kept.code}
    assert "Bia" in (await ana.send("/history")).text
