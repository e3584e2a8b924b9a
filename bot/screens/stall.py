"""What a table says while the person it waits for cannot be reached."""

from bot.chat.press import Press
from bot.chat.screen import Button, Rows
from bot.screens.context import ScreenContext
from bot.tables.timing import Stall


class CallOff(Press, verb="call-off"):
    code: str


def stall_notice(context: ScreenContext) -> str | None:
    if not _shown(context) or context.asked is None:
        return None
    key = "hold-stranded" if context.public.stall == Stall.STRANDED else "hold-cut-off"
    return context.words(key, name=context.name(context.asked))


def stall_buttons(context: ScreenContext) -> Rows:
    if not _shown(context) or context.public.stall != Stall.STRANDED:
        return ()
    return ((Button(context.words("button-call-off"), CallOff(context.table.code)),),)


def _shown(context: ScreenContext) -> bool:
    """Never to the person themselves: if they can read it, they can see their hand."""
    return context.public.stall != Stall.NONE and context.table.has_company and not context.my_turn
