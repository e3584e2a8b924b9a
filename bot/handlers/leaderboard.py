"""/leaderboard."""

from bot.errors import Refusal
from bot.handlers import routes
from bot.intents import Audience, Reply
from bot.routes import Request
from bot.screens.games import SCREENS
from bot.screens.leaderboard import leaderboard_screen
from bot.standings.leaderboard import read_boards
from storage.standings import OVERALL


@routes.command("leaderboard", "game", tuple(SCREENS), order=30)
async def leaderboard_command(request: Request, game: str) -> Reply:
    return await leaderboard(
        request, game or "all", "all" if request.intent.place.private else "chat"
    )


@routes.button("top")
async def leaderboard(request: Request, game: str, scope: str) -> Reply:
    if game != "all" and game not in SCREENS:
        raise Refusal("button-unknown")
    services, overall = request.services, scope != "chat"
    boards = await read_boards(
        services.database,
        services.directory,
        OVERALL if overall else request.chat.id,
        list(SCREENS) if game == "all" else [game],
        request.person.id,
    )
    page = leaderboard_screen(request.chat_words, boards, game, overall=overall)
    return Reply(page=page, audience=Audience.CHAT, replace=bool(request.intent.pressed))
