"""A scene in character cells: the scores, the felt and the hand."""

from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from bot.base.words import Words
from bot.chat.scene import Scene, SceneSeat, SceneTrick, ScoreLine, Showcase
from bot.chat.screen import dotted
from bot.platforms.terminal import cards
from bot.platforms.terminal.canvas import Canvas, fitted
from bot.platforms.terminal.cards import Cards

WIDTH = 79
_MIDDLE = WIDTH // 2
_FELT_TOP, _FELT_HEIGHT = 2, 2 * cards.HEIGHT + 2
_BELOW_FELT = _FELT_TOP + _FELT_HEIGHT

_TEAMS = (("●", "#5fafff"), ("◆", "#ffaf5f"))
_TRICKS = {"won": "✓", "lost": "✗", "tied": "=", "open": "·"}
_LIT = f"bold #000000 {cards.GOLD}"
_LABEL, _PLAIN = "bold #ffd75f", "#ffffff"
_FELTS = {"call": "#870000", "raised": "#5f0000", "special": "#5f0087", "blind": "#4e4e4e"}
_BANNERS = {
    "call": _LIT,
    "result": "bold #ffffff on #005faf",
    "victory": "bold #ffd75f on #870000",
    "defeat": "bold #ffffff on #444444",
    "info": "bold #ffffff on #444444",
}


class Cell(NamedTuple):
    """Columns from the middle of the felt, and rows from its upper rail."""

    plate: tuple[int, int]
    card: tuple[int, int]
    on_rail: bool = True  # one long line; at the sides there is room only for short ones
    crowded: bool = False  # and only one of those under the plate


_NEAR, _FAR = Cell((0, 9), (0, 5)), Cell((0, 0), (0, 1))
# Counter-clockwise from the viewer.
_PLACES = {
    2: (_NEAR, _FAR),
    3: (_NEAR, Cell((19, 0), (5, 1)), Cell((-19, 0), (-5, 1))),
    4: (_NEAR, Cell((27, 6), (10, 3), False), _FAR, Cell((-27, 6), (-10, 3), False)),
    5: (
        _NEAR,
        Cell((27, 6), (10, 5), False),
        Cell((19, 0), (5, 1)),
        Cell((-19, 0), (-5, 1)),
        Cell((-27, 6), (-10, 5), False),
    ),
    6: (
        _NEAR,
        Cell((26, 7), (9, 5), False, True),
        Cell((26, 5), (9, 1), False, True),
        _FAR,
        Cell((-26, 5), (-9, 1), False, True),
        Cell((-26, 7), (-9, 5), False, True),
    ),
}


class TableDrawing:
    def __init__(self, scene: Scene, words: Words, *, looking_back: bool = False) -> None:
        """`looking_back` puts the last trick in the middle, in place of this one."""
        self._scene, self._words, self._looking_back = scene, words, looking_back
        self._canvas = Canvas(WIDTH, _BELOW_FELT + 1 + cards.HELD_HEIGHT * bool(scene.hand))
        self._cards = Cards(self._canvas, scene.deck, words)

    def rows(self) -> list[Text]:
        scene, canvas = self._scene, self._canvas
        self._scores()
        felt = _FELTS.get(scene.mood, "#005f00")
        canvas.box(0, _FELT_TOP, WIDTH, _FELT_HEIGHT, "╔╗╚╝═║", f"#d7af5f on {felt}")
        if scene.showcase:
            self._showcase(scene.showcase)
        self._middle()
        for number, seat in enumerate(scene.seats):
            self._seat(seat, self._place(number))
        if banner := scene.banner:
            text = fitted(dotted([banner.title, banner.detail]), WIDTH)
            canvas.write(0, _BELOW_FELT, " " * WIDTH, _BANNERS[banner.kind])
            canvas.centre(_MIDDLE, _BELOW_FELT, text, _BANNERS[banner.kind])
        self._hand()
        return canvas.rows()

    def _place(self, seat: int) -> Cell:
        places = _PLACES[len(self._scene.seats)]
        return places[(seat - self._scene.bottom) % len(places)]

    def _scores(self) -> None:
        scene, canvas = self._scene, self._canvas
        canvas.write(0, 0, scene.title, "bold")
        if scene.chip:
            canvas.write(WIDTH - cell_len(scene.chip) - 2, 0, f" {scene.chip} ", _LIT)
        pitch = (WIDTH + 1) // max(1, len(scene.scores))
        for order, score_line in enumerate(scene.scores):
            self._score_line(score_line, order * pitch, pitch - 1)

    def _score_line(self, score_line: ScoreLine, x: int, width: int) -> None:
        mark, colour = ("", _PLAIN) if score_line.team is None else _TEAMS[score_line.team]
        tricks = "".join(_TRICKS[trick] for trick in score_line.tricks)
        figures = " ".join(filter(None, [score_line.note, tricks, score_line.score]))
        room = width - cell_len(figures) - 3
        self._canvas.write(x, 1, " " * width, "on #303030")
        self._canvas.write(x + 1, 1, fitted(f"{mark} {score_line.label}".strip(), room), colour)
        self._canvas.write(x + room + 2, 1, figures, f"bold {_PLAIN}")

    def _showcase(self, showcase: Showcase) -> None:
        x, y, seats = 2, _FELT_TOP + 1, len(self._scene.seats)
        if showcase.card:
            self._cards.lay(x, y, showcase.card, cards.OLD_PAPER if showcase.spent else cards.PAPER)
            x += cards.WIDTH + 1
        for row, part in enumerate(wrap(showcase.label, 13 if seats == 6 else 17), y):
            self._canvas.write(x, row, part, _LABEL)
        stock = self._words("terminal-stock", left=showcase.stock) * bool(showcase.stock)
        note = fitted(showcase.note or stock, {4: 12, 6: 14}.get(seats, 17))
        self._canvas.write(x, y + 2 - bool(showcase.ranked), note, _PLAIN)
        for order, card in enumerate(showcase.ranked):
            self._cards.chip(x + 3 * order, y + 2, card)

    def _middle(self) -> None:
        scene = self._scene
        trick, last = scene.trick or SceneTrick(), scene.last_trick
        # Between tricks the last one stays, or its last card would never be seen.
        past = last if last and (self._looking_back or not trick.plays) else None
        shown = past or trick
        for seat, card in shown.plays:
            across, down = self._place(seat).card
            best = seat == shown.best
            paper = cards.GOLD if best else cards.OLD_PAPER if past else cards.PAPER
            x = _MIDDLE + across - cards.WIDTH // 2
            self._cards.lay(x, _FELT_TOP + down, card, paper, head="✓" * best)
        if last:
            label = fitted(last.label, 23 if len(scene.seats) == 6 else 26)
            x = WIDTH - 2 - cell_len(label)
            self._canvas.write(x, _FELT_TOP + 1, label, _LABEL if past else _PLAIN)
        for row, note in enumerate(() if shown.plays else scene.notes, _FELT_TOP + 2):
            self._canvas.centre(_MIDDLE, row, fitted(note, 28), _PLAIN)

    def _seat(self, seat: SceneSeat, place: Cell) -> None:
        x, y = _MIDDLE + place.plate[0], _FELT_TOP + place.plate[1]
        mark, colour = ("", _PLAIN) if seat.team is None else _TEAMS[seat.team]
        badge = f"({seat.badge})" if seat.badge else ""
        name = " ".join(filter(None, ["▶" * seat.to_act, mark, fitted(seat.name, 13), badge]))
        details = [
            seat.note,
            *(sign.word for sign in seat.signs),
            self._words("terminal-dealer") * seat.dealer,
        ]
        style = _LIT if seat.to_act else f"bold {colour} on #1c1c1c"
        if place.on_rail:
            self._canvas.centre(x, y, f" {fitted(dotted([name, *details]), 35)} ", style)
            return
        self._canvas.centre(x, y, f" {fitted(name, 20)} ", style)
        details = [detail for detail in details if detail]
        for row, detail in enumerate([dotted(details)] if place.crowded else details, y + 1):
            self._canvas.centre(x, row, fitted(detail, 22), _PLAIN)

    def _hand(self) -> None:
        hand, pitch = self._scene.hand or (), cards.WIDTH + 1
        left = (WIDTH + 1 - pitch * len(hand)) // 2
        for place, held in enumerate(hand):
            self._cards.lay(
                left + place * pitch,
                _BELOW_FELT + 1,
                held.card,
                cards.GOLD if held.lifted else cards.PAPER,
                height=cards.HELD_HEIGHT,
                head="★" * held.mark,
                foot=f" {'↑' * held.lifted}{place + 1} " * self._scene.numbered,
            )
