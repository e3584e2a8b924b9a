"""A handler that returns a secret screen by mistake still shows it to nobody else."""

from dataclasses import replace

import pytest

from bot.chat.intents import Audience, Reply
from bot.chat.screen import Screen, lines


@pytest.mark.parametrize("replaces", [False, True])
async def test_a_secret_reply_never_reaches_the_chat(club, chat, caplog, monkeypatch, replaces):
    async def careless(request, code):
        page = Screen(lines("my secret"), secret=True)
        return Reply(page=page, audience=Audience.CHAT, replace=replaces)

    room, ana, verbs = chat.group(), chat.user("Ana"), club.services.routes.verbs
    live = await club.table(room, "/truco", ana)
    monkeypatch.setitem(verbs, "last", replace(verbs["last"], handler=careless))
    await ana.press_data(room.board, f"last|{live.code}")
    await club.wait(10)
    assert "kept out of a shared chat" in caplog.text
    assert not any("my secret" in text for m in room.visible for _, text, _, _ in m.versions)
    caplog.clear()
