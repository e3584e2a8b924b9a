"""A tournament's screens fit the platforms and a phone, whoever plays and however many."""

from dataclasses import replace
from io import BytesIO
from itertools import cycle

import pytest
from PIL import Image

from bot import art
from bot.base.words import LANGUAGES, Words
from bot.features.tournaments.screens import menu, planning
from bot.features.tournaments.screens.board import board_screen, call_screen, ties_page
from bot.features.tournaments.screens.context import TournamentContext
from bot.features.tournaments.screens.notes import note_screen, partners_page, situation_of
from bot.features.tournaments.values import choices, latecomers, organising, progress
from bot.people.directory import Person, Preferences
from tests.bot.features.tournaments.values import all_ready, drawn, entered, played_on
from tests.bot.locales.test_sizes import check

MENU_PAGES = (menu.MAIN, menu.RULES, "people", "remove", "ties", "award", "cancel", *planning.PAGES)


def context_of(tournament, language="en", name=lambda number: f"Player {number}"):
    people = {
        n: Person(n, "discord", str(10**18 + n), name(n), "", "", True, Preferences())
        for n in range(1, 65)
    }
    return TournamentContext(tournament, people, Words(language))


def seated(tournament):
    for number, _ in list(tournament.open_ties)[::2]:
        tournament = progress.seat(all_ready(tournament, number), number, f"T{number}")
    return tournament


def moments():
    for game, sizes in choices.SIZES.items():
        setup = {**choices.table_setup(game, {}), "players": max(sizes)}
        yield replace(entered(64, format="swiss"), game=game, setup=setup)
    for format in ("knockout", "swiss"):
        yield seated(played_on(drawn(64, format=format), 9))
        yield seated(drawn(64, 4, format=format, length=3))
        yield played_on(replace(drawn(23, 6, format=format), game="briscola"))
    yield seated(played_on(drawn(31, 4), 3))
    yield drawn(2)
    yield played_on(drawn(16, 4, format="league"))
    yield latecomers.ask(organising.remove(drawn(37), 5, 1), 64)
    yield replace(
        organising.remove(entered(64, 4, format="swiss"), 5, 1),
        starts_at=3600,
        setup=choices.table_setup("truco", {}),
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_with_the_longest_names(language):
    for tournament, letter in zip(moments(), cycle("😀*")):
        context = context_of(tournament, language, lambda _, letter=letter: letter * 64)
        check(board_screen(context, pictures=True))
        check(call_screen(context, list(context.people.values())))
        for screen in (
            note_screen(context, 1),
            partners_page(context, 1, 2),
            ties_page(context, 1),
        ):
            check(screen)
        for page in MENU_PAGES:
            check(menu.menu_page(context, page, 2))


def test_every_picture_is_small_and_no_taller_than_a_phone_shows_at_full_width():
    for tournament in moments():
        context = context_of(tournament, name=lambda n: f"Conceição {n} da Silva Esposito")
        image = Image.open(BytesIO(art.draw(board_screen(context, pictures=True).picture)))
        assert image.height <= 1.55 * image.width


def test_every_side_that_is_still_in_is_on_the_picture():
    tournament = drawn(37)
    while not tournament.over:
        picture = repr(board_screen(context_of(tournament), pictures=True).picture)
        for _, tie in tournament.open_ties:
            assert all(f"'Player {p}'" in picture for p in tournament.people_of(*tie.sides))
        tournament = played_on(tournament, 5)


@pytest.mark.parametrize("format", ["knockout", "swiss"])
def test_only_those_with_a_match_to_come_are_promised_one(format):
    tournament = drawn(8, format=format)
    while not tournament.over:
        end = played_on(tournament)
        for side, (person,) in enumerate(tournament.sides):
            plays_on = len(end.ties_of(side)) > sum(
                bool(t.decision) for t in tournament.ties_of(side)
            )
            kind = situation_of(tournament, frozenset(), person).kind
            assert (kind in ("call", "between")) == plays_on
        tournament = played_on(tournament, 1)
