"""The drawn table: its look from real screens, and its keys through a pseudo-terminal."""

import re
from io import StringIO

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from bot.base.words import LANGUAGES, Words
from bot.platforms.terminal.choices import keyed
from bot.platforms.terminal.display import FullScreen
from bot.screens.context import Viewer
from bot.screens.presses import MakeMove
from bot.screens.table import hand_screen
from tests.bot.platforms.terminal.pty import HOME, Terminal
from tests.gallery.specimens import SPECIMENS, played_out, public_table_at, specimen

HANDS = [kind for kind, wanted in SPECIMENS.items() if not wanted.board]
FELT = "╔══"
ESC = "\x1b"


def rows_of(screen, language="en", *, looking_back=False):
    out = StringIO()
    console = Console(file=out, force_terminal=True, width=80, height=24, _environ={})
    display = FullScreen(console, lambda: Words(language))
    with display.showing():
        display.show(screen)
        display.say("", looking_back=looking_back)
        return Text.from_ansi(out.getvalue().rpartition(HOME)[2]).plain.splitlines()


def where(rows, text):
    return next((row.index(text), y) for y, row in enumerate(rows) if text in row)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_hand_is_drawn_whole_in_80_by_24_with_a_key_for_every_button(language):
    for kind in HANDS:
        screen = specimen(kind, language, names=["Maximiliano 张伟 Neto"] * 6)
        rows = rows_of(screen, language)
        text = "\n".join(rows)
        assert rows[2].startswith("╔"), text
        assert {cell_len(row.rstrip()) for row in rows[2:12]} == {79}, text
        for key in keyed(screen):
            assert re.search(rf"\[{key.upper()}\]|─ ↑?{key} ─", text), text


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("truco", {"players": 2, "eleven": True, "face_down": True}),
        ("briscola", {"swap": True}),
        ("chiamata", {}),
    ],
)
def test_a_digit_plays_the_card_in_its_place_and_makes_no_call(game, options):
    seen = set()
    for match in played_out(game, options, 1, None):
        for seat in match.deciders:
            view, viewer = match.view(seat), Viewer(Words("en"), person=seat + 1)
            screen = hand_screen(public_table_at(match, ["Ana"] * 6), viewer, view)
            assert len(keyed(screen)) == sum(map(len, screen.buttons))
            for key, button in keyed(screen).items():
                action = button.press.action if isinstance(button.press, MakeMove) else ""
                seen.add(key)
                if key.isdigit():
                    assert view.hand[int(key) - 1] == action if view.hand else "pick" in action
                assert (key == "c") == (action == "raise")
    assert {"1", "3"} <= seen and ("c" in seen) == (game == "truco")


async def test_seats_run_counter_clockwise_from_the_viewer_with_their_cards_before_them():
    screen = specimen("briscola-signals")
    scene, felt = screen.picture, rows_of(screen)[2:12]
    names = [scene.seats[(scene.bottom + step) % 4].name[:5] for step in range(4)]
    near, right, far, left = (where([felt[0], "", *felt[2:]], name) for name in names)
    assert far[1] < right[1] == left[1] < near[1]
    assert left[0] < near[0] < right[0]
    assert "▶" in felt[near[1]]
    assert "".join(felt).count("╭") == len(scene.trick.plays) + 1  # and the briscola


async def test_looking_back_lays_the_last_trick_on_the_felt_and_marks_its_taker():
    screen = specimen("chiamata-partner")
    now, before = ("".join(rows_of(screen, looking_back=b)[2:12]) for b in (False, True))
    assert (now.count("╭"), now.count("✓")) == (5, 0)
    assert (before.count("╭"), before.count("✓")) == (6, 1)


def test_a_person_plays_by_key_looks_back_uses_the_menu_and_leaves(tmp_path):
    with Terminal(tmp_path, "play", "briscola") as terminal:
        assert "34 left" in terminal.wait_for(f"{FELT}.*Your turn")
        assert "48;5;22m" in terminal.frame  # green felt
        terminal.type("\x1b[A9", until="That key does nothing")  # the arrow is no Esc
        first = re.search(r"Your cards: (\w+)", terminal.text)[1]
        terminal.type("1", until="32 left.*Your turn")
        terminal.type("L", until=f"Last trick to.*Ana: {first}")

        terminal.type(ESC, until="Menu.*Quit")
        terminal.type("2", until="Briscola: Cards")
        terminal.type(ESC, until="Menu")
        terminal.type("4Zéx\x7f\r", until="you are now Zé\\.")
        terminal.type("3", until="Your settings")
        terminal.type("1", until="Italiano")
        terminal.type(re.search(r"\[(\d)\] Italiano", terminal.text)[1], until="impostazioni")
        terminal.type(ESC, until="Continua")
        terminal.type("1", until=f"{FELT}.*▶ Zé.*Tocca a te")

        assert FELT not in terminal.resize(50, 20, until=r"Le tue carte.*\[1\]")
        terminal.type("q", until="La partita è salvata")
        assert terminal.process.wait(60) == 0
        assert terminal.echoes
        assert "Traceback" not in terminal.output
