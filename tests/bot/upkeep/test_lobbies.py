"""A lobby lasts the day, warns, and gives way."""

import pytest

from bot.tables.table import Phase
from bot.tables.timing import HOURS, MINUTES

pytestmark = pytest.mark.usefixtures("plain_tables")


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


async def test_an_idle_lobby_gives_way_at_the_limit(club, monkeypatch):
    monkeypatch.setattr("bot.handlers.common.TABLES_A_PERSON", 2)
    ana = club.telegram.user("Ana")
    first, second = [(await club.table(ana.dm, "/truco", ana, start=False)).code for _ in "12"]
    assert "which is the limit" in (await ana.send("/truco")).text
    await club.wait(16 * MINUTES)
    await ana.send("/truco")
    assert [(await club.live(code)).table.ending for code in (first, second)] == ["expired", None]
