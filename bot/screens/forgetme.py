"""/forgetme."""

from bot.base.words import Words
from bot.chat.screen import Button, Screen, bold, lines
from bot.screens import presses


def question_screen(words: Words, tables: int, minute: int) -> Screen:
    text = lines(
        bold(words("forget-title")),
        "",
        words("forget-what"),
        words("forget-tables", count=tables) if tables else None,
        "",
        words("forget-others"),
    )
    keep = Button(words("button-forget-no"), presses.KeepMe())
    erase = Button(words("button-forget-yes"), presses.Erase(minute), style="danger")
    return Screen(text, ((keep,), (erase,)))
