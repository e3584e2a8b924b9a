"""The bot's profile picture: a card of each deck on the felt, inside the circle that is shown."""

from io import BytesIO

from PIL import Image, ImageOps

from bot.art import decks, sprites, svg, theme
from bot.art.collage import Point
from bot.chat.scene import Deck

SIDE = 640
_CARD_WIDTH = 250
# The deck, the card, its turn in degrees, and its centre.
_FAN: tuple[tuple[Deck, str, int, Point], ...] = (
    ("french", "4c", 15, (240, 322)),
    ("italian", "Ad", -13, (392, 320)),
)


def avatar() -> bytes:
    """A square JPEG."""
    glow = Image.radial_gradient("L").resize((SIDE, SIDE))
    image = ImageOps.colorize(glow, "#27935f", theme.FELT_SHADOW)
    for deck, card, turn, centre in _FAN:
        face = svg.rasterise(decks.full_svg(deck, card), _CARD_WIDTH)
        for layer in (sprites.shadow(*face.size).image, face):
            turned = layer.convert("RGBA").rotate(turn, Image.Resampling.BICUBIC, expand=True)
            sprites.stamp(image, sprites.of_image(turned), centre)
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=90)
    return encoded.getvalue()
