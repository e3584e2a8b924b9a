"""/history and Export. Both go to the asker alone: they name people from other chats."""

from bot.handlers import routes
from bot.handlers.personal import personal_page
from bot.intents import Reply
from bot.routes import Request
from bot.screens.history import history_screen, record_screen
from bot.screens.screen import number_in, press
from bot.standings.history import read_history, read_record


@routes.command("history", order=33)
async def history_command(request: Request) -> Reply:
    return await history(request, "0")


@routes.button("history", linkable=True)
async def history(request: Request, start: str) -> Reply:
    found = await read_history(request.services, request.person.id, number_in(start))
    page = history_screen(request.words, found)
    return personal_page(request, page, press("history", start), "history-go-private")


@routes.button("export", linkable=True)
async def export(request: Request, code: str) -> Reply:
    game, record = await read_record(request.services, request.person.id, code)
    page = record_screen(request.words, code, game, record)
    return personal_page(request, page, press("export", code), "history-go-private", anew=True)
