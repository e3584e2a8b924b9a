from collections.abc import Callable
from xml.etree import ElementTree

import pytest

from bot.art import cards, decks
from bot.art.decks import french, italian
from bot.art.decks.french_suits import pip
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
        ElementTree.fromstring(decks.full_svg("italian", rank + "d")).findtext(".//{*}text")
        for rank in "A234567JQK"
    ]
    assert corners == [str(number) for number in range(1, 11)]


def test_no_colour_exceeds_its_alpha_which_would_paste_as_a_speck() -> None:
    for face in (cards.face("french", "7c", cards.Size.SMALL), cards.tilted("italian", "7h")):
        pixels = face.tobytes()
        assert all(red <= alpha for red, alpha in zip(pixels[::4], pixels[3::4], strict=True))


def test_an_unknown_card_is_refused() -> None:
    with pytest.raises(ValueError, match="not a card"):
        cards.face("french", "9d", cards.Size.SMALL)
