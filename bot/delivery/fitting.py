"""Makes any screen one that its platform takes. Every screen passes it on its way to a chat.

Screens are written to fit. This is for the combination that nobody foresaw, which would otherwise
be refused on every try, and so freeze its board.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace

import structlog

from bot.base.plain import shorten, utf16_length
from bot.chat.screen import Button, Line, Rows, Screen, in_rows, line
from bot.chat.traits import Sizes

log = structlog.get_logger()

_CUT = "…"
_READABLE = 80  # rather than cut a stretch of text to less than this, the last lines are left out


def fitted(screen: Screen, sizes: Sizes | None) -> Screen:
    if sizes is None:
        return screen
    text, buttons = _fitted_text(screen, sizes), _fitted_buttons(screen.buttons, sizes)
    if (text, buttons) == (screen.lines, screen.buttons):
        return screen
    # Only the buttons' verbs say which screen it was: its text may hold cards.
    verbs = sorted({button.press.verb for row in screen.buttons for button in row if button.press})
    log.error("a screen had to be cut to fit", in_its_text=text != screen.lines, verbs=verbs)
    return replace(screen, lines=text, buttons=buttons)


def _fitted_text(screen: Screen, sizes: Sizes) -> tuple[Line, ...]:
    """The longest stretches are cut first, so that short lines, such as whose turn it is, stay."""
    is_caption = bool(screen.picture or screen.file or screen.voice_note)
    limit, whole = sizes.caption if is_caption else sizes.text, screen.lines

    def fits(text: tuple[Line, ...]) -> bool:
        return sizes.length_of(Screen(text)) <= limit

    def cut_to(length: int) -> tuple[Line, ...]:
        return tuple(tuple(s._replace(text=shorten(s.text, length)) for s in row) for row in whole)

    if not (is_caption or screen.text.strip()):
        return (line(_CUT),)
    if fits(whole):
        return whole
    text = cut_to(_greatest(_READABLE, limit, lambda length: fits(cut_to(length))))
    if fits(text):
        return text
    kept = _greatest(0, len(text), lambda count: fits((*text[:count], line(_CUT))))
    return (*text[:kept], line(_CUT))


def _fitted_buttons(rows: Rows, sizes: Sizes) -> Rows:
    seen: set[str] = set()
    kept: list[tuple[Button, ...]] = []
    for row in rows:
        usable = []
        for button in row:
            data = button.data
            target, limit = (button.url, sizes.url) if button.url else (data, sizes.data)
            # A repeat does what the first does. Data that was cut would do something else.
            if 0 < len(target.encode()) <= limit and target not in seen:
                seen.add(data)
                usable.append(_labelled(button, sizes.label))
        kept += in_rows(usable, sizes.row)
    return _packed(tuple(kept), sizes)


def _labelled(button: Button, limit: int) -> Button:
    label = button.label
    if label.strip() and utf16_length(label) <= limit:
        return button
    length = _greatest(1, limit, lambda length: utf16_length(shorten(label, length)) <= limit)
    return button._replace(label=shorten(label, length).strip() or _CUT)


def _packed(rows: Rows, sizes: Sizes) -> Rows:
    """Closes up the lower rows, so that the cards stay where they are. The last may be left out."""
    if sum(map(len, rows)) <= sizes.buttons:
        for untouched in range(min(len(rows), sizes.rows), -1, -1):
            rest = [button for row in rows[untouched:] for button in row]
            packed = (*rows[:untouched], *in_rows(rest, sizes.row))
            if len(packed) <= sizes.rows:
                return packed
    return in_rows([button for row in rows for button in row][: sizes.buttons], sizes.row)


def _greatest(least: int, most: int, fits: Callable[[int], bool]) -> int:
    """The greatest number in that range that fits, or else the least."""
    return least + bisect_left(range(least + 1, most + 1), True, key=lambda n: not fits(n))
