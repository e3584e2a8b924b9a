"""A person is shown as themselves, whatever their name."""

import pytest

from bot.art import glyphs
from bot.base.plain import isolated, shorten
from bot.chat.screen import line
from bot.people.names import shown, told_apart
from bot.people.zones import zone_of
from bot.platforms.terminal.display import _text
from tests.bot.standings.helpers import books_of, known, truco_won_by

NOA = "נועה"


def apart(*names):
    return list(told_apart(dict(enumerate(names))).values())


async def test_two_long_names_are_told_apart_at_the_table_and_on_the_leaderboard(
    club, plain_tables
):
    chat = club.telegram
    room = chat.group()
    lima, reis = chat.user("Maria Aparecida Lima"), chat.user("Maria Aparecida Reis")
    await books_of(club).settle(truco_won_by(0), *await known(club, lima, reis))
    await club.table(room, "/truco 2", lima, reis)
    await reis.send("/say oi", room)
    await club.wait(15)
    assert "💬 Maria Apar… Reis: oi" in lima.hand.text
    for command in ("/leaderboard", "/stats Reis"):
        text = (await lima.send(command)).text
        assert "Maria Apar… Lima" in text and "Maria Apar… Reis" in text


def test_look_alikes_are_numbered_past_any_name_that_looks_numbered():
    assert apart("Ana", "Bia", "\u0410na") == ["Ana (1)", "Bia", "\u0410na (2)"]
    assert apart("Ana", "Ana (1)", "Ana") == ["Ana (2)", "Ana (1)", "Ana (3)"]
    assert len(set(apart("x" * 30 + "a", "x" * 30 + "b"))) == 2


@pytest.mark.parametrize(
    ("names", "seen"),
    [
        (("", "\u3164"), "👤"),
        (("\u2800", "Ana"), "Ana"),
        (("Former player",), "👤 Former player"),
        (("Ex-j\u043egador",), "👤 Ex-j\u043egador"),
        (("🤖 Bot 2",), "👤 Bot 2"),
        (("Botelho",), "Botelho"),
    ],
)
def test_every_name_shows_and_passes_for_nobody_else(names, seen):
    assert shown(*names) == seen


async def test_the_name_of_the_erased_is_refused_as_a_nickname(club):
    assert (
        "Pick another" in (await club.discord.user("Ana").send("/settings name Former player")).text
    )


async def test_a_right_to_left_name_is_isolated_in_a_chat(club):
    noa = club.telegram.user(NOA)
    await books_of(club).settle(truco_won_by(0), *await known(club, noa))
    assert f"🥇 \u2068{NOA}\u2069 · 10" in (await noa.send("/leaderboard")).text


def test_isolation_survives_a_cut_and_is_never_drawn():
    assert shorten(isolated(NOA * 9), 8).endswith("…\u2069")
    assert isolated("Ana") == "Ana"
    assert _text(line(isolated(NOA))).plain == NOA
    assert glyphs.split(isolated(f"Ana {NOA}"))[:4] == ("A", "n", "a", " ")
    assert len(glyphs.split(isolated(NOA))) == len(glyphs.split(NOA))


def test_a_time_zone_is_guessed_from_the_language_until_one_is_chosen():
    asked = [("", "", "pt-br"), ("", "pt-BR", "pt-PT"), ("", "it", "en-US"), ("UTC", "", "it")]
    zones = ["America/Sao_Paulo", "Europe/Lisbon", "Europe/Rome", "UTC"]
    assert [zone_of(*each).key for each in asked] == zones
