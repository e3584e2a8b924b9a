"""Checks and look-ups that several handlers make."""

from bot.errors import Refusal
from bot.intents import Reply
from bot.routes import Request
from bot.screens.screen import press
from bot.tables.live import LiveTable
from storage.store import Transaction
from storage.tables import TableStore

TABLES_A_PERSON = 10
TABLES_A_CHAT = 20


def require_host(request: Request, live: LiveTable) -> None:
    if live.table.host != request.person.id:
        raise Refusal("host-only", name=live.people[live.table.host].display_name)


async def require_room(request: Request, *, joining: str = "") -> None:
    """Checks the limits on tables: for a new table here, or for a seat at `joining`."""

    def open_tables(tx: Transaction) -> tuple[list[str], list[str]]:
        store = TableStore(tx)
        return store.open_for(request.person.id), [] if joining else store.open_in(request.chat.id)

    mine, here = await request.services.database.read(open_tables)
    if len(mine) >= TABLES_A_PERSON and joining not in mine:
        raise Refusal("too-many-tables-yours", limit=TABLES_A_PERSON)
    if len(here) >= TABLES_A_CHAT:
        raise Refusal("too-many-tables-here", limit=TABLES_A_CHAT)
    if not joining and request.services.delivery.overloaded(request.person.platform):
        raise Refusal("overloaded")


async def my_tables(request: Request) -> list[LiveTable]:
    """The asker's tables that a command here is about: those of this place, if there are any."""
    mine = await request.services.tables.open_for(request.person.id)
    here = [live for live in mine if live.table.board == request.intent.place]
    return here or mine


def sees_board(request: Request, live: LiveTable) -> bool:
    return live.table.board == request.intent.place


def with_way_to_hand(request: Request, live: LiveTable, reply: Reply) -> Reply:
    """Sends somebody whom the bot may not be able to write to on to the private chat."""
    if request.person.reachable and request.person.id not in live.unreachable:
        return reply
    return request.offering_private(reply, press("hand", live.code), "go-private-hand")


def keep_pressed_hand(request: Request, live: LiveTable) -> None:
    """For buttons that only a hand has: the message pressed is the presser's hand."""
    if request.intent.pressed and request.person.id in live.table.people:
        request.services.presenter.adopt(live, request.person, request.intent.pressed)
