"""/tables, being told of new ones, and keeping a lobby open."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.common import sees_board
from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.screens.evening import evening_screen
from bot.screens.lobby_notices import KeepOpen, Watch
from bot.standings.today import read_today
from bot.tables import seating, waiting


@routes.command("tables", order=9, in_groups=True)
async def tables_command(request: Request) -> Reply:
    services, zone = request.services, request.chat_zone
    found = await _open_here(request)
    today = await read_today(
        services.database, services.directory, request.chat.id, zone, services.clock.now()
    )
    people = {id: person for live in found for id, person in live.people.items()}
    tables, private = [live.table for live in found], request.intent.place.private
    return Reply(
        page=evening_screen(request.chat_words, zone, tables, people, today, private=private)
    )


async def _open_here(request: Request) -> list[LiveTable]:
    services, place = request.services, request.intent.place
    if place.private:
        return await services.tables.open_for(request.person.id)
    # A code is an invitation, and a server's other channels may be closed to the asker.
    everywhere = services.delivery.traits(place.platform).topics
    found = await services.tables.open_in(request.chat.id)
    return [t for t in found if t.table.board and (everywhere or sees_board(request, t))]


@routes.button(Watch)
async def watch(request: Request, told: bool) -> Reply:
    if request.intent.place.private:
        raise Refusal("button-unknown")
    await request.services.watchers.choose(request.chat, request.person, told=told)
    return Reply(notice=request.words("watch-on" if told else "watch-off"))


@routes.button(KeepOpen)
async def keep_open(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        seating.require_lobby(live.table)
        seating.require_seat(live.table, request.person.id)
        await request.commit(live, waiting.keep_open(live.table))
        return Reply(toast=request.words("lobby-kept"))
