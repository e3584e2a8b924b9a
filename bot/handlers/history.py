"""/history and Export. Both go to the asker alone: they name people from other chats."""

from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.handlers.personal import personal_page
from bot.screens import presses
from bot.screens.history import history_screen, record_screen
from bot.standings.history import read_history, read_record


@routes.command("history", order=33)
async def history_command(request: Request) -> Reply:
    return await history(request, 0)


@routes.button(presses.ShowHistory, linkable=True)
async def history(request: Request, start: int) -> Reply:
    found = await read_history(
        request.services.database, request.services.directory, request.person.id, start
    )
    page = history_screen(request.words, request.person.zone, found, request.services.hooks.history)
    return personal_page(request, page, presses.ShowHistory(start), "history-go-private")


@routes.button(presses.Export, linkable=True)
async def export(request: Request, code: str) -> Reply:
    game, record = await read_record(request.services.database, request.person.id, code)
    page = record_screen(request.words, code, game, record)
    return personal_page(request, page, presses.Export(code), "history-go-private", anew=True)
