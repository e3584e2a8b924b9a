"""Whole matches as a phone shows them: few words, whole labels, and buttons that stay put."""

from dataclasses import replace
from functools import cache
from statistics import median

import pytest

from bot.base.words import LANGUAGES, Words
from bot.chat.address import Address
from bot.chat.traits import Traits
from bot.chat.widths import IN_A_GROUP, IN_PRIVATE, cut_labels, uncut_rows
from bot.platforms.discord.markup import files_of
from bot.screens.banter import Shout
from bot.screens.context import SeatUi, Viewer
from bot.screens.games import SCREENS
from bot.screens.table import board_screen, hand_screen
from engine.cards import DECK
from tests.benchmarks.feel import words_in
from tests.bot.helpers import through_menu
from tests.engine.helpers import dealt, states
from tests.gallery.specimens import ITALIANS, SPECIMENS, moment, public_table_at, specimen

TELEGRAM = Traits(sociable=True, plays_on_board=True)
TABLES = {
    "truco": SCREENS["truco"].rule_sets["paulista"],
    "briscola": {"players": 4, "swap": True},
    "chiamata": {},
}
ALONE = ["Ana", *[None] * 5]

in_every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def match_of(game):
    return list(states(game, TABLES[game], 1))


def hand(match, language, names=ALONE, **viewer):
    reader = Viewer(Words(language), person=1, traits=TELEGRAM, **viewer)
    return hand_screen(public_table_at(match, names), reader, match.view(0))


@in_every_language
@pytest.mark.parametrize("game", TABLES)
def test_a_hand_has_two_lines_and_two_rows_under_cards_whose_labels_are_whole(language, game):
    *frames, result = (hand(match, language) for match in match_of(game))
    assert max(len(frame.lines) for frame in frames) == 3  # with the title
    assert median(words_in(frame.text) for frame in frames) <= 20
    assert result.text.split("\n")[1].startswith("🏁") and words_in(result.text) <= 40
    for frame in frames:
        *_, (shout, *_), tools = frame.buttons
        assert isinstance(shout.press, Shout) and tools == frames[0].buttons[-1]
        for row in frame.buttons:
            assert len(shown := uncut_rows(row)) == 1 and cut_labels(shown) == []


@in_every_language
def test_every_card_fits_a_third_of_a_row_and_keeps_its_suit_and_star(language):
    for card in DECK:
        same_suit = [other for other in DECK if other[1] == card[1] and other != card]
        hands = (" ".join([card, *same_suit[:2]]), " ".join(same_suit[2:5]))
        match = dealt("briscola", hands, same_suit[5])
        suit = Words(language)(f"suit-italian-{card[1]}").lower()
        (row,) = uncut_rows(hand(match, language).buttons[0])
        assert all(button.label.endswith(f"{suit}★") for button in row)
        assert len(uncut_rows(hand(match, language, ui=SeatUi(lifted=card)).buttons[0])) == 1


@in_every_language
def test_no_label_of_a_board_a_lobby_or_an_open_panel_is_cut(language):
    for kind, wanted in SPECIMENS.items():
        match = moment(kind)
        public = public_table_at(match, ITALIANS, away=wanted.away, lobby=wanted.lobby)
        view = None if wanted.lobby else match.view(None)
        shown = [(board_screen(public, Viewer(Words(language), traits=TELEGRAM), view), IN_A_GROUP)]
        for panel in ("", "talk", "more", "hint", "down"):
            shown.append((hand(match, language, ITALIANS, ui=SeatUi(panel=panel)), IN_PRIVATE))
        for screen, room in shown:
            assert [
                cut for r in screen.buttons for cut in cut_labels(uncut_rows(r, room), room)
            ] == []


@pytest.mark.parametrize("kind", ["truco-hand", "briscola-signals", "chiamata-victory"])
def test_the_alt_text_and_a_chat_that_refuses_pictures_have_all_of_text_only_mode(kind):
    screen, text_only = specimen(kind), specimen(kind, pictures=False)
    assert screen.without_picture() == text_only
    (picture,) = files_of(screen, b"jpeg")
    assert picture.description.split() == text_only.text.split()
    assert words_in(text_only.text) > 2 * words_in(screen.text)


def test_a_result_gives_the_winners_score_first_whoever_reads_it():
    match = moment("briscola-three-victory")
    score = "–".join(map(str, sorted(match.outcomes[-1].points, reverse=True)))
    public = public_table_at(match, ITALIANS)
    for seat in range(3):
        result = hand_screen(public, Viewer(Words("it"), person=seat + 1), match.view(seat))
        assert result.text.split("\n")[1].endswith(f"({score})")


def test_private_tables_have_computers_of_many_names_and_no_two_alike():
    public, met = public_table_at(match_of("chiamata")[0], ALONE), set()
    for code in ("ABC234", "KQ7M2P", "ZZ9988", "HJK567"):
        table = replace(public.table, code=code, home=Address("", "1", private=True))
        context = SCREENS["chiamata"].context(replace(public, table=table), Viewer(Words("it")))
        names = {context.plate(seat) for seat in range(1, 5)}
        assert len(names) == 4
        met |= names
    assert len(met) > 8


@pytest.mark.usefixtures("plain_tables")
async def test_a_rematch_is_against_the_same_computers(club):
    ana = club.discord.user("Ana")
    live, met = await club.table(ana.dm, "/briscola 4", ana), set()
    for _ in range(3):
        met.add(club.services.presenter.views.context(live, None).names([1, 2, 3]))
        await through_menu(club, ana, ana.hand, "End table", "Yes")
        await ana.press(ana.hand, "Rematch")
        await club.until(lambda code=live.code: ana.hand.code != code)
        live = await club.live(ana.hand.code)
    assert len(met) == 1
