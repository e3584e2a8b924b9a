"""What lies off the table: the title, the chip, the scores and the status line."""

from PIL import Image

from bot.art import sprites, theme
from bot.art.layout import MIDDLE, WIDTH
from bot.art.sprites import stamp
from bot.art.text import Style, measure, write
from bot.chat.scene import ScoreLine

_MARGIN = 8
_HEADING_Y = 23
_TALLY_Y = 76
_TALLY_HEIGHT = 62


def draw_heading(image: Image.Image, heading: str, chip: str, *, urgent: bool) -> None:
    room = WIDTH - 4 * _MARGIN
    if chip:
        style = Style(24, theme.DARK)
        width = measure(chip, style, 340) + 32
        centre = (WIDTH - _MARGIN - width // 2, _HEADING_Y)
        sprites.pill(image, centre, width, 36, theme.BRASS)
        write(image, chip, centre, style, 340, "centre")
        room -= width
    style = Style(26, theme.GOLD) if urgent else Style(24, theme.MUTED)
    write(image, heading, (2 * _MARGIN, _HEADING_Y), style, room)


def draw_title(image: Image.Image, title: str, chip: str) -> None:
    """With no scores to show, the title takes their room."""
    draw_heading(image, "", chip, urgent=False)
    style = Style(46, theme.GOLD, display=True)
    write(image, title, (MIDDLE, _TALLY_Y if chip else 58), style, WIDTH - 40, "centre")


def draw_scores(image: Image.Image, scores: tuple[ScoreLine, ...]) -> None:
    pitch = (WIDTH - _MARGIN) // len(scores)
    for index, score_line in enumerate(scores):
        left, width = _MARGIN + index * pitch, pitch - _MARGIN
        edge = "#3d4e54" if score_line.team is None else theme.TEAMS[score_line.team]
        stamp(
            image,
            sprites.panel(width, _TALLY_HEIGHT, 12, theme.PANEL, edge),
            (left + width // 2, _TALLY_Y),
        )
        draw = _draw_side if len(scores) <= 2 else _draw_column
        draw(image, score_line, left + 8, left + width - 8)


def _draw_side(image: Image.Image, score_line: ScoreLine, left: int, right: int) -> None:
    score = Style(46, theme.CREAM, display=True)
    right -= write(image, score_line.score, (right - 4, _TALLY_Y), score, 110, "right") + 14
    if score_line.team is not None:
        stamp(image, sprites.team_mark(score_line.team, 32), (left + 17, _TALLY_Y))
        left += 36
    left += 4
    label_y = _TALLY_Y - 14 if score_line.note or score_line.tricks else _TALLY_Y
    write(image, score_line.label, (left, label_y), Style(24, theme.CREAM), right - left)
    for outcome in score_line.tricks:
        stamp(image, sprites.icon(outcome, 26), (left + 13, _TALLY_Y + 14))
        left += 30
    write(image, score_line.note, (left, _TALLY_Y + 14), Style(22, theme.GOLD), right - left)


def _draw_column(image: Image.Image, score_line: ScoreLine, left: int, right: int) -> None:
    middle, room = (left + right) // 2, right - left
    write(image, score_line.label, (middle, _TALLY_Y - 15), Style(22, theme.MUTED), room, "centre")
    score = Style(26, theme.CREAM, display=True)
    if not score_line.note:
        write(image, score_line.score, (middle, _TALLY_Y + 13), score, room, "centre")
        return
    room -= write(image, score_line.score, (left, _TALLY_Y + 13), score, room // 2) + 6
    write(image, score_line.note, (right, _TALLY_Y + 14), Style(20, theme.GOLD, 18), room, "right")


def draw_status(image: Image.Image, status: str, y: int, *, urgent: bool) -> None:
    style = Style(28, theme.DARK if urgent else theme.CREAM)
    room = WIDTH - 70
    if urgent and status:
        sprites.pill(image, (MIDDLE, y), measure(status, style, room) + 52, 40, theme.BRASS)
    write(image, status, (MIDDLE, y), style, room, "centre")
