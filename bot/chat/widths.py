"""How much room a button's label needs, and has, on a phone 360 dp wide.

The figures are those of Telegram for Android, which shares a row out evenly and cuts what is over.
"""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.chat.screen import Button, Rows, in_rows

IN_PRIVATE, IN_A_GROUP = 345, 293  # dp for a row of buttons
_PICTOGRAPH, _OTHER = 20, 15  # an emoji; a character of another font, such as ★
# Roboto Medium at 15 dp, rounded up to a quarter.
_LETTERS = {
    3.25: "'’", 3.5: ",", 3.75: " ;j|", 4: "!:il¡", 4.25: ".I[]·", 5: '"-`t{}', 5.25: "()r",
    5.5: "f", 6: "/", 6.75: "*_\\^ª", 7.25: "«»º", 7.5: "?vy¿", 7.75: "<sxz", 8: ">cek×",
    8.25: "FLa", 8.5: "$+0123456789=EJbdghnopqu−", 9.25: "#STYZ", 9.5: "BKRX", 9.75: "&CDPUV–",
    10: "A~", 10.25: "G", 10.5: "OQ", 10.75: "HN…", 11.25: "w%", 11.75: "—", 13.25: "MWm",
    13.5: "@",
}  # fmt: skip
_WIDTHS = {letter: width for width, letters in _LETTERS.items() for letter in letters}
_AS_EMOJI = "\ufe0f"  # it makes one of the character before it


@lru_cache(maxsize=4096)
def label_width(label: str) -> float:
    letters = unicodedata.normalize("NFD", label)  # an accent adds no width
    return sum(
        _PICTOGRAPH
        if after == _AS_EMOJI or (letter > "⌀" and unicodedata.east_asian_width(letter) == "W")
        else _WIDTHS.get(letter, _OTHER)
        for letter, after in zip(letters, letters[1:] + " ", strict=False)
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )


def room_for_each(buttons: int, row: int = IN_PRIVATE) -> float:
    return (row - 5 * (buttons - 1) - 2) / buttons - 10


def cut_labels(rows: Rows, row: int = IN_PRIVATE) -> list[str]:
    return [
        button.label
        for buttons in rows
        for button in buttons
        if label_width(button.label) > room_for_each(len(buttons), row)
    ]


def uncut_rows(buttons: Sequence[Button], row: int = IN_PRIVATE) -> Rows:
    """One row of buttons with every label whole: by shorter labels, or else in more rows."""
    for across in range(len(buttons), 0, -1):
        rows = tuple(
            tuple(_within(button, room_for_each(len(part), row)) for button in part)
            for part in in_rows(buttons, across)
        )
        if across == 1 or not cut_labels(rows, row):
            return rows
    return ()


def _within(button: Button, room: float) -> Button:
    fitting = (label for label in (button.label, *button.shorter) if label_width(label) <= room)
    label = next(fitting, button.label)
    return button if label == button.label else button._replace(label=label)
