"""The Name button."""

from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.screens import presses


@routes.button(presses.Rename)
async def how_to_rename(request: Request) -> Reply:
    words, name = request.words, request.person.display_name
    return Reply(notice=f"{words('settings-name', name=name)}\n{words('settings-name-how')}")
