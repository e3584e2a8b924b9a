import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from typing import Any

import pytest
from PIL import Image, ImageChops

from bot.art import cards, draw, glyphs, picture
from bot.art.cards import Size
from bot.art.layout import PLATE_HEIGHT, TIGHT_BOTTOM, table_layout
from bot.chat.scene import Banner, HeldCard, Scene, SceneSeat
from tests.bot.art.samples import BRISCOLA, CHIAMATA, SAMPLES, TRUCO


def changed_box(before: Scene, after: Scene) -> tuple[int, int, int, int]:
    difference = ImageChops.difference(picture.compose(before), picture.compose(after))
    return difference.getbbox() or pytest.fail("the pictures are the same")


def with_seat(scene: Scene, index: int, **changes: Any) -> Scene:
    seats = list(scene.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(scene, seats=tuple(seats))


def shows_whole(image: Image.Image, face: Image.Image) -> bool:
    """Whether the face, but for its very edge, is somewhere in the image pixel for pixel."""
    inner = face.convert("RGBA").convert("RGB").crop((8, 22, face.width - 8, face.height - 10))
    pixels, rows, length = image.tobytes(), inner.tobytes(), inner.width * 3
    return all(rows[start : start + length] in pixels for start in range(0, len(rows), 4 * length))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_scene_is_a_small_jpeg_that_chat_clients_show_whole(name: str) -> None:
    data = draw(SAMPLES[name])
    image = Image.open(BytesIO(data))
    assert image.format == "JPEG"
    assert image.size == (720, 720 if SAMPLES[name].hand is None else 900)
    assert len(data) <= 150_000


def test_even_noise_fits_the_size_limit() -> None:
    noise = Image.frombytes("RGB", (720, 900), random.Random(0).randbytes(720 * 900 * 3))
    assert len(picture.encode(noise)) <= 150_000


def test_threads_draw_the_same_bytes_as_one() -> None:
    scenes = [TRUCO, SAMPLES["long-names"], BRISCOLA] * 4
    alone = [draw(scene) for scene in scenes]
    glyphs.rendered.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, scenes)) == alone


def test_importing_loads_no_imaging_library() -> None:
    check = (
        "import sys, bot.art; sys.exit(bool({'PIL', 'resvg_py', 'fontTools'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize("scene", [TRUCO, CHIAMATA])
def test_the_viewer_is_at_the_bottom_and_the_next_seat_on_the_right(scene: Scene) -> None:
    scene = replace(scene, bottom=2)
    viewer, following, previous = (
        changed_box(scene, with_seat(scene, seat, name="X")) for seat in (2, 3, 1)
    )
    assert viewer[1] > 580
    assert following[0] > 500
    assert previous[2] < 220


@pytest.mark.parametrize("seat", range(5))
def test_a_long_name_stays_on_its_plate(seat: int) -> None:
    scene = with_seat(SAMPLES["chiamata-hand"], seat, team=1, computer=True, to_act=True)
    place = table_layout(5, TIGHT_BOTTOM, False).places[seat]
    left, top, right, bottom = changed_box(scene, with_seat(scene, seat, name="Ŵ" * 64))
    x, y = place.plate
    assert x - place.plate_width / 2 <= left < right <= x + place.plate_width / 2
    assert y - PLATE_HEIGHT / 2 <= top < bottom <= y + PLATE_HEIGHT / 2


@pytest.mark.parametrize(
    "change",
    [{"team": 0}, {"computer": True}, {"empty": True}, {"dealer": True}, {"to_act": True},
     {"held": 3}, {"badge": "P"}, {"note": "pass"}, {"winner": True}],
    ids=str,
)  # fmt: skip
def test_everything_about_a_seat_shows(change: dict[str, Any]) -> None:
    assert changed_box(TRUCO, with_seat(TRUCO, 1, **change))


@pytest.mark.parametrize("held", [HeldCard("Ad", mark=True), HeldCard("Ad", lifted=True)])
def test_marks_and_lifts_show(held: HeldCard) -> None:
    assert changed_box(replace(BRISCOLA, hand=(HeldCard("Ad"),)), replace(BRISCOLA, hand=(held,)))


def test_a_call_hides_neither_trick_nor_vira_nor_manilhas_nor_hand() -> None:
    scene = SAMPLES["truco-answer"]
    assert scene.trick and scene.hand and scene.showcase
    image = picture.compose(scene)
    wanted = [(card, Size.SMALL) for _, card in scene.trick.plays]
    wanted += [(held.card, Size.MEDIUM) for held in scene.hand]
    wanted += [(card, Size.COMPACT) for card in scene.showcase.ranked]
    wanted += [(scene.showcase.card, Size.SHOWCASE)]
    assert [
        card for card, size in wanted if not shows_whole(image, cards.face("french", card, size))
    ] == []


def test_a_result_brings_the_deciding_trick_back_to_the_middle() -> None:
    scene = replace(TRUCO, trick=None, banner=Banner("result", "Ana & Bia"))
    deciding = cards.face("french", "Jd", Size.SMALL)
    assert shows_whole(picture.compose(scene), deciding)
    assert not shows_whole(picture.compose(replace(scene, banner=Banner("info", "Wait"))), deciding)


def test_too_many_notes_keep_the_latest() -> None:
    notes = tuple(f"Marco calls {target}" for target in range(62, 120))
    scene = replace(SAMPLES["chiamata-auction"], notes=notes)
    assert draw(scene) == draw(replace(scene, notes=("Ana", *notes[1:])))
    assert changed_box(scene, replace(scene, notes=(*notes[:-1], "Ana")))


def test_a_table_of_three_is_refused() -> None:
    with pytest.raises(ValueError, match="two, four or five"):
        draw(Scene("french", "", (SceneSeat("Ana"),) * 3))
