"""/leaderboard."""

from bot.base.errors import Refusal
from bot.chat.intents import Audience, Reply
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.screens.leaderboard import EVERY_GAME, MY_PAGE, Choice, leaderboard_screen
from bot.standings.boards import month_of
from bot.standings.leaderboard import PAGE_SIZE, read_pages
from storage.standings import ALL_TIME, OVERALL, Leaderboard

ROWS_IN_THE_OVERVIEW = 5


@routes.command("leaderboard", "game", tuple(SCREENS), order=30, in_groups=True)
async def leaderboard_command(request: Request, game: str) -> Reply:
    return await leaderboard(request, game or EVERY_GAME, "chat", "ever", "1")


@routes.button(presses.ShowLeaderboard)
async def leaderboard(request: Request, game: str, scope: str, period: str, page: str) -> Reply:
    known = game in (EVERY_GAME, *SCREENS) and scope in ("chat", "all")
    known &= page == MY_PAGE or (page.isdecimal() and len(page) <= 9)
    if not known or period not in ("ever", "month"):
        raise Refusal("button-unknown")
    services, in_private = request.services, request.intent.place.private
    choice = Choice(game, "all" if in_private else scope, period)
    chat = OVERALL if choice.scope == "all" else request.chat.id
    month = ALL_TIME if period == "ever" else month_of(services.clock.now())
    pages = await read_pages(
        services.database,
        services.directory,
        [Leaderboard(chat, name, month) for name in SCREENS if game in (name, EVERY_GAME)],
        request.person.id,
        None if page == MY_PAGE else int(page),
        ROWS_IN_THE_OVERVIEW if game == EVERY_GAME else PAGE_SIZE,
    )
    screen = leaderboard_screen(
        request.chat_words,
        choice,
        pages,
        in_private=in_private,
        asker_hidden=request.person.preferences.hidden,
    )
    return Reply(page=screen, audience=Audience.CHAT, replace=bool(request.intent.pressed))
