"""Every page of a review, in every game and language, with the longest names."""

import re
from io import BytesIO
from itertools import cycle

import pytest
from PIL import Image

from bot import art
from bot.base.words import LANGUAGES, Words
from bot.chat.traits import Traits
from bot.features.review.screens.chart import chart_page
from bot.features.review.screens.hands import hand_page
from bot.features.review.screens.mistakes import mistake_page
from bot.features.review.screens.presses import ASK, TELL, ShowTrick
from bot.features.review.screens.reader import Reader
from bot.features.review.screens.summary import luck_line, summary_page, working_page
from bot.screens.context import Viewer
from bot.tables.finished import FinishedMatch, Participant
from engine.cards import DECK
from engine.game import Deal
from engine.games import GAMES
from engine.review.course import Course
from engine.review.report import Review, review_of
from tests.bot.locales.test_sizes import check
from tests.engine.helpers import after, dealt, states
from tests.fakes.reviewer import sketch
from tests.gallery.specimens import public_table_at
from tests.games import TABLES


def reader_of(
    match, names=("Ana", "Bia", "Caio", "Duda", "Enzo", "Fabi"), language="en", pictures=True
):
    public = public_table_at(match, names)
    actors = tuple(seat + 1 for hand in match.history for seat, _ in hand.actions)
    player = Participant(FinishedMatch(public.table, match, actors, 0), 1, 0)
    viewer = Viewer(
        Words(language), pictures=pictures, person=player.person, traits=Traits(sociable=True)
    )
    return Reader(player, public.people, viewer)


def tricks_in_turn(reader, review):
    """Every page that "next" leads to."""
    press = ShowTrick(reader.code, 1, 1)
    while press:
        yield (page := hand_page(reader, press.hand, press.trick, review))
        press = next((b.press for row in page.buttons for b in row if b.key == "n"), None)


@pytest.mark.parametrize(("table", "language"), list(zip(TABLES, cycle(LANGUAGES))), ids=str)
async def test_every_page_is_secret_and_fits_and_the_pictures_are_drawn(table, language):
    game, players = table
    options = {option.name: True for option in GAMES[game].options if option.choices[0] is False}
    *_, match = states(game, {**options, "players": players}, 2)
    reader, review = reader_of(match, ["😀" * 64] * 6, language), await sketch(match, 0)
    tried = (ASK, TELL, *reader.mistakes(review)[0].verdict.chances)
    summary, tricks = summary_page(reader, review), list(tricks_in_turn(reader, review))
    chart = chart_page(reader, review)
    for page in [summary, chart, *tricks, *(mistake_page(reader, review, 1, a) for a in tried)]:
        check(page)
        assert page.secret and "%" not in page.text
    played = [s.played.card for page in tricks for s in page.picture.seats if s.played]
    actions = [a.removeprefix("down:") for hand in match.history for _, a in hand.actions]
    assert played == [action for action in actions if action in DECK]
    for page in (working_page(reader), summary, chart, tricks[0]):
        width, height = Image.open(BytesIO(art.draw(page.picture))).size
        assert width == 720 and height <= 900


def test_a_covered_card_is_shown_and_a_trick_names_its_taker():
    match = dealt("truco", ["3c 6s Kh", "4c 6d 4d"], "Kc", face_down=True)
    page = hand_page(reader_of(after(match, "3c 4c raise accept Kh down:6d")), 1, 2)
    assert "Ana: Truco! · Bia: ✅ Accept · Bia: 🙈 6♦️" in page.text
    assert "Ana: K♥️ 👑 (6♠️)\nBia: 6♦️ (4♦️)" in page.text


def bluffed_out():
    """Bia takes a point, and then the match with a bluff."""
    match = dealt("truco", ["4c 6s 5h", "3c 3d 2d"], "Kc", score=(10, 10))
    match = after(match, "4c 3c 3d 5h")
    match = match.deal(Deal(1, (("Ac", "Ah", "4s"), ("6d", "4d", "5d")), "Kc"))
    return after(match, "raise run")


def test_it_opens_on_the_hand_that_turned_the_match_with_its_bluff_and_then_teaches():
    match = bluffed_out()
    page = summary_page(reader_of(match, pictures=False), review_of(match, 0))
    told = [
        "Hand 2: here the match turned.",
        "Bia: 6♦️ · 4♦️ · 5♦️\nAna: A♣️★ · A♥️★ · 4♠️",
        "Bia raised with nothing better than 6♦️: a bluff, and it worked.",
        "The cards favoured nobody much",
        "1. Hand 2, before the first card: You ran from a hand that you could not lose, "
        "whatever they held.",
    ]
    assert re.search(".*".join(map(re.escape, told)), page.text, re.DOTALL), page.text
    face_up = hand_page(reader_of(match), 2, 1, review_of(match, 0)).text
    assert "a bluff" in face_up and "💡 You ran from a hand" in face_up


async def test_the_lessons_are_the_costliest_mistake_and_then_plain_ones_each_reason_once():
    *_, match = states("briscola", {}, 2)
    reader, review = reader_of(match), await sketch(match, 0)
    mistakes, lessons = reader.mistakes(review), reader.lessons(review)
    assert lessons[0] == mistakes[0]
    assert any(lesson.verdict.reason.plain for lesson in lessons[:2])
    assert len({lesson.verdict.reason.key for lesson in lessons}) == len(lessons) == 3
    assert f"{len(mistakes) - 3} more are marked" in summary_page(reader, review).text


@pytest.mark.parametrize(
    ("seat", "luck", "said"),
    [
        (1, 0.6, "very kind to you"),
        (1, 0.2, "a little on your side"),
        (1, -0.2, "you won all the same"),
        (0, 0.1, "favoured nobody much"),
        (0, -0.2, "a little against you"),
        (0, -0.7, "hard on you"),
    ],
)
def test_luck_is_told_in_words(seat, luck, said):
    review = Review(seat, seat, Course((), (luck, luck)), ())
    assert said in luck_line(reader_of(bluffed_out()), review)
