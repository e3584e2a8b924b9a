"""An invitation to a table, to pass on."""

from collections.abc import Mapping
from urllib.parse import quote

from bot.base.words import Words
from bot.chat.screen import Button, Screen, bold, in_rows, lines
from bot.tables.table import Table

WHATSAPP = "https://wa.me/?text="


def invitation(words: Words, table: Table, links: Mapping[str, str]) -> Screen:
    """`links` take a seat in one tap, by the name of their platform."""
    game, command = words(f"game-{table.game}"), f"/join {table.code}"
    named = {platform.capitalize(): link for platform, link in links.items()}
    ways = [words("invite-link", platform=name, link=link) for name, link in named.items()]
    message = "\n".join([words("invite-message", game=game, command=command), *ways])
    buttons = [Button(words("button-invite-link", platform=n), url=url) for n, url in named.items()]
    buttons.append(Button(words("button-invite-whatsapp"), url=WHATSAPP + quote(message, safe="")))
    text = lines(
        bold(words("invite-title", game=game, code=table.code)),
        words("invite-how", command=command),
        *ways,
        words("invite-locked") if table.locked else None,
    )
    return Screen(text, in_rows(buttons, 1))
