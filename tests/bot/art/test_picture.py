import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from typing import Any

import pytest
from PIL import Image, ImageChops

from bot.art import banner, cards, draw, glyphs, jpeg
from bot.art.cards import Size
from bot.art.layout import PLATE_HEIGHT, table_layout
from bot.art.sprite import Sprite
from bot.art.text import fit
from bot.base.words import LANGUAGES, Words
from bot.chat.scene import Banner, HeldCard, Scene, SceneSeat, SceneTrick
from tests.bot.art.samples import BRISCOLA, CHIAMATA, SAMPLES, TRUCO, painted
from tests.gallery.specimens import specimen


def changed_box(before: Scene, after: Scene) -> tuple[int, int, int, int]:
    difference = ImageChops.difference(painted(before), painted(after))
    return difference.getbbox() or pytest.fail("the pictures are the same")


def with_seat(scene: Scene, index: int, **changes: Any) -> Scene:
    seats = list(scene.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(scene, seats=tuple(seats))


def shows_whole(image: Image.Image, face: Sprite) -> bool:
    """Whether the face, but for its very edge, is somewhere in the image pixel for pixel."""
    inner = (
        face.image.convert("RGBA").convert("RGB").crop((8, 22, face.width - 8, face.height - 10))
    )
    pixels, rows, length = image.tobytes(), inner.tobytes(), inner.width * 3
    return all(rows[start : start + length] in pixels for start in range(0, len(rows), 4 * length))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_scene_is_a_small_jpeg_that_chat_clients_show_whole(name: str) -> None:
    data = draw(SAMPLES[name])
    image = Image.open(BytesIO(data))
    assert image.format == "JPEG"
    assert image.size == (720, 760 if SAMPLES[name].hand is None else 900)
    assert len(data) <= 150_000


def test_even_noise_fits_the_size_limit() -> None:
    noise = Image.frombytes("RGB", (720, 900), random.Random(0).randbytes(720 * 900 * 3))
    assert len(jpeg.of_image(noise)) <= 150_000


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
    scene = with_seat(CHIAMATA, seat, team=1, computer=True, to_act=True)
    place = table_layout(5).places[seat]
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
    image = painted(scene)
    wanted = [(card, Size.SMALL) for _, card in scene.trick.plays]
    wanted += [(held.card, Size.MEDIUM) for held in scene.hand]
    wanted += [(scene.showcase.card, Size.SHOWCASE)]
    assert [
        card for card, size in wanted if not shows_whole(image, cards.face("french", card, size))
    ] == []
    other_manilhas = replace(scene.showcase, ranked=("Qc", "Qh", "Qs", "Qd"))
    assert changed_box(scene, replace(scene, showcase=other_manilhas))


def test_the_iron_hands_cards_keep_clear_of_its_banner() -> None:
    scene = specimen("truco-iron-dealt").picture
    _, top, _, _ = changed_box(scene, replace(scene, hand=scene.hand[:1]))
    _, _, _, foot = changed_box(scene, replace(scene, banner=replace(scene.banner, detail="Égy")))
    assert foot < top


def test_a_bubble_shows_beside_signs_and_over_a_banner() -> None:
    for kind in ("briscola-signals", "truco-call"):
        scene = specimen(kind).picture
        for number, seat in enumerate(scene.seats):
            seats = (*scene.seats[:number], replace(seat, says="Bora!"), *scene.seats[number + 1 :])
            left, top, right, foot = changed_box(scene, replace(scene, seats=seats))
            assert right - left > 80 and foot - top > 40


def test_a_finished_trick_stays_in_the_middle_until_a_card_is_led_and_is_then_still_large():
    finished, led = (painted(s) for s in (replace(TRUCO, trick=SceneTrick()), TRUCO))
    for seat, card in TRUCO.last_trick.plays:
        if seat == TRUCO.last_trick.best:
            continue  # its crown lies on its corner
        assert shows_whole(finished, cards.face("french", card, Size.SMALL))
        assert shows_whole(led, cards.face("french", card, Size.SHOWCASE))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", ["hand-won", "match-won"])
def test_no_banner_cuts_off_its_verb_for_two_long_names(language, key):
    words = Words(language)
    names = words("names-and", first="Maria Aparecida…", last="Massimiliano Esp…")
    lines, style = banner.title_lines(Banner("victory", words(key, who="several", names=names)))
    assert not any(fit(line, style, banner.TEXT_WIDTH).cut for line in lines)


def test_too_many_notes_keep_the_latest() -> None:
    notes = tuple(f"Marco calls {target}" for target in range(62, 120))
    scene = replace(SAMPLES["chiamata-auction"], notes=notes)
    assert draw(scene) == draw(replace(scene, notes=("Ana", *notes[1:])))
    assert changed_box(scene, replace(scene, notes=(*notes[:-1], "Ana")))


@pytest.mark.parametrize("seats", range(2, 7))
def test_no_card_of_either_trick_is_covered_at_any_table(seats):
    now, before = (list(enumerate(rank + s for rank in "A23456"[:seats])) for s in "dh")
    plates = (SceneSeat("Ana", held=3, dealer=True),) * seats
    tricks = {"trick": SceneTrick(now), "last_trick": SceneTrick(before)}
    image, layout = painted(replace(BRISCOLA, seats=plates, **tricks)), table_layout(seats)
    assert layout.gathered_size >= (64 if seats >= 5 else 80)
    for plays, size in ((now, layout.card_size), (before, layout.gathered_size)):
        assert all(shows_whole(image, cards.face("italian", card, size)) for _, card in plays)
