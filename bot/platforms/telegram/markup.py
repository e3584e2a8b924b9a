"""Screens in Telegram's HTML."""

import re
from functools import lru_cache
from html import escape

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import KeyboardButtonStyle

from bot.chat.press import SEPARATOR, Press
from bot.chat.screen import Screen, Span

# Telegram makes a mention or a link of these by itself, unless they are set as code.
_SELF_LINKING = re.compile(r"(\S*(?:@\w|://|\w\.[^\W\d_]{2})\S*)")
_STYLES = {
    "primary": KeyboardButtonStyle.PRIMARY,
    "good": KeyboardButtonStyle.SUCCESS,
    "danger": KeyboardButtonStyle.DANGER,
}


def html_of(screen: Screen) -> str:
    return "\n".join("".join(map(_span, line)) for line in screen.lines)


def keyboard_of(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [
        [
            InlineKeyboardButton(
                b.label, url=b.url or None, callback_data=b.data or None, style=_STYLES.get(b.style)
            )
            for b in row
        ]
        for row in screen.buttons
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def private_link(username: str, press: Press) -> str:
    """Opens the private chat, where the press arrives as the argument of /start."""
    return f"https://t.me/{username}?start={press.spelled().replace(SEPARATOR, '_')}"


def data_of_link(payload: str) -> str:
    return payload.replace("_", SEPARATOR)


@lru_cache(maxsize=2000)  # a table's hands and board share most of their lines
def _span(span: Span) -> str:
    if span.mention:
        return f'<a href="tg://user?id={escape(span.mention)}">{escape(span.text, quote=False)}</a>'
    bold = "<b>{}</b>" if span.bold else "{}"
    return "".join(
        ("<code>{}</code>" if place % 2 else bold).format(escape(part, quote=False))
        for place, part in enumerate(_SELF_LINKING.split(span.text))
        if part
    )
