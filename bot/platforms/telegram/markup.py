"""Screens in Telegram's HTML."""

import re
from functools import lru_cache
from html import escape
from typing import Any

from telegram.constants import KeyboardButtonStyle

from bot.chat.press import SEPARATOR, Press
from bot.chat.screen import Button, Screen, Span
from bot.chat.widths import IN_A_GROUP, IN_PRIVATE, uncut_rows

# Telegram makes a mention or a link of these by itself, unless they are set as code.
_SELF_LINKING = re.compile(r"(\S*(?:@\w|://|\w\.[^\W\d_]{2})\S*)")
_STYLES = {
    "primary": KeyboardButtonStyle.PRIMARY,
    "good": KeyboardButtonStyle.SUCCESS,
    "danger": KeyboardButtonStyle.DANGER,
}


def html_of(screen: Screen) -> str:
    return "\n".join("".join(map(_span, line)) for line in screen.lines)


def keyboard_of(screen: Screen, *, private: bool) -> dict[str, Any] | None:
    """As the Bot API's JSON: the library's objects for it cost as much as the call."""
    # Telegram would cut the labels of a crowded row, so such a row is broken up.
    room = IN_PRIVATE if private else IN_A_GROUP
    rows = [list(map(_button, part)) for row in screen.buttons for part in uncut_rows(row, room)]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> dict[str, Any]:
    if button.opens_app:
        return {"text": button.label, "web_app": {"url": button.url}}
    fields = {"url": button.url, "callback_data": button.data, "style": _STYLES.get(button.style)}
    return {"text": button.label} | {name: value for name, value in fields.items() if value}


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
