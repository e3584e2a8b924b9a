"""The buttons that belong to the live table."""

from bot.chat.press import Press


class OpenLiveTable(Press, verb="live"):
    code: str


class InWords(Press, verb="words"):
    code: str


class Typed(Press, verb="typed"):
    """What typing this command would do, for a page, which has nowhere to type."""

    command: str
