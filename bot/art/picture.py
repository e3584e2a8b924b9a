"""A scene as a plain picture."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.screens.scene import Scene


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(28)


def compose(scene: Scene) -> Image.Image:
    image = Image.new("RGB", (720, 720), "#14573d")
    lines = [scene.title, scene.status, *(seat.name for seat in scene.seats)]
    lines += [card or "?" for _, card in (scene.trick.plays if scene.trick else ())]
    lines.append(" ".join(held.card or "?" for held in scene.hand or ()))
    ImageDraw.Draw(image).text((24, 24), "\n".join(lines), font=_font())
    return image


def encode(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "JPEG", quality=85)
    return out.getvalue()


def warm_up() -> None:
    _font()
