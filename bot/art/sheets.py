"""Contact sheets: python -m bot.art.sheets FOLDER [--scenes]."""

import argparse
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.art import cards, decks, draw
from bot.art.cards import Size
from bot.art.samples import SAMPLES
from bot.art.sprites import stamp
from bot.screens.scene import Deck

PHONE_WIDTH = 360
_GAP = 10


def deck_sheet(deck: Deck) -> Image.Image:
    """A row for each suit, and the back."""
    across, down = Size.LARGE + _GAP, Size.LARGE.height + _GAP
    sheet = Image.new("RGB", (11 * across + _GAP, 4 * down + _GAP), "#15603f")
    for index, card in enumerate(decks.CARDS):
        row, column = divmod(index, 10)
        centre = (column * across + (across + _GAP) // 2, row * down + (down + _GAP) // 2)
        cards.lay(sheet, deck, card, Size.LARGE, centre)
    stamp(
        sheet,
        cards.face(deck, None, Size.LARGE),
        (sheet.width - (across + _GAP) // 2, sheet.height // 2),
    )
    return sheet


def scene_sheet() -> Image.Image:
    """Every kind of scene, as wide as a small phone shows it."""
    pictures = [Image.open(BytesIO(draw(scene))) for scene in SAMPLES.values()]
    small = [
        picture.resize(
            (PHONE_WIDTH, picture.height * PHONE_WIDTH // picture.width), Image.Resampling.LANCZOS
        )
        for picture in pictures
    ]
    rows = [small[start : start + 4] for start in range(0, len(small), 4)]
    heights = [max(picture.height for picture in row) + _GAP for row in rows]
    sheet = Image.new("RGB", (4 * (PHONE_WIDTH + _GAP) + _GAP, sum(heights) + _GAP), "#313338")
    for index, row in enumerate(rows):
        for column, picture in enumerate(row):
            sheet.paste(
                picture, (_GAP + column * (PHONE_WIDTH + _GAP), _GAP + sum(heights[:index]))
            )
    return sheet


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bot.art.sheets", description="Draw both decks as contact sheets."
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--scenes",
        action="store_true",
        help="also draw every kind of scene, as sent and at phone size",
    )
    options = parser.parse_args(arguments)
    folder: Path = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    for deck in decks.DECKS:
        deck_sheet(deck).save(folder / f"{deck}-deck.jpg", quality=80, optimize=True)
    if options.scenes:
        scene_sheet().save(folder / "scenes.png")
        for name, scene in SAMPLES.items():
            (folder / f"{name}.jpg").write_bytes(draw(scene))


if __name__ == "__main__":
    main()
