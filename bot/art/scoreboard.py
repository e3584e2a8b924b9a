"""What lies off the table: the title, the scores, the score sheet and the status line."""

from bot.art import sprites, theme
from bot.art.collage import Surface
from bot.art.layout import MIDDLE, WIDTH
from bot.art.sprites import stamp
from bot.art.text import Style, write
from bot.chat.scene import ScoreLine, SheetRow

_MARGIN = 8
_SCORES_Y = 34
_SCORES_HEIGHT = 62
_RED_INK = (176, 28, 28)


def draw_title(image: Surface, title: str) -> None:
    """With no scores to show, the title takes their room."""
    style = Style(42, theme.GOLD, display=True)
    write(image, title, (MIDDLE, _SCORES_Y), style, WIDTH - 40, "centre")


def draw_scores(image: Surface, scores: tuple[ScoreLine, ...]) -> None:
    pitch = (WIDTH - _MARGIN) // len(scores)
    for index, score_line in enumerate(scores):
        left, width = _MARGIN + index * pitch, pitch - _MARGIN
        edge = "#3d4e54" if score_line.team is None else theme.TEAMS[score_line.team]
        stamp(
            image,
            sprites.panel(width, _SCORES_HEIGHT, 12, theme.PANEL, edge),
            (left + width // 2, _SCORES_Y),
        )
        draw = _draw_side if len(scores) <= 2 else _draw_column
        draw(image, score_line, left + 8, left + width - 8)


def _draw_side(image: Surface, score_line: ScoreLine, left: int, right: int) -> None:
    score = Style(46, theme.CREAM, display=True)
    right -= write(image, score_line.score, (right - 4, _SCORES_Y), score, 110, "right") + 14
    if score_line.team is not None:
        stamp(image, sprites.team_mark(score_line.team, 32), (left + 17, _SCORES_Y))
        left += 36
    left += 4
    label_y = _SCORES_Y - 14 if score_line.note or score_line.tricks else _SCORES_Y
    write(image, score_line.label, (left, label_y), Style(24, theme.CREAM), right - left)
    for outcome in score_line.tricks:
        stamp(image, sprites.icon(outcome, 26), (left + 13, _SCORES_Y + 14))
        left += 30
    write(image, score_line.note, (left, _SCORES_Y + 14), Style(22, theme.GOLD), right - left)


def _draw_column(image: Surface, score_line: ScoreLine, left: int, right: int) -> None:
    middle, room = (left + right) // 2, right - left
    write(image, score_line.label, (middle, _SCORES_Y - 15), Style(22, theme.MUTED), room, "centre")
    score = Style(32, theme.CREAM, display=True)
    if not score_line.note:
        write(image, score_line.score, (middle, _SCORES_Y + 13), score, room, "centre")
        return
    room -= write(image, score_line.score, (left, _SCORES_Y + 13), score, room // 2) + 6
    write(image, score_line.note, (right, _SCORES_Y + 14), Style(20, theme.GOLD, 18), room, "right")


def draw_status(image: Surface, status: str, y: int) -> None:
    write(image, status, (MIDDLE, y), Style(30, theme.CREAM), WIDTH - 70, "centre")


def draw_sheet(image: Surface, sheet: tuple[SheetRow, ...], top: int, bottom: int) -> None:
    """A line for each player and a column for each hand, as on paper."""
    left, right, middle = 34, WIDTH - 34, (top + bottom) // 2
    pitch = (bottom - top - 4) // len(sheet)
    ink = Style(pitch // 2 * 2 - 4 if pitch < 36 else 32, theme.DARK)
    stamp(image, sprites.panel(right - left, bottom - top, 8, "#f6efdc"), (MIDDLE, middle))
    columns = range(left + 190, right - 79, (right - left - 270) // max(5, len(sheet[0].hands)))
    for x in (*columns[: len(sheet[0].hands) + 1], right - 80):
        stamp(image, sprites.panel(4, bottom - top - 6, 0, "#c9bd9c"), (x, middle))
    for number, row in enumerate(sheet):
        y = middle + pitch * (2 * number + 1 - len(sheet)) // 2
        write(image, row.name, (left + 12, y), ink, 172)
        for x, cell in zip(columns, row.hands, strict=False):
            style = ink._replace(colour=_RED_INK) if cell.startswith("−") else ink
            write(image, cell, (x + columns.step // 2, y), style, columns.step - 4, "centre")
        write(image, row.total, (right - 40, y), ink._replace(display=True), 72, "centre")
