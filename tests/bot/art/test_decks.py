from collections.abc import Callable
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import ImageChops

from bot.art import cards, decks, svg
from bot.art.decks import french, italian
from bot.art.decks.french_suits import pip
from bot.art.decks.italian_courts import COURTS
from bot.art.decks.italian_suits import EMBLEMS
from bot.chat.scene import Deck, Face


@pytest.mark.parametrize("design", [decks.full_svg, decks.compact_svg])
def test_all_eighty_faces_are_well_formed_and_different(
    design: Callable[[Deck, Face], str],
) -> None:
    faces = {design(deck, card) for deck in decks.DECKS for card in decks.CARDS}
    assert len(faces) == 80
    for face in faces:
        ElementTree.fromstring(face)


@pytest.mark.parametrize("suit", "dhsc")
def test_a_number_card_has_as_many_pips_as_it_says(suit: str) -> None:
    for rank in "234567":
        assert italian.face(rank, suit).count(EMBLEMS[suit]()) == int(rank)
        assert french.face(rank, suit).count(pip(suit)) == int(rank) + 2  # one in each corner


def test_italian_corners_run_from_one_to_ten() -> None:
    corners = [
        ElementTree.fromstring(decks.full_svg("italian", rank + "d")).findtext(".//{*}desc")
        for rank in "A234567JQK"
    ]
    assert corners == [str(number) for number in range(1, 11)]


def covered(drawing: str, width: int):
    """Where a drawing on a card puts ink."""
    picture = svg.rasterise(svg.document(decks.WIDTH, decks.HEIGHT, drawing), width)
    return picture.getchannel("A").point(lambda alpha: 255 * (alpha > 64))


def test_no_italian_picture_touches_its_numbers() -> None:
    for card in decks.CARDS:
        parts = [
            ElementTree.tostring(part, "unicode")
            for part in ElementTree.fromstring(f"<g>{italian.face(*card)}</g>")
            if part.tag != "rect"  # the paper and its frame
        ]
        numbers = covered("".join(part for part in parts if "<desc" in part), 100)
        picture = covered("".join(part for part in parts if "<desc" not in part), 100)
        assert numbers.getbbox()
        assert not ImageChops.darker(numbers, picture).getbbox(), card


@pytest.mark.parametrize("rank", "JQK")
def test_each_suits_court_has_an_outline_of_his_own_on_a_phone(rank: str) -> None:
    outlines = [covered(draw(), 45) for draw in COURTS[rank].values()]
    for one, other in combinations(outlines, 2):
        apart = ImageChops.difference(one, other).histogram()[255]
        assert apart > ImageChops.lighter(one, other).histogram()[255] / 8


def test_no_colour_exceeds_its_alpha_which_would_paste_as_a_speck() -> None:
    for face in (
        cards.face("french", "7c", cards.Size.SMALL),
        cards.face("italian", "7h", cards.Size.CROWDED),
    ):
        pixels = face.pixels.tobytes()
        assert all(red <= alpha for red, alpha in zip(pixels[::4], pixels[3::4], strict=True))


def test_an_unknown_card_is_refused() -> None:
    with pytest.raises(ValueError, match="not a card"):
        cards.face("french", "9d", cards.Size.SMALL)
