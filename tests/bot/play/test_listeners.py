"""What follows a commit: listeners, each on its own, and what belongs to a match's end."""

from contextlib import contextmanager

import pytest

from bot.tables.table import Phase
from tests.bot.helpers import boldly, pair

pytestmark = pytest.mark.usefixtures("plain_tables")


@contextmanager
def logged_error(caplog, text):
    yield
    assert text in caplog.text
    caplog.clear()


async def test_a_listener_that_fails_harms_neither_the_move_nor_the_others(club, caplog):
    live, _, ana, bia = await pair(club, club.discord)
    club.services.tables.changed.listeners.insert(0, lambda live, event: 1 / 0)
    with logged_error(caplog, "a listener failed"):
        assert not (await ana.press(ana.hand, "K♥")).text
        await club.wait(2)
    assert live.step == 2
    assert "Your turn" in bia.hand.text


async def test_listeners_work_in_the_opposite_order(club):
    for signal in (club.services.tables.loaded, club.services.tables.changed):
        signal.listeners.reverse()
    live, room, ana, _ = await pair(club, club.discord, "/truco")
    await club.wait(20)
    assert "Your turn at" in ana.dm.visible[-1].text
    await club.play(live.code, choose=boldly)
    assert room.board.has("Rematch")


async def test_a_matchs_end_is_heard_once_whatever_follows(club):
    heard = []
    club.services.tables.at_match_end.append(lambda tx, ended: heard.append(ended.table.code) or ())
    live, room, ana, _ = await pair(club, club.discord)
    await club.play(live.code, choose=boldly)
    await ana.press(room.board, "Rematch")
    assert heard == [live.code]


async def test_a_match_does_not_end_without_what_belongs_to_its_end(club, caplog):
    live, room, ana, _ = await pair(club, club.discord)
    club.services.tables.at_match_end.append(lambda tx, ended: 1 / 0)
    with logged_error(caplog, "a request failed"):
        await ana.press_data(room.board, f"host-end|{live.code}")
    await club.restart()
    assert (await club.live(live.code)).table.phase == Phase.PLAYING
    assert "Truco" not in (await ana.send("/history")).text
