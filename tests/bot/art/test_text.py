import pytest
from PIL import Image

from bot.art import glyphs
from bot.art.text import Style, fit, wrap, write

STYLE = Style(28, (255, 255, 255))
AWKWARD = [
    "W" * 64,
    "Дарья Ωμέγα",
    "👩‍👩‍👧‍👦🇧🇷" * 16,
    "张伟",
    "محمد",
    "Z" + "\u0336\u0301" * 60,
    "<&>\ud800",
]


@pytest.mark.parametrize("display", [False, True])
@pytest.mark.parametrize("name", AWKWARD, ids=ascii)
def test_any_name_leaves_ink_only_inside_its_room(name: str, display: bool) -> None:
    image = Image.new("RGB", (400, 200))
    write(image, name, (100, 100), STYLE._replace(display=display), 150)
    left, top, right, bottom = image.getbbox() or pytest.fail("nothing drawn")
    assert 98 <= left < right <= 252
    assert 78 <= top < bottom <= 122


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Joa\u0303o", "João"),
        ("𝓩𝓸ë", "Zoë"),
        (" Ana\n\tBia\u202e\x00 ", "Ana Bia"),
        ("A\u200db", "Ab"),
        ("Ёж", "Ёж"),
    ],
)
def test_text_is_reduced_to_letters_that_the_font_has(text: str, drawn: str) -> None:
    assert "".join(glyphs.split(text)) == drawn


@pytest.mark.parametrize("name", ["张 伟", "محمد علي", "प्रिया"])
def test_an_unsupported_name_has_the_same_stand_in_in_every_sentence(name: str) -> None:
    (stand_in,) = glyphs.split(name)
    assert stand_in in glyphs.STAND_INS
    assert "".join(glyphs.split(f"Bia & {name} win")) == f"Bia & {stand_in} win"


def test_every_stand_in_is_in_the_emoji_font() -> None:
    assert glyphs.split(glyphs.STAND_INS) == tuple(glyphs.STAND_INS)


@pytest.mark.parametrize("sequence", ["🇧🇷", "👩‍🚀", "🏳️‍🌈"])
def test_an_emoji_sequence_is_one_glyph_of_its_own(sequence: str) -> None:
    assert glyphs.split(sequence) == (sequence,)
    assert glyphs.rendered(sequence, "sans", 28) != glyphs.rendered(sequence[0], "sans", 28)


def test_an_unknown_sequence_falls_back_to_its_first_emoji() -> None:
    assert glyphs.rendered("🐢\u200d🍉", "sans", 28) == glyphs.rendered("🐢", "sans", 28)


def test_text_narrows_then_shrinks_then_is_cut() -> None:
    whole, narrow, small, cut = (fit("Maximiliano", STYLE, width) for width in (200, 150, 115, 70))
    assert (whole.typeface, whole.size) == ("sans", 28)
    assert (narrow.typeface, narrow.size) == ("narrow", 28)
    assert small.size < 28 and not small.cut
    assert (cut.size, cut.glyphs[-1]) == (STYLE.smallest, "…")


def test_the_display_face_gives_way_to_one_with_cyrillic() -> None:
    banner = STYLE._replace(display=True)
    assert fit("Ana", banner, 500).typeface == "display"
    assert fit("Дарья", banner, 500).typeface == "heavy"


def test_a_long_note_wraps_evenly() -> None:
    assert wrap("sixty seconds for each turn", STYLE, 150) == ("sixty seconds", "for each turn")
