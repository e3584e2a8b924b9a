"""Contact sheets: of a deck, and of screens as a small phone shows them."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from PIL import Image

from bot import art
from bot.art import cards, decks
from bot.art.cards import Size
from bot.art.text import Style, fit, write
from bot.chat.scene import Deck
from bot.chat.screen import Screen

PHONE_WIDTH = 360
GAP = 10
LINE = 18
CAPTION = Style(14, (235, 235, 235), smallest=14)
BUTTON = Style(14, (140, 190, 255), smallest=10)


def deck_sheet(deck: Deck) -> Image.Image:
    """A row for each suit, and the back."""
    across, down = Size.LARGE + GAP, Size.LARGE.height + GAP
    sheet = Image.new("RGB", (11 * across + GAP, 4 * down + GAP), "#15603f")
    for index, card in enumerate(decks.CARDS):
        row, column = divmod(index, 10)
        centre = (column * across + (across + GAP) // 2, row * down + (down + GAP) // 2)
        cards.lay(sheet, deck, card, Size.LARGE, centre)
    cards.lay(sheet, deck, None, Size.LARGE, (sheet.width - (across + GAP) // 2, sheet.height // 2))
    return sheet


def picture_of(screen: Screen, width: int) -> Image.Image:
    picture = Image.open(BytesIO(art.draw(screen.picture)))
    picture.thumbnail((width, picture.height), Image.Resampling.LANCZOS)
    return picture


def phone_sheet(screens: Sequence[Screen]) -> Image.Image:
    """Side by side, each picture above its text and buttons."""
    pictures = [picture_of(screen, PHONE_WIDTH) for screen in screens]
    captions = [list(_caption(screen)) for screen in screens]
    height = max(p.height + LINE * len(c) for p, c in zip(pictures, captions, strict=True))
    size = (len(screens) * (PHONE_WIDTH + GAP) + GAP, height + 3 * GAP)
    sheet = Image.new("RGB", size, "#313338")
    for column, (picture, caption) in enumerate(zip(pictures, captions, strict=True)):
        left = GAP + column * (PHONE_WIDTH + GAP)
        sheet.paste(picture, (left, GAP))
        for number, (text, style) in enumerate(caption, 1):
            starred = text.replace("★", "⭐")  # the pictures' fonts have only the emoji
            write(sheet, starred, (left, GAP + picture.height + LINE * number), style, PHONE_WIDTH)
    return sheet


def _caption(screen: Screen) -> Iterator[tuple[str, Style]]:
    for line in screen.text.split("\n"):
        row = ""
        for word in line.split():
            if fit(f"{row} {word}", CAPTION, PHONE_WIDTH).typeface == "narrow":
                yield row, CAPTION
                row = ""
            row += f" {word}"
        yield row, CAPTION
    for buttons in screen.buttons:
        yield " ".join(f"[{button.label}]" for button in buttons), BUTTON
