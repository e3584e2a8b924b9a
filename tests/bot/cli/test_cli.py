import json
import re

import pytest

from tests.engine.test_record import DATA, RECORD
from tests.fakes.process import ROOT, carteado
from tests.games import every_game


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run"], "no token is set"),
        (["play"], "Missing argument"),
        (["play", "poker"], "no game 'poker'"),
        (["play", "truco", "--players", "3"], "must be 4 or 2"),
        (["play", "truco", "--level", "expert"], "easy, normal, hard"),
        (["replay", "missing.jsonl"], "No such file"),
        (["dance"], "No such command"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(tmp_path, arguments, cause):
    done = carteado(tmp_path, *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_replay_judges_the_good_records_around_a_broken_one(tmp_path):
    good = json.dumps(RECORD)
    lines = [good, good.replace('[2, "run"]', '[1, "run"]'), "", "x" * 2_100_000, good]
    done = carteado(tmp_path, "replay", "-", stdin="\n".join(lines))
    judged = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 2
    assert [entry.get("score") for entry in judged] == [[0, 1], None, None, [0, 1]]
    assert judged[1]["error"] == "line 2: hand 1, action 3 (seat 1, 'run'): not your turn"
    assert judged[2]["error"].startswith("line 4: a record may have at most")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_replay_reads_files_saved_on_windows(tmp_path, encoding):
    lines = (DATA / "truco.jsonl").read_text().splitlines()[:3]
    (tmp_path / "r.jsonl").write_bytes("\r\n".join(lines).encode(encoding))
    judged = carteado(tmp_path, "replay", "r.jsonl").stdout.splitlines()
    assert list(map(json.loads, judged)) == [json.loads(line)["expect"] for line in lines]


@every_game
def test_a_piped_match_reaches_the_leaderboard(tmp_path, game):
    done = carteado(tmp_path, "play", game, stdin="x\n" + "1\n" * 400)
    assert (done.returncode, done.stderr) == (0, "")
    assert "That key does nothing" in done.stdout
    assert done.stdout.count("🏁") == 1
    assert "Rating" in carteado(tmp_path, "leaderboard", game).stdout


def test_a_terminal_match_that_is_left_goes_on_next_time(tmp_path):
    first = carteado(tmp_path, "play", "briscola", stdin="1\n" * 15)
    assert "The match is saved" in first.stdout
    assert "🏁" in carteado(tmp_path, "play", "briscola", stdin="1\n" * 5).stdout


def test_with_no_token_and_no_terminal_computers_play(tmp_path):
    done = carteado(tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "@BotFather" in done.stdout
    assert "win the match" in done.stdout


def test_the_version_is_the_changelogs_newest(tmp_path):
    newest = re.search(r"## (\S+)", (ROOT / "CHANGELOG.md").read_text())[1]
    assert carteado(tmp_path, "--version").stdout == f"carteado {newest}\n"
