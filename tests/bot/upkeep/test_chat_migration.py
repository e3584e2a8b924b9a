"""A Telegram group that becomes a supergroup."""

import pytest

from tests.bot.helpers import pair, through_menu

pytestmark = pytest.mark.usefixtures("plain_tables")


@pytest.mark.parametrize("news", ["an update", "a refused edit", "late"])
async def test_it_keeps_its_tables_settings_and_standings(club, news):
    chat = club.telegram
    ended, group, ana, bia = await pair(club, chat, options=["30 s"])
    await ana.press(ana.hand, "K♥")
    await bia.press(bia.hand, "6♦")
    await through_menu(club, ana, group.board, "End table", "Yes")
    club.rng.leader = 0
    live = await club.table(group, "/briscola", ana, bia)

    supergroup, updates = chat.upgrade(group)
    if news == "a refused edit":
        await club.play(live.code, moves=1)
    else:
        if news == "late":
            await club.table(supergroup, "/briscola 4", bia, start=False)
        await chat.deliver(updates[0])
    await club.until(lambda: any(m.code == live.code for m in supergroup.visible))
    await bia.press(group.board, "Peek")
    await club.restart(5)
    for update in updates:
        await chat.deliver(update)

    await club.wait(60)
    board = next(m for m in supergroup.visible if m.code == live.code)
    await club.play(live.code, moves=2)
    await club.until(lambda: " — " in board.text)
    await ana.send("/leaderboard truco", supergroup)
    await club.until(lambda: any("Leaderboard" in m.text for m in supergroup.visible))
    assert "Ana" in next(m for m in supergroup.visible if "Leaderboard" in m.text).text
    await bia.press(bia.hand_at(ended.code), "Rematch")
    await club.until(lambda: "kept for Ana" in supergroup.board.text)
    await club.wait(60)
    assert (await club.table(supergroup, "/truco 2", ana, start=False)).table.clock == 30
    here = await club.services.tables.open_in(live.table.chat)
    assert len(here) == 3 + (news == "late")
