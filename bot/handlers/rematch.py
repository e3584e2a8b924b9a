"""The same table again."""

from dataclasses import replace
from functools import partial
from itertools import count

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.common import (
    keep_pressed_hand,
    require_room,
)
from bot.handlers.declaring import Request
from bot.handlers.joining import take_seat
from bot.handlers.presence import hand_reply
from bot.handlers.services import Services
from bot.screens import presses
from bot.tables.seating import require_ordinary, require_seat
from bot.tables.setup import new_table, setup_of
from bot.tables.table import Phase, Seat, Table
from storage.store import Transaction
from storage.tables import TableStore


@routes.button(presses.Rematch)
async def rematch(request: Request, code: str) -> Reply:
    """The first press opens the same table again; it starts once the others have pressed too."""
    tables, person = request.services.tables, request.person
    async with tables.hold(code) as live:
        old = live.table
        require_ordinary(old)
        if old.phase != Phase.OVER:
            raise Refusal("button-unknown")
        if person.id not in old.people:
            raise Refusal("rematch-not-yours")
        keep_pressed_hand(request, live)
    origin, current = await current_rematch(request.services, code)
    await require_room(request, joining=current, rematch=True)
    current = current or await tables.create(same_again(old, person.id), origin)
    return await sit_down_again(request, old, current, elsewhere=person.id in old.elsewhere)


async def sit_down_again(request: Request, old: Table, current: str, *, elsewhere: bool) -> Reply:
    tables, person = request.services.tables, request.person
    async with tables.hold(current) as live:
        reply = await take_seat(request, live, elsewhere=elsewhere)
        if person.id not in live.table.seated:  # it has begun without them
            return reply
        waits = live.table.phase == Phase.LOBBY
        # A lobby that keeps no seats, as after Change game, starts when its host says so.
        said = "rematch-waits" if any(live.table.expected) else "seated"
        if person.id == old.host and not live.table.seats[require_seat(live.table, person.id)].late:
            await tables.commit(live, replace(live.table, host=person.id))
        if request.intent.pressed and request.intent.pressed.ephemeral:
            reply = hand_reply(request, live)  # their DMs may be closed
    for tell in request.services.hooks.rematch_joined:
        await tell(old, current)
    return replace(reply, notice="", toast=request.words(said) if waits else "")


async def current_rematch(services: Services, code: str) -> tuple[str, str]:
    """The origin of this table's rematch, and its code if one is open."""
    for number in count(1):
        origin = f"rematch:{code}:{number}"
        found = await services.database.read(partial(_opened_by, origin))
        if found is None:
            break
        if any(live.table.phase != Phase.OVER for live in await services.tables.load_all([found])):
            return origin, found
    return origin, ""


async def latest_of(services: Services, code: str) -> str:
    """Follows a table from rematch to rematch, past the lobbies that closed with no match."""
    for number in count(1):
        found = await services.database.read(partial(_opened_by, f"rematch:{code}:{number}"))
        if found is None:
            break
        for live in await services.tables.load_all([found]):
            if live.match or live.table.phase != Phase.OVER:
                return await latest_of(services, found)
    return code


def _opened_by(origin: str, tx: Transaction) -> str | None:
    return TableStore(tx).opened_by(origin)


def same_again(old: Table, host: int) -> Table:
    table = new_table(old.game, setup_of(old), host)
    # Nobody waits for a player who had walked away, or who has left a rematch.
    gone = {*old.declined, *(seat.person for seat in old.seats if seat.away)} - {host}
    expected = tuple(None if seat.person in gone else seat.person for seat in old.seats)
    # Those who never got their next deal get it now.
    waiting = (person for person in old.waiting if person not in gone)
    expected = tuple(person or next(waiting, None) for person in expected)
    seats = tuple(Seat(host if person == host else None) for person in expected)
    return replace(
        table,
        seats=seats,
        # Left alone by those who said no, they get a lobby and not computers unasked.
        expected=() if old.declined and set(expected) <= {host, None} else expected,
        rematch_of=old.code,
        first_of_run=old.first_of_run or old.code,
        tally=old.tally,
        queue=old.queue,
        removed=old.removed,
        home=old.home,
        chat=old.chat,
        locked=old.locked,
        elsewhere=old.elsewhere,
        voice=old.voice and not old.voice_url,  # a channel is handed over, if it is still there
    )
