"""Whatever a handler or a table builds, the platform takes it."""

from dataclasses import replace

import pytest

from bot.chat.intents import Audience, Reply
from bot.chat.screen import Button, Screen, bold, lines
from bot.delivery.fitting import fitted
from bot.platforms.discord.transport import DiscordTransport
from bot.screens import table
from bot.screens.presses import ShowHand
from tests.bot.features.helpers import propose
from tests.bot.helpers import pair

DISCORD = DiscordTransport.traits.sizes


def buttons(count, label="Go"):
    return tuple(Button(label, ShowHand(f"T{number}")) for number in range(count))


def one_a_row(count):
    return tuple((button,) for button in buttons(count))


TITLE = lines("Title")
UNFIT = [
    Screen(TITLE, (buttons(2), buttons(2))),
    Screen(TITLE, (buttons(12),)),
    Screen(TITLE, one_a_row(130)),
    Screen(TITLE, ((), buttons(1, "😀" * 90))),
    Screen(TITLE, (buttons(1, ""), (Button("Long", ShowHand("A" * 120)), Button("Dead")))),
    Screen(lines("Title", "*" * 5000, bold("😀" * 3000))),
    Screen(lines("Title", *["a line of the list"] * 500)),
]


@pytest.mark.usefixtures("plain_tables")
async def test_any_page_arrives(club, chat, caplog, monkeypatch):
    room, ana, verbs = chat.group(), chat.user("Ana"), club.services.routes.verbs
    live = await club.table(room, "/truco", ana)
    for page in UNFIT:

        async def careless(request, code, page=page):
            return Reply(page=page, audience=Audience.CHAT)

        monkeypatch.setitem(verbs, "last", replace(verbs["last"], handler=careless))
        await ana.press_data(room.board, f"last|{live.code}")
        await club.wait(10)
    assert sum(message.text.startswith("Title") for message in room.visible) == len(UNFIT)
    assert caplog.text.count("had to be cut to fit") == len(UNFIT)
    caplog.clear()


@pytest.mark.usefixtures("plain_tables")
async def test_a_board_that_does_not_fit_goes_on_showing_the_match(club, chat, caplog, monkeypatch):
    _, room, ana, _ = await pair(club, chat)
    usual = table.board_buttons
    monkeypatch.setattr(table, "board_buttons", lambda *given: usual(*given) * 7)
    await ana.press(ana.hand, "K♥")
    await club.until(lambda: "K♥" in room.board.text, within=20)
    assert room.board.has("My hand") and "had to be cut to fit" in caplog.text
    caplog.clear()


def test_the_first_rows_and_the_short_lines_stay_as_they_are():
    screen = Screen(lines("Title", "*" * 5000, "Your turn"), one_a_row(9))
    cut = fitted(screen, DISCORD)
    assert [len(row) for row in cut.buttons] == [1, 1, 1, 1, 5]
    assert cut.text.startswith("Title\n***") and cut.text.endswith("*…\nYour turn")
    assert 1998 <= DISCORD.length_of(cut) <= 2000
    assert fitted(cut, DISCORD) is cut


@pytest.mark.usefixtures("plain_tables")
async def test_leaving_during_a_pause_leaves_one_way_back(club):
    live, room, ana, bia = await pair(club, club.discord)
    await propose(club, ana, "Pause")
    await bia.press(bia.hand, "Agree")
    await bia.send("/leave", room)
    await club.wait(15)
    assert live.table.pause and live.table.seats[1].away
    assert sum(button.data.startswith("back|") for button in room.board.buttons) == 1
