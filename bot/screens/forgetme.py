"""/forgetme."""

from bot.screens.screen import Button, Screen, bold, lines, press
from bot.words import Words


def question_screen(words: Words, tables: int, minute: int) -> Screen:
    text = lines(
        bold(words("forget-title")),
        "",
        words("forget-what"),
        words("forget-tables", count=tables) if tables else None,
        "",
        words("forget-others"),
    )
    keep = Button(words("button-forget-no"), press("keep"))
    erase = Button(words("button-forget-yes"), press("erase", minute), style="danger")
    return Screen(text, ((keep,), (erase,)))
