"""`carteado review`, and the review that the terminal offers."""

import json
import re
from unittest.mock import ANY

import pytest

from engine import to_record
from tests.bot.platforms.terminal.pty import Terminal
from tests.engine.helpers import after, dealt
from tests.fakes.process import carteado


def test_each_record_gets_its_line_and_the_same_one_again(tmp_path):
    sure_win = dealt("truco", ["Ac Ah 4d", "3d 3h 5s"], "Kc", score=(9, 9), leader=1)
    match = after(sure_win, "raise run")
    good = json.dumps(to_record(match))
    done = carteado(tmp_path, "review", "-", stdin=f"{good}\n{{}}\n{good}\n")
    first, broken, again = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first) == (2, again)
    assert broken["error"].startswith("line 2: ")
    assert "line 3: reviewing seat 2 of 2" in done.stderr

    seat, other = first["seats"]
    assert list(seat) == ["seat", "decisions", "loss", "luck", "mistakes"]
    assert seat["luck"] == -other["luck"]
    (mistake,) = seat["mistakes"]
    named = {"hand": 1, "action": 2, "played": "run", "better": "accept"}
    assert mistake == {**named, "loss": ANY, "reason": "ran_from_a_sure_win"}
    assert mistake["loss"] == pytest.approx(seat["loss"], abs=1e-4)
    assert 0.5 < mistake["loss"] < 0.7


@pytest.mark.slow
def test_the_terminal_offers_a_review_after_the_match(tmp_path):
    carteado(tmp_path, "play", "briscola", stdin="1\n" * 19, LOGNAME="ana")
    with Terminal(tmp_path, "play", "briscola") as terminal:
        terminal.wait_for("Your turn")
        terminal.type("1", until=r"\[V\] 🔍 Review")
        summary = terminal.type("v", until="here the match turned.*Rematch")
        face_up = re.search(r"\[(\d)\] 🃏", summary)[1]
        terminal.type(face_up, until="Trick .*👑.*Back")
        terminal.type("b", until="here the match turned")
        terminal.type("r", until="34 left")
