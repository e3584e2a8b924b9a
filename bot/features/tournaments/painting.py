"""A bracket, and a list of entrants or of standings. No text is under ten pixels on a phone."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.art import sprites, theme
from bot.art.layout import WIDTH
from bot.art.text import Style, measure, write
from bot.features.tournaments.pictures import (
    Bracket,
    BracketSide,
    BracketTie,
    Heading,
    Roster,
    RosterRow,
)

_FELT, _RAIL, _LIVE = "#12583c", "#744421", "#ff6b5e"
_FADED = (132, 156, 146)
_HEAD, _CROWNING, _LABELS, _FOOT = 100, 64, 52, 26
_MARGIN, _GUTTER, _GAP = 22, 20, 8
_LEAST_HEIGHT = 360
_MOST_IN_A_COLUMN = 8  # ties
_ONE_COLUMN_UP_TO = 32  # rows
_LABEL = Style(22, theme.MUTED)


def compose(subject: Bracket | Roster) -> Image.Image:
    if isinstance(subject, Roster):
        return _roster(subject)
    crowded = len(subject.rounds[0].ties) > _MOST_IN_A_COLUMN
    return _grid(subject) if crowded else _tree(subject)


def _sheet(heading: Heading, body: int) -> tuple[Image.Image, int]:
    """The felt under its heading, and the height at which the body begins."""
    felt_top = _HEAD + _CROWNING * bool(heading.champion)
    height = max(_LEAST_HEIGHT, felt_top + _LABELS + body + _FOOT)
    image = Image.new("RGB", (WIDTH, height), theme.ROOM)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((4, felt_top, WIDTH - 5, height - 5), 24, _FELT, _RAIL, 8)
    write(image, heading.title, (24, 34), Style(34, theme.GOLD, display=True), WIDTH - 48)
    write(image, heading.subtitle, (24, 74), Style(24, theme.CREAM), WIDTH - 48)
    if heading.champion:
        style, y = Style(36, theme.DARK), _HEAD + 26
        pen.rounded_rectangle((4, _HEAD, WIDTH - 5, _HEAD + 52), 24, theme.BRASS)
        width = measure(heading.champion, style, WIDTH - 120)
        write(image, heading.champion, (WIDTH // 2 + 26, y), style, WIDTH - 120, "centre")
        sprites.stamp(image, sprites.icon("crown", 40), (WIDTH // 2 - width // 2 - 6, y))
    return image, felt_top + _LABELS


class _Cards:
    """Draws ties, all of one size."""

    def __init__(self, bracket: Bracket, columns: int, rows: int) -> None:
        ties = [tie for round in bracket.rounds for tie in round.ties]
        in_teams = any(len(side.names) > 1 for tie in ties for side in tie.sides)
        self.lines = 2 if in_teams and rows <= _MOST_IN_A_COLUMN else 1
        roomy = rows * self.lines <= _MOST_IN_A_COLUMN
        self.size = 22 if not roomy else 24 if columns > 2 else 30
        self.side = self.lines * (self.size + 1) + (12 if roomy else 4)
        self.pitch = 2 * self.side + (2 * _GAP if roomy else _GAP)
        self.width = (WIDTH - 2 * _MARGIN - (columns - 1) * _GUTTER) // columns

    def left(self, column: int) -> int:
        return _MARGIN + column * (self.width + _GUTTER)

    def label(self, image: Image.Image, title: str, column: int, y: int) -> None:
        write(image, title, (self.left(column) + self.width // 2, y), _LABEL, self.width, "centre")

    def draw(self, image: Image.Image, tie: BracketTie, column: int, y: int) -> None:
        pen, left = ImageDraw.Draw(image), self.left(column)
        right, edge = left + self.width, _LIVE if tie.live else theme.PLATE_EDGE
        pen.rounded_rectangle((left, y - self.side, right, y + self.side), 8, theme.PLATE, edge, 2)
        pen.line((left + 8, y, right - 8, y), theme.PLATE_EDGE)
        for side, middle in zip(tie.sides, (y - self.side // 2, y + self.side // 2), strict=True):
            self._side(image, side, left, middle)

    def _side(self, image: Image.Image, side: BracketSide, left: int, y: int) -> None:
        colour = {"open": theme.CREAM, "won": theme.GOLD, "lost": _FADED}[side.state]
        style, room = Style(self.size, colour), self.width - 18
        if side.score:
            room -= write(image, side.score, (left + self.width - 8, y), style, 60, "right") + 6
        rows = [side.names] if self.lines == 1 else [side.names[:1], side.names[1:]]
        rows = [row for row in rows if row]
        for number, row in enumerate(rows):
            down = round((number - (len(rows) - 1) / 2) * (self.size + 1))
            _write_names(image, row, (left + 10, y + down), style, room)


def _write_names(
    image: Image.Image, names: Sequence[str], at: tuple[int, int], style: Style, room: int
) -> None:
    """Where they do not fit, each is cut: a long first name must not push out the others."""
    whole = ", ".join(names)
    if measure(whole, style, 2 * room) * style.smallest <= room * style.size:
        write(image, whole, at, style, room)
        return
    x, small = at[0], style._replace(size=style.smallest)
    for number, name in enumerate(names):
        left = len(names) - number
        share = (at[0] + room - x) // left
        x += write(image, name + "," * (left > 1), (x, at[1]), small, share - 6 * (left > 1)) + 6


def _tree(bracket: Bracket) -> Image.Image:
    rounds, third = bracket.rounds, bracket.third_place
    rows = len(rounds[0].ties)
    cards = _Cards(bracket, len(rounds), rows)
    body = rows * cards.pitch
    third_at = body // 2 + cards.pitch + _LABELS
    image, top = _sheet(bracket.heading, max(body, (third_at + cards.side) * bool(third)))
    pen = ImageDraw.Draw(image)
    for column, round in enumerate(rounds):
        cards.label(image, round.title, column, top - 20)
        pitch = body // len(round.ties)
        for place, tie in enumerate(round.ties):
            y = top + place * pitch + pitch // 2
            if column:
                left, reach = cards.left(column), pitch // 4
                x, tip = left - _GUTTER // 2, left - _GUTTER + 1
                fork = [(tip, y - reach), (x, y - reach), (x, y + reach), (tip, y + reach)]
                pen.line(fork, theme.MUTED, 2)
                pen.line((x, y, left, y), theme.MUTED, 2)
            cards.draw(image, tie, column, y)
    if third:
        cards.label(image, third.title, len(rounds) - 1, top + third_at - cards.side - 20)
        cards.draw(image, third.ties[0], len(rounds) - 1, top + third_at)
    return image


def _grid(bracket: Bracket) -> Image.Image:
    round = bracket.rounds[0]
    columns = 2 if len(round.ties) <= 3 * _MOST_IN_A_COLUMN else 3
    rows = -(-len(round.ties) // columns)
    cards = _Cards(bracket, columns, rows)
    image, top = _sheet(bracket.heading, rows * cards.pitch)
    write(image, round.title, (WIDTH // 2, top - 20), _LABEL, WIDTH - 2 * _MARGIN, "centre")
    for number, tie in enumerate(round.ties):
        column, row = divmod(number, rows)
        cards.draw(image, tie, column, top + row * cards.pitch + cards.pitch // 2)
    return image


def _roster(roster: Roster) -> Image.Image:
    columns = 1 if len(roster.rows) <= _ONE_COLUMN_UP_TO else 2
    rows = -(-len(roster.rows) // columns)
    size, pitch = (30, 50) if rows <= 10 else (26, 38) if rows <= 22 else (22, 27)
    width = (WIDTH - 2 * _MARGIN - (columns - 1) * _GAP) // columns
    # Two columns leave room for the points alone.
    figures, step = (len(roster.columns), 96) if columns == 1 else (len(roster.columns[:1]), 44)
    image, top = _sheet(roster.heading, rows * pitch)

    def write_figures(texts: Sequence[str], left: int, y: int, styles: Sequence[Style]) -> None:
        for number, text in enumerate(texts[:figures]):
            x = left + width - (figures - number) * step + step // 2
            write(image, text, (x, y), styles[bool(number)], step - 4, "centre")

    def write_row(number: int, row: RosterRow, left: int, y: int) -> None:
        box = (left, y - pitch // 2 + 1, left + width, y + pitch // 2 - 2)
        ImageDraw.Draw(image).rounded_rectangle(box, 8, theme.PLATE, _LIVE if row.live else None)
        name = Style(size, _FADED if row.out else theme.CREAM)
        quiet, indent = name._replace(colour=theme.MUTED), size * 3 // 2 + 4
        write(image, str(number + 1), (left + indent - 4, y), quiet, indent, "right")
        room = width - indent - 12 - figures * step
        _write_names(image, row.names, (left + indent + 8, y), name, room)
        write_figures(row.figures, left, y, (name._replace(colour=theme.GOLD), quiet))

    for column in range(columns):
        left = _MARGIN + column * (width + _GAP)
        write_figures(roster.columns, left, top - 20, (_LABEL, _LABEL))
        for place, row in enumerate(roster.rows[column * rows :][:rows]):
            write_row(column * rows + place, row, left, top + place * pitch + pitch // 2)
    return image
