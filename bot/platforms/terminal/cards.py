"""Cards in character cells. Suits are letters or plain symbols, which every terminal lines up."""

from bot.base.words import Words
from bot.chat.scene import Deck, Face
from bot.platforms.terminal.canvas import Canvas, fitted
from bot.screens.cards import rank_name
from engine.cards import Card, rank_of, suit_of

WIDTH, HEIGHT, HELD_HEIGHT = 9, 4, 5
PAPER, OLD_PAPER, GOLD = "on #fffaf0", "on #c6c6c6", "on #ffd75f"

_PIPS = {"d": "♦", "h": "♥", "s": "♠", "c": "♣"}
_INKS = {
    "french": {"d": "#d70000", "h": "#d70000", "s": "#000000", "c": "#000000"},
    "italian": {"d": "#875f00", "h": "#d70000", "s": "#0000af", "c": "#005f00"},
}
_INSIDE = WIDTH - 2


class Cards:
    def __init__(self, canvas: Canvas, deck: Deck, words: Words) -> None:
        self._canvas = canvas
        self._deck = deck
        self._words = words

    def lay(
        self,
        x: int,
        y: int,
        card: Face,
        paper: str = PAPER,
        *,
        height: int = HEIGHT,
        head: str = "",
        foot: str = "",
    ) -> None:
        """`head` and `foot` are set into the upper and the lower edge."""
        canvas = self._canvas
        canvas.box(x, y, WIDTH, height, "╭╮╰╯─│", f"#8a8a8a {paper}")
        for row, text in enumerate(self._face(card)[: height - 2], y + 1):
            ink = f"bold {_INKS[self._deck][suit_of(card)]}" if card else "#ffd7d7 on #af0000"
            canvas.write(x + 1, row, fitted(text, _INSIDE), ink)
        canvas.write(x + WIDTH - 2, y, head, "bold #000000")
        canvas.centre(x + WIDTH // 2, y + height - 1, foot, f"bold #000000 {GOLD}")

    def chip(self, x: int, y: int, card: Card) -> None:
        """Two cells: a rank and a French pip."""
        suit = suit_of(card)
        self._canvas.write(x, y, rank_of(card) + _PIPS[suit], f"{_INKS['french'][suit]} {PAPER}")

    def _face(self, card: Face) -> tuple[str, ...]:
        if card is None:
            return ("░" * _INSIDE,) * 3
        rank, suit = rank_name(self._words, self._deck, rank_of(card)), suit_of(card)
        if self._deck == "french":
            corner = rank + _PIPS[suit]
            return corner, _PIPS[suit].center(_INSIDE), corner.rjust(_INSIDE)
        return rank, self._words(f"suit-italian-{suit}")
