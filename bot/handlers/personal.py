"""Answers with a page that nobody but the asker may read or press."""

from bot.intents import Audience, Reply
from bot.routes import Request
from bot.screens.screen import Screen


def pressed_unseen(request: Request) -> bool:
    """Whether this is a press on a message that nobody else sees."""
    pressed = request.intent.pressed
    return pressed is not None and (pressed.ephemeral or pressed.address.private)


def personal_page(
    request: Request, page: Screen, data: str, invitation: str, *, anew: bool = False
) -> Reply:
    """Where it cannot be shown, `invitation` offers the private chat, to press `data` there."""
    if pressed_unseen(request):
        return Reply(page=page, audience=Audience.PRIVATE, replace=not anew)
    return request.offering_private(Reply(page=page, audience=Audience.PRIVATE), data, invitation)
