"""Answers with a page that nobody but the asker may read or press."""

from dataclasses import replace

from bot.chat.intents import Audience, Reply
from bot.chat.press import Press
from bot.chat.screen import Screen
from bot.handlers.declaring import Request


def pressed_unseen(request: Request) -> bool:
    """Whether this is a press on a message that nobody else sees."""
    pressed = request.intent.pressed
    return pressed is not None and (pressed.ephemeral or pressed.address.private)


def personal_page(
    request: Request, page: Screen, press: Press, invitation: str, *, anew: bool = False
) -> Reply:
    """Where it cannot be shown, `invitation` offers the private chat, to press `press` there."""
    page = replace(page, secret=True)
    if pressed_unseen(request):
        return Reply(page=page, audience=Audience.PRIVATE, replace=not anew)
    return request.offering_private(Reply(page=page, audience=Audience.PRIVATE), press, invitation)
