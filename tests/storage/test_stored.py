"""What any earlier schema stored must open, whole, and be played to its end."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from bot.features.tournaments.service import TournamentService
from bot.tables.table import Phase
from storage.copies import copy_into
from storage.database import Database
from storage.engines import sqlite_path
from tests.bot.features.tournaments.helpers import Cup
from tests.fakes.club import Club
from tests.fakes.process import ROOT
from tests.storage.stored.evening import cast_of

STORED = sorted(Path(__file__).with_name("stored").glob("*.db"))


def rows(path, query):
    with closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as database:
        return database.execute(query).fetchall()


async def put_in_place(stored, database_url, folder):
    copy = shutil.copy(stored, sqlite_path(database_url) or folder / "copy.db")
    if sqlite_path(database_url) is None:
        await (await Database.open(f"sqlite:///{copy}")).close()
        database = await Database.open(database_url)
        await copy_into(Path(copy), database)
        await database.close()


def test_todays_schema_has_its_stored_database():
    newest = max((ROOT / "storage/migrations/versions").glob("r*.py"))
    assert STORED[-1].stem == newest.stem.partition("_")[0]


@pytest.mark.parametrize(
    "stored",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.slow] * (path != STORED[0]))
        for path in STORED
    ],
)
async def test_a_stored_evening_opens_and_its_matches_are_finished(stored, database_url, tmp_path):
    await put_in_place(stored, database_url, tmp_path)
    club = Club(database_url)
    cast = cast_of(club)
    club.telegram._ids = club.discord._ids = count(10**6)  # the stored messages are not theirs
    async with club:
        for person, room, names in [
            (cast.ana, cast.group, ("Ana", "Bia")),
            (cast.gino, cast.channel, ("Il Barone",)),
        ]:
            board = (await person.send("/leaderboard briscola", room)).text
            assert all(name in board for name in names)
        assert "Briscola" in (await cast.ana.send("/history")).text
        people_only = (await cast.ana.send("/leaderboard briscola", cast.group)).message
        await cast.ana.press(people_only, "People only")
        await club.until(lambda: people_only.has("All matches"))
        assert "Ana" in people_only.text and "Bia" in people_only.text
        if stored.stem > "r0003":
            kept = (await cast.ana.send("/leaderboard", cast.group)).message
            await cast.ana.press_data(kept, "top|truco|chat|pairs|1|1")
            await club.until(lambda: "Ana and Bia" in kept.text)

        open_tables = rows(stored, "SELECT code FROM tables WHERE is_open")
        tables = [await club.live(code) for (code,) in open_tables]
        (lobby,) = (live for live in tables if live.table.phase == Phase.LOBBY)
        in_mid_hand = [live for live in tables if live.match and live.match.deciders]
        assert sorted(live.table.game for live in in_mid_hand) == ["briscola", "chiamata", "truco"]
        for live in in_mid_hand:
            logged = rows(stored, f"SELECT count(*) FROM moves WHERE code = '{live.code}'")
            assert [(live.step,)] == logged

        await cast.lia.press(next(m for m in cast.channel.visible if m.code == lobby.code), "Start")
        for live in tables:
            await club.play(live.code)
            assert live.table.ending == "played"
            assert live.table.reports
        if stored.stem > "r0004":
            await finish_the_tournament(club, cast)


async def finish_the_tournament(club, cast):
    pages = [(await finalist.send("/stats")).text for finalist in (cast.gino, cast.ana)]
    assert sum("Tournaments won: 1" in page for page in pages) == 1
    cup = Cup(club, cast.group, [cast.bia, cast.ana, cast.lia])
    (cup.code,) = (live.code for live in club.services[TournamentService].registry.running)
    while not cup.tournament.over:
        await club.wait(10)
        await cup.ready()
        await cup.play_round()
    assert cup.board.text.endswith("is the champion!")
