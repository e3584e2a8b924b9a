"""What fits the moment to say aloud. It follows from public events alone, so it tells nothing."""

from typing import NamedTuple
from zlib import crc32

from bot.chat.press import Press
from bot.chat.screen import Button
from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from bot.screens.games.base import gainers_of
from engine.game import View

LINES = 3  # of each `says-KIND` message
ONE_IN = 2


class Said(NamedTuple):
    seat: int
    text: str


class Shout(Press, verb="shout"):
    code: str
    kind: str
    line: int


def computer_remark(context: ScreenContext, view: View) -> Said | None:
    """Only on hands, since each reader may mute it and a chat cannot."""
    has_computers = len(context.table.seated) < view.players
    if context.viewer.muted or context.viewer.person is None or not has_computers:
        return None
    if (occasion := SCREENS[view.game].occasion(view, context.public.events)) is None:
        return None
    # The same for every reader and every frame.
    line = crc32(repr((context.table.code, view.hand_number, occasion)).encode()) % (LINES * ONE_IN)
    if line >= LINES or context.table.seats[occasion.seat].person is not None:
        return None
    return Said(occasion.seat, context.words(f"says-{occasion.kind}", line=line))


def shout_button(context: ScreenContext, view: View) -> Button:
    """Its label is what it says, less the marks that would make it look like a call."""
    kind, words = _mood(context, view), context.words
    line = (view.hand_number + len(view.tricks) + (view.seat or 0)) % LINES
    label, shorter = words(f"says-{kind}", line=line), (f"{words('button-shout')} 📣", "📣")
    return Button(f"{label.strip('¡!')} 📣", Shout(context.table.code, kind, line), shorter=shorter)


def _mood(context: ScreenContext, view: View) -> str:
    occasion = SCREENS[view.game].occasion(view, context.public.events)
    if not view.deciders:
        return "hand" if view.seat in gainers_of(context, view.outcomes[-1]) else "groan"
    if occasion and view.sides[occasion.seat] == view.sides[view.seat or 0]:
        return occasion.kind
    return "cheer" if occasion is None else "groan" if occasion.kind == "haul" else "dare"
