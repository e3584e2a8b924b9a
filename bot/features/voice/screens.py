"""What voice adds to a table's screens."""

from bot.chat.press import Press
from bot.chat.screen import Button
from bot.screens.context import ScreenContext
from bot.tables.table import Phase


class SetVoice(Press, verb="host-voice"):
    code: str
    wanted: bool


def notices(context: ScreenContext) -> list[str]:
    table = context.table
    heard = table.voice and table.phase != Phase.OVER and context.viewer.traits.voice_notes
    return [context.words("voice-notes-on")] if heard else []


def switch(context: ScreenContext) -> list[Button]:
    wanted = not context.table.voice
    label = context.words(f"button-host-voice-{wanted:d}")
    return [Button(label, SetVoice(context.table.code, wanted))]


def link(context: ScreenContext) -> list[Button]:
    if context.table.voice_url and context.viewer.traits.voice_channels:
        return [Button(context.words("button-voice"), url=context.table.voice_url)]
    return []
