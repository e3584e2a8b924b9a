"""A grid of character cells to draw on."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, set_cell_size
from rich.color import Color
from rich.style import Style
from rich.text import Text


def fitted(text: str, width: int) -> str:
    """At most `width` cells. Joiners and selectors go: terminals disagree about their width."""
    text = "".join(letter for letter in text if cell_len(letter))
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self._cells = [[(" ", Style())] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, style: str = "") -> None:
        """A style with no background keeps the one that lies under the text."""
        row = self._cells[y]
        for letter in fitted(text, self.width - x):
            painted = _over(row[x][1].bgcolor, style)
            for cell in (letter, "")[: cell_len(letter)]:  # a wide letter fills the next cell too
                row[x] = (cell, painted)
                x += 1

    def centre(self, x: int, y: int, text: str, style: str = "") -> None:
        self.write(x - cell_len(text) // 2, y, text, style)

    def box(self, x: int, y: int, width: int, height: int, edges: str, style: str) -> None:
        """`edges` are the four corners in reading order, then the level and the upright line."""
        top_left, top_right, bottom_left, bottom_right, level, upright = list(edges)
        self.write(x, y, top_left + level * (width - 2) + top_right, style)
        for inside in range(y + 1, y + height - 1):
            self.write(x, inside, upright + " " * (width - 2) + upright, style)
        self.write(x, y + height - 1, bottom_left + level * (width - 2) + bottom_right, style)

    def rows(self) -> list[Text]:
        return [Text.assemble(*_runs(row), no_wrap=True) for row in self._cells]


def _runs(row: list[tuple[str, Style]]) -> Iterator[tuple[str, Style]]:
    for style, cells in groupby(row, itemgetter(1)):
        yield "".join(cell for cell, _ in cells), style


@lru_cache(maxsize=256)
def _over(background: Color | None, style: str) -> Style:
    return Style(bgcolor=background) + Style.parse(style)
