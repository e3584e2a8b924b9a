from io import BytesIO
from itertools import permutations
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageChops

from bot.art import draw, jpeg
from bot.art.sprite import Sprite, blend, packed, tint
from tests.bot.art.samples import SAMPLES, painted


def decoded(data):
    image = Image.open(BytesIO(data))
    # The last blocks are padded with more felt in one, and by repeating a row in the other.
    return image.crop((0, 0, image.width, image.height // 16 * 16 - 1))


@pytest.mark.parametrize("name", SAMPLES)
def test_tiles_make_the_same_picture_as_encoding_it_whole(name):
    whole = decoded(jpeg.of_image(painted(SAMPLES[name])))
    assert ImageChops.difference(decoded(draw(SAMPLES[name])), whole).getbbox() is None


@pytest.mark.parametrize("kept", [1, 150, jpeg.TILES_KEPT])
def test_no_tile_of_an_earlier_picture_shows_in_another(kept, monkeypatch):
    monkeypatch.setattr(jpeg, "TILES_KEPT", 0)
    draw(next(iter(SAMPLES.values())))
    alone = {name: draw(scene) for name, scene in SAMPLES.items()}
    monkeypatch.setattr(jpeg, "TILES_KEPT", kept)
    for pair in Random(1).sample(list(permutations(SAMPLES, 2)), 25):
        assert [draw(SAMPLES[name]) for name in pair] == [alone[name] for name in pair]


def noise(mode, size, seed):
    return Image.frombytes(mode, size, Random(seed).randbytes(size[0] * size[1] * len(mode)))


@pytest.mark.parametrize("corner", [(0, 0), (5, 3), (-7, -4), (30, 15), (-20, 0), (40, 20)])
def test_pasting_agrees_with_pillow_and_stays_inside_the_target(corner):
    ground = noise("RGB", (40, 20), 1)
    over, mask = noise("RGBA", (17, 9), 2).convert("RGBa"), noise("L", (17, 9), 3)
    pixels = Sprite(ground.convert("RGBA").convert("RGBa")).pixels.copy()
    blend(pixels, Sprite(over).pixels, *corner)
    tint(pixels, Sprite(mask).pixels, packed((250, 30, 120)), *corner)
    ground.paste(over, corner, over)
    ground.paste((250, 30, 120), corner, mask)
    ours = pixels.view(np.uint8).reshape(20, 40, 4)[..., :3]
    assert abs(ours.astype(int) - np.asarray(ground)).max() <= 1
