"""Every page of a review, in every game and language, with the longest names."""

from dataclasses import replace
from io import BytesIO
from itertools import cycle

import pytest
from PIL import Image

from bot import art
from bot.base.words import LANGUAGES, Words
from bot.chat.traits import Traits
from bot.features.review.screens.hands import hand_page
from bot.features.review.screens.mistakes import mistake_page
from bot.features.review.screens.presses import ASK, TELL, ShowTrick
from bot.features.review.screens.reader import Reader
from bot.features.review.screens.summary import summary_page, working_page
from bot.screens.context import Viewer
from bot.tables.finished import FinishedMatch, Participant
from engine.cards import DECK
from engine.games import GAMES
from engine.review.course import Course, Point
from tests.bot.locales.test_sizes import check
from tests.engine.helpers import after, dealt, states
from tests.fakes.reviewer import sketch
from tests.gallery.specimens import public_table_at
from tests.games import TABLES


def reader_of(match, names=("Ana", "Bia", "Caio", "Duda", "Enzo", "Fabi"), language="en"):
    public = public_table_at(match, names)
    actors = tuple(seat + 1 for hand in match.history for seat, _ in hand.actions)
    player = Participant(FinishedMatch(public.table, match, actors, 0), 1, 0)
    viewer = Viewer(Words(language), person=player.person, traits=Traits(sociable=True))
    return Reader(player, public.people, viewer)


def tricks_in_turn(reader):
    """Every page that "next" leads to."""
    press = ShowTrick(reader.code, 1, 1)
    while press:
        yield (page := hand_page(reader, press.hand, press.trick))
        press = next((b.press for row in page.buttons for b in row if b.key == "n"), None)


@pytest.mark.parametrize(("table", "language"), list(zip(TABLES, cycle(LANGUAGES))), ids=str)
async def test_every_page_is_secret_and_fits_and_the_pictures_are_drawn(table, language):
    game, players = table
    options = {option.name: True for option in GAMES[game].options if option.choices[0] is False}
    *_, match = states(game, {**options, "players": players}, 2)
    reader, review = reader_of(match, ["😀" * 64] * 6, language), await sketch(match, 0)
    tried = (ASK, TELL, *reader.mistakes(review)[0].verdict.chances)
    summary, tricks = summary_page(reader, review), list(tricks_in_turn(reader))
    for page in [summary, *tricks, *(mistake_page(reader, review, 1, a) for a in tried)]:
        check(page)
        assert page.secret
    played = [s.played.card for page in tricks for s in page.picture.seats if s.played]
    actions = [a.removeprefix("down:") for hand in match.history for _, a in hand.actions]
    assert played == [action for action in actions if action in DECK]
    for page in (working_page(reader), summary, tricks[0]):
        width, height = Image.open(BytesIO(art.draw(page.picture))).size
        assert width == 720 and height <= 900


def test_a_covered_card_is_shown_and_a_trick_names_its_taker():
    match = dealt("truco", ["3c 6s Kh", "4c 6d 4d"], "Kc", face_down=True)
    page = hand_page(reader_of(after(match, "3c 4c raise accept Kh down:6d")), 1, 2)
    assert "Ana: Truco! · Bia: ✅ Accept · Bia: 🙈 6♦️" in page.text
    assert "Ana: K♥️ 👑 (6♠️)\nBia: 6♦️ (4♦️)" in page.text


@pytest.mark.parametrize(
    ("end", "luck", "said"),
    [
        (1, 0.4, "Luck counted for more than play, and it was on your side"),
        (0, -0.7, "Luck counted for more than play, and it was against you"),
        (1, -0.3, "Play counted for more than luck, and it went your way"),
        (0, 0.104, "the cards +10, everybody's decisions −60"),
        (0.5, 0.01, "Neither luck nor play"),
    ],
)
async def test_the_sentence_on_luck_and_play(end, luck, said):
    match = dealt("truco", ["3c 6s Kh", "4c 6d 4d"], "Kc")
    course = Course((Point(0, 0, (0.5, 0.5)), Point(1, 0, (end, 1 - end))), (luck, -luck))
    assert (
        said in summary_page(reader_of(match), replace(await sketch(match, 0), course=course)).text
    )
