"""Opens a guided hand."""

from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.features.lessons import screens
from bot.handlers.common import with_way_to_hand
from bot.handlers.declaring import Request, Routes, home_of
from bot.handlers.lobby import create_table
from bot.screens import presses
from bot.tables import seating
from bot.tables.setup import Setup, new_table
from bot.tables.table import Table

routes = Routes()

# The fewest players and no house rules. In chiamata somebody must call, or the hand could be void.
SETUPS: dict[str, Setup] = {
    "truco": {"players": 2},
    "briscola": {"players": 2},
    "chiamata": {"must_bid": True},
}


@routes.button(screens.ChooseLesson)
async def choose(request: Request) -> Reply:
    return Reply(page=screens.menu(request.words))


@routes.button(screens.StartLesson, linkable=True)
async def start(request: Request, game: str) -> Reply:
    """A second press leads back to the hand that is under way."""
    if game not in SETUPS:
        raise Refusal("button-unknown")
    services, place = request.services, home_of(request.intent, request.person)
    if not place.private and not services.delivery.traits(place.platform).writes_first:
        return request.offering_private(Reply(), screens.StartLesson(game))
    async with request.chat.lock:
        for table in await services.tables.stored_for(request.person.id):
            if table.guided and table.game == game and request.person.id in table.present:
                return await request.press(presses.ShowHand(table.code))
        table = replace(_guided_table(game, request.person.id), home=place, chat=request.chat.id)
        code = await create_table(request, table)
    async with services.tables.hold(code) as live:
        reply = Reply(toast=request.words("welcome-dealing"), posts=True)
        return with_way_to_hand(request, live, reply)


def _guided_table(game: str, learner: int) -> Table:
    table = new_table(game, {**SETUPS[game], "level": "easy"}, learner)
    return seating.start(replace(table, guided=True))
