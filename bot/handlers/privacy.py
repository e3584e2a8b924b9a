"""/privacy: the notice in short. docs/privacy.md is the whole of it."""

from bot.chat.intents import Reply
from bot.chat.screen import Button, Screen, bold, lines
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.screens import presses
from bot.tables.timing import DAYS
from bot.upkeep.retention import KEPT_FOR


@routes.command("privacy", order=79)
async def privacy_command(request: Request) -> Reply:
    words = request.words
    notice = words("privacy-notice", days=KEPT_FOR // DAYS).split("\n")
    erase = Button(words("privacy-erase"), presses.AskToForget())
    return Reply(page=Screen(lines(bold(words("privacy-title")), *notice), ((erase,),)))
