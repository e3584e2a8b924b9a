"""Checks and look-ups that several handlers make."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from math import ceil
from typing import TypeVar

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers.declaring import Request
from bot.play.live import LiveTable
from bot.presenting.display import hand_slot
from bot.screens import presses
from bot.screens.context import PublicTable, ScreenContext, SeatUi, Viewer
from bot.screens.games import SCREENS
from bot.tables.seating import require_ordinary
from storage.store import Transaction
from storage.tables import TableStore

T = TypeVar("T")

TABLES_A_PERSON = 10
TABLES_A_CHAT = 20


def require_host(request: Request, live: LiveTable, refusal: str = "host-only") -> None:
    require_ordinary(live.table)
    if live.table.host != request.person.id:
        raise Refusal(refusal, name=live.people[live.table.host].display_name)
    request.services.turns.hear_host(live)


@asynccontextmanager
async def guessing(request: Request, code: str) -> AsyncIterator[LiveTable]:
    """Holds the table of a code that anyone could have written, and limits wrong ones."""
    async with AsyncExitStack() as held:
        yield await guessed(
            request,
            held.enter_async_context(request.services.tables.hold(code)),
            lambda live: request.person.id in live.table.people or sees_board(request, live),
        )


async def guessed(request: Request, look_up: Awaitable[T], is_own: Callable[[T], bool]) -> T:
    """What a code leads to. After too many wrong ones, only the asker's own are found."""
    wrong_codes, person = request.services.limits.wrong_codes, request.person.id
    # Spent before the answer is known, so that guesses sent all at once are counted too.
    wait = wrong_codes.spend(person)
    too_many = Refusal("join-too-many-guesses", minutes=ceil(wait / 60))
    try:
        found = await look_up
    except Refusal as unknown:
        raise too_many if wait else unknown from None
    if not wait:
        wrong_codes.refund(person)
    elif not is_own(found):
        raise too_many
    return found


def require_topic(request: Request) -> None:
    if request.chat.preferences.topic not in ("", request.intent.place.channel):
        raise Refusal("tables-in-one-topic")


async def require_room(
    request: Request, *, joining: str = "", in_chat: bool = True, rematch: bool = False
) -> None:
    """Checks the limits on tables: for a new table here, or for a seat at `joining`.

    A rematch takes the place of a table that has ended, so a full bot still deals it.
    """
    if in_chat and not joining:
        require_topic(request)

    def open_tables(tx: Transaction) -> tuple[list[str], list[str]]:
        store = TableStore(tx)
        here = store.opened_by_hand_in(request.chat.id) if in_chat and not joining else []
        return store.open_for(request.person.id), here

    mine, here = await request.services.database.read(open_tables)
    make_room = request.services.lobbies.make_room
    if len(mine) >= TABLES_A_PERSON and joining not in mine and not await make_room(mine):
        raise Refusal("too-many-tables-yours", limit=TABLES_A_PERSON)
    if len(here) >= TABLES_A_CHAT and not await make_room(here):
        raise Refusal("too-many-tables-here", limit=TABLES_A_CHAT)
    if not (joining or rematch):
        require_capacity(request)


def require_capacity(request: Request) -> None:
    """Nothing new opens while the processor or the platform's rate is used up."""
    services = request.services
    if services.limits.load.is_full or services.delivery.overloaded(request.person.platform):
        raise Refusal("overloaded")


async def my_tables(request: Request) -> list[LiveTable]:
    """The asker's tables that a command here is about: those of this place, if there are any."""
    mine = await request.services.tables.open_for(request.person.id)
    here = [live for live in mine if live.table.board == request.intent.place]
    return here or mine


async def boards_here(request: Request) -> list[LiveTable]:
    here = await request.services.tables.open_in(request.chat.id)
    return [live for live in here if sees_board(request, live)]


def meant_table(request: Request, tables: list[LiveTable], unclear: str) -> LiveTable:
    """The only one, or the one whose hand the message answers. It never guesses."""
    for live in tables:
        hand = request.services.presenter.display(live).messages.get(hand_slot(request.person.id))
        if len(tables) == 1 or (
            hand and hand.posted and hand.posted.id == request.intent.replied_to
        ):
            return live
    raise Refusal(unclear, code=tables[0].code)


def context_for(request: Request, live: LiveTable, *, own_ui: bool = False) -> ScreenContext:
    """Names things for an answer to the asker."""
    person, seat = request.person, live.table.seat_of(request.person.id)
    ui = request.services.presenter.views.ui(live, seat) if own_ui else SeatUi()
    deck, signs = person.preferences.deck, person.preferences.signs
    viewer = Viewer(request.words, deck, person=person.id, signs=signs, ui=ui)
    return SCREENS[live.table.game].context(
        PublicTable(live.table, live.people, live.asked, additions=request.services.additions),
        viewer,
    )


def sees_board(request: Request, live: LiveTable) -> bool:
    return live.table.board == request.intent.place


def with_way_to_hand(request: Request, live: LiveTable, reply: Reply) -> Reply:
    """Sends somebody whom the bot may not be able to write to on to the private chat."""
    unreachable = request.services.presenter.display(live).unreachable
    if request.person.reachable and request.person.id not in unreachable:
        return reply
    return request.offering_private(reply, presses.ShowHand(live.code), "go-private-hand")


def keep_pressed_hand(request: Request, live: LiveTable) -> None:
    """For buttons that only a hand has: the message pressed is the presser's hand."""
    if request.intent.pressed and request.person.id in live.table.people:
        request.services.presenter.adopt(live, request.person, request.intent.pressed)
