"""/leaderboard."""

from bot.base.errors import Refusal
from bot.chat.intents import Audience, Reply
from bot.handlers import routes
from bot.handlers.declaring import Request
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.screens.leaderboard import (
    EVERY_GAME,
    EVERYONE,
    KINDS,
    MY_PAGE,
    PAIRS,
    PEOPLE,
    SCOPES,
    Choice,
    games_of,
    leaderboard_screen,
)
from bot.screens.players import day_text
from bot.standings.boards import month_before, month_of
from bot.standings.leaderboard import PAGE_SIZE, read_pages
from storage.boards import ALL_TIME, OVERALL, Leaderboard
from storage.seasons import SeasonStore

ROWS_IN_THE_OVERVIEW = 5


def _first_page(game: str) -> presses.ShowLeaderboard:
    return presses.ShowLeaderboard(game or EVERY_GAME, "chat", EVERYONE, "ever", "1")


@routes.command("leaderboard", "game", tuple(SCREENS), order=30, in_groups=True)
async def leaderboard_command(request: Request, game: str) -> Reply:
    return await request.press(_first_page(game))


@routes.button(presses.ShowLeaderboard, redraw=_first_page)
async def leaderboard(
    request: Request, game: str, scope: str, kind: str, period: str, page: str
) -> Reply:
    services, in_private, zone = request.services, request.intent.place.private, request.chat_zone
    choice = Choice(game, "all" if in_private else scope, period, kind)
    chat, closed = OVERALL, []
    if choice.scope == "chat":
        chat = request.chat.id
        closed = await services.database.read(lambda tx: SeasonStore(tx).closed(request.chat.id))
    this_month = month_of(services.clock.now(), zone)
    months = {"ever": ALL_TIME, "month": this_month, "last": month_before(this_month)}
    months |= {str(season): season for season in range(1, len(closed) + 1)}
    boards = [
        Leaderboard(chat, name, months[period])
        for name in games_of(choice.kind)
        if game in (name, EVERY_GAME) and period in months
    ]
    is_a_page = page == MY_PAGE or (page.isdecimal() and len(page) <= 9)
    if not (boards and is_a_page and scope in SCOPES and choice.kind in KINDS):
        raise Refusal("button-unknown")
    pages = await read_pages(
        services.database,
        services.directory,
        [board.between_people() for board in boards] if choice.kind == PEOPLE else boards,
        request.person.id,
        None if page == MY_PAGE else int(page),
        ROWS_IN_THE_OVERVIEW if game == EVERY_GAME else PAGE_SIZE,
        of_pairs=choice.kind == PAIRS,
    )
    screen = leaderboard_screen(
        request.chat_words,
        choice,
        pages,
        [day_text(request.chat_words, zone, moment) for moment in closed],
        in_private=in_private,
        asker_hidden=request.person.preferences.hidden,
    )
    return Reply(page=screen, audience=Audience.CHAT, replace=bool(request.intent.pressed))
