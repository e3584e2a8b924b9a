"""What voice adds to a table's screens."""

from bot.chat.press import Press
from bot.chat.screen import Button
from bot.delivery.service import Delivery
from bot.screens.context import ScreenContext
from bot.tables.table import Phase


class SetVoice(Press, verb="host-voice"):
    code: str
    wanted: bool


def notices(context: ScreenContext) -> list[str]:
    table = context.table
    heard = table.voice and table.phase != Phase.OVER and context.viewer.traits.voice_notes
    return [context.words("voice-notes-on")] if heard else []


def switch(delivery: Delivery, context: ScreenContext) -> list[Button]:
    """It says what it does where the table was opened: a channel, or passing notes on."""
    table, wanted = context.table, not context.table.voice
    has_channels = table.board and delivery.traits(table.board.platform).voice_channels
    label = context.words(f"button-host-{'voice' if has_channels else 'notes'}-{wanted:d}")
    return [Button(label, SetVoice(table.code, wanted))]


def link(context: ScreenContext) -> list[Button]:
    if context.table.voice_url and context.viewer.traits.voice_channels:
        return [Button(context.words("button-voice"), url=context.table.voice_url)]
    return []
