from itertools import combinations

import pytest
from PIL import ImageChops

from bot.art.faces import SIGNS, face

ON_A_PHONE = 28


def test_every_sign_of_both_games_has_a_face_of_the_size_asked():
    truco = ["wink", "eyebrows", "cheek", "tongue", "shoulder"]
    for sign in [*truco, "asso", "tre", "re", "carico", "liscio"]:
        picture = face(sign, 56)
        assert (picture.mode, picture.size) == ("RGBA", (56, 56))
        assert picture.getpixel((0, 0))[3] == 0
        assert picture.getpixel((28, 28))[3] == 255


def test_any_two_faces_differ_plainly_on_a_phone_even_without_colour():
    for pair in combinations(SIGNS, 2):
        difference = ImageChops.difference(*(face(sign, ON_A_PHONE).convert("L") for sign in pair))
        assert sum(difference.histogram()[64:]) >= ON_A_PHONE**2 / 20, pair


def test_an_unknown_sign_is_refused():
    with pytest.raises(ValueError, match="not a sign"):
        face("nod", 56)
