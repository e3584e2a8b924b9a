"""An invitation to a table, to pass on."""

from collections.abc import Mapping
from urllib.parse import quote

from bot.base.words import Words
from bot.chat.screen import Button, Screen, bold, in_rows, lines
from bot.tables.table import Table

WHATSAPP = "https://wa.me/?text="


def invitation(
    words: Words, table: Table, links: Mapping[str, str], page: str, by_code: bool
) -> Screen:
    """`links` take a seat in one tap, by the name of their platform; `page` is the live table's."""
    game, command = words(f"game-{table.game}"), f"{words.command('join')} {table.code}"
    named = {platform.capitalize(): link for platform, link in links.items()}
    ways = [words("invite-link", platform=name, link=link) for name, link in named.items()]
    message = "\n".join([words("invite-message", game=game, command=command), *ways])
    buttons = [Button(words("button-invite-link", platform=n), url=url) for n, url in named.items()]
    if page:
        message = words("invite-message-page", game=game, link=page)
        buttons.insert(0, Button(words("button-invite-page"), url=page))
    buttons.append(Button(words("button-invite-whatsapp"), url=WHATSAPP + quote(message, safe="")))
    text = lines(
        bold(words("invite-title", game=game, code=table.code)),
        words("invite-page", link=page) if page else None,
        words("invite-how", command=command) if by_code else None,
        *ways,
        words("invite-locked") if table.locked else None,
    )
    return Screen(text, in_rows(buttons, 1))
