"""How every screen of a table gives a time: as what is left of it."""

import re
from functools import lru_cache
from typing import Literal

from babel.dates import format_timedelta

from bot.chat.screen import Span
from bot.screens.context import ScreenContext


def countdown(context: ScreenContext) -> tuple[str | Span, ...]:
    public, table = context.public, context.table
    if not public.until:
        return ()
    if context.viewer.traits.counts_down:  # the text is not shown, and must not cause an edit
        whole = table.pause.seconds if table.pause else table.clock
        return (" · ⏱ ", Span(_length(whole, "narrow", context.words.language), until=public.until))
    return (" · ⏱ ", Span(_length(public.left, "narrow", context.words.language)))


def time_left(context: ScreenContext) -> str:
    return _length(context.public.left, "long", context.words.language)


@lru_cache(maxsize=1024)
def _length(seconds: int, style: Literal["narrow", "long"], language: str) -> str:
    said = format_timedelta(seconds, format=style, threshold=2, locale=language.replace("-", "_"))
    return re.sub(r"^(\d)(?=[a-z])", r"\1 ", said)  # "3h" and "6s" are how cards are written
