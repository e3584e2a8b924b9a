"""An operator's mistake gets one line with the cure, never a traceback or an endless loop."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.app.database import opened
from bot.app.serve import serve
from bot.base.errors import UserError
from bot.base.settings import Settings
from bot.cli.copies import backup
from tests.engine.test_record import DATA
from tests.fakes.process import COMMAND, ROOT, environment

RELEASED = ROOT / "tests/storage/stored/r0003.db"


def shell(folder, line, **settings):
    return subprocess.run(
        ["sh", "-c", f'"$@" {line}', "sh", *COMMAND],
        cwd=folder,
        env=environment(**settings),
        capture_output=True,
        encoding="cp1252",
        timeout=100,
    )


def change(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def damage(path):
    ((page, size),) = change(
        path, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'moves'"
    )
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.fixture
def database(tmp_path):
    return shutil.copy(RELEASED, tmp_path / "carteado.db")


@pytest.fixture
def settings(database):
    return Settings(database_url=f"sqlite:///{database}")


async def test_a_damaged_database_is_not_served(database, settings, monkeypatch):
    monkeypatch.setattr("bot.app.memory.gc.freeze", lambda: None)
    monkeypatch.setattr("bot.app.memory.gc.set_threshold", lambda _: None)
    damage(database)
    with pytest.raises(UserError, match="damaged; restore a backup"):
        await serve(settings)


async def test_a_read_only_database_is_left_untouched(database, settings, monkeypatch):
    # The mode bits do not bind root, who may be running this.
    monkeypatch.setattr(os, "access", lambda path, mode: path != database)
    with pytest.raises(UserError, match=r"may not write to .*carteado\.db; change its owner"):
        async with opened(settings.database_url):
            pass
    assert list(database.parent.iterdir()) == [database]


def test_a_backup_replaces_an_earlier_one(database, settings, tmp_path):
    backup(settings, copy := tmp_path / "copy.db")
    change(database, "UPDATE people SET user_id = NULL, name = '' WHERE id = 1")
    backup(settings, copy)
    assert change(copy, "SELECT name FROM people WHERE id = 1") == [("",)]


@pytest.mark.parametrize(
    "difference",
    [
        "UPDATE people SET user_id = 'other' || user_id",
        "UPDATE tables SET code = lower(code) || '!'",
        "INSERT INTO people VALUES (999, 'telegram', '999', 'Later', '', '', 1, '{}')",
        "DROP TABLE people",
    ],
)
def test_a_backup_never_replaces_another_database(settings, tmp_path, difference):
    other = shutil.copy(RELEASED, tmp_path / "other.db")
    change(other, difference)
    before = other.read_bytes()
    with pytest.raises(UserError, match=r"other\.db is no earlier backup"):
        backup(settings, other)
    assert other.read_bytes() == before


def test_a_backup_of_a_damaged_database_blames_it_and_spares_the_last(database, settings, tmp_path):
    backup(settings, copy := tmp_path / "copy.db")
    before = copy.read_bytes()
    damage(database)
    with pytest.raises(UserError, match=r"carteado\.db cannot be copied: the file is damaged"):
        backup(settings, copy)
    assert copy.read_bytes() == before


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_what_is_blamed(tmp_path):
    done = shell(tmp_path, f"replay '{DATA}/truco.jsonl' >/dev/full")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "standard output cannot be written: No space" in done.stderr


def test_a_table_can_be_read_in_a_narrow_encoding_with_standard_input_closed(tmp_path):
    done = shell(tmp_path, "play briscola --level easy <&-", PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    card = r"\w+ di (denari|coppe|spade|bastoni)\*?"
    assert re.search(rf"Your cards: {card} · {card} · {card}\n", done.stdout)


def test_an_arena_player_named_like_one_of_our_packages_is_told_to_take_another_name(tmp_path):
    def arena(module):
        player = "from engine import View\ndef make(): return lambda view, rng: view.legal[0]"
        (file := tmp_path / f"{module}.py").write_text(player)
        # -P keeps the working folder out of the path, as it is for the installed command.
        command = f"arena briscola {module}:make easy --matches 20 --jobs 2 --json"
        done = subprocess.run(
            [sys.executable, "-P", "-m", "bot", *command.split()],
            cwd=tmp_path,
            env=environment(),
            capture_output=True,
            text=True,
            timeout=100,
        )
        file.unlink()
        return done

    refused = arena("bot")
    assert refused.returncode == 2 and "rename bot.py" in refused.stderr
    done = arena("my_bot")
    assert json.loads(done.stdout)["matches"] == 20, done.stderr
