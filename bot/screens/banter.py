"""A computer's remark, now and then. It follows from public events alone, so it tells nothing."""

from typing import NamedTuple
from zlib import crc32

from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from engine.game import View

LINES = 3  # of each `says-KIND` message
ONE_IN = 2


class Said(NamedTuple):
    seat: int
    text: str


def computer_remark(context: ScreenContext, view: View) -> Said | None:
    """Only on hands, since each reader may mute it and a chat cannot."""
    occasion = SCREENS[view.game].occasion(view, context.public.events)
    if occasion is None or context.viewer.muted or context.viewer.person is None:
        return None
    if context.table.seats[occasion.seat].person is not None:
        return None
    # The same for every reader and every frame.
    line = crc32(repr((context.table.code, view.hand_number, occasion)).encode()) % (LINES * ONE_IN)
    if line >= LINES:
        return None
    return Said(occasion.seat, context.words(f"says-{occasion.kind}", line=line))
