"""/tables, and being told of new ones."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.features.evening.screens import Watch, evening_screen
from bot.features.evening.today import read_today
from bot.features.evening.watchers import Watchers
from bot.handlers.common import sees_board
from bot.handlers.declaring import Request, Routes
from bot.play.live import LiveTable

routes = Routes()


@routes.command("tables", order=9)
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
    await request.services[Watchers].choose(request.chat, request.person, told=told)
    return Reply(notice=request.words("watch-on" if told else "watch-off"))
