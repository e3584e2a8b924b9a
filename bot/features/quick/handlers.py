"""/quick: a match with whoever else is waiting."""

from bot.base.errors import Refusal
from bot.chat.address import Posted
from bot.chat.intents import Audience, Reply
from bot.delivery.budget import Priority
from bot.features.quick import presses
from bot.features.quick.queue import QuickMatch, Ticket
from bot.features.quick.screens import choice_screen
from bot.handlers.common import boards_here, require_room
from bot.handlers.declaring import Request, Routes
from bot.screens.games import COMMANDS, SCREENS

routes = Routes()


def _sizes(game: str) -> list[int]:
    """The usual one first."""
    return [size for sizes in COMMANDS.values() for size, name in sizes.items() if name == game]


@routes.command("quick", "game", tuple(SCREENS), order=6, in_private=True)
async def quick_command(request: Request, game: str) -> Reply:
    if game:
        return await enter(request, game, _sizes(game)[0])
    if ticket := request.services[QuickMatch].ticket_of(request.person):
        return _waiting(request, ticket, anew=True)
    return Reply(page=choice_screen(request.words))


@routes.button(presses.Quick, linkable=True)
async def enter(request: Request, game: str, players: int) -> Reply:
    services, person = request.services, request.person
    if players not in _sizes(game):
        raise Refusal("button-unknown")
    if not (person.reachable or services.delivery.traits(person.platform).writes_first):
        # Strangers must not be seated with somebody who cannot be told.
        return request.offering_private(Reply(), presses.Quick(game, players))
    await require_room(request, in_chat=False)
    waited = services[QuickMatch].ticket_of(person) is not None
    ticket = await services[QuickMatch].enter(person, game, players, request.receipt)
    return _waiting(request, ticket, anew=waited)


def _waiting(request: Request, ticket: Ticket, *, anew: bool) -> Reply:
    quick, person = request.services[QuickMatch], request.person
    quick.show(ticket, Priority.TURN, anew=anew)
    if request.intent.place.private:
        return Reply()
    said, screen = request.words("quick-queued", name=person.display_name), quick.screen(ticket)

    async def keep_up_to_date(posted: Posted) -> None:
        quick.adopt(ticket, posted, screen)

    return Reply(said, page=screen, audience=Audience.PRIVATE, on_ephemeral=keep_up_to_date)


@routes.button(presses.QuickWithComputers)
async def start_with_computers(request: Request) -> Reply:
    _keep_pressed(request)
    await request.services[QuickMatch].start_with_computers(
        request.person, request.receipt, as_partners=False
    )
    return Reply()


@routes.button(presses.QuickAsPartners)
async def start_as_partners(request: Request) -> Reply:
    _keep_pressed(request)
    await request.services[QuickMatch].start_with_computers(
        request.person, request.receipt, as_partners=True
    )
    return Reply()


@routes.button(presses.CancelQuick)
async def cancel(request: Request) -> Reply:
    _keep_pressed(request)
    await request.services[QuickMatch].cancel(request.person, request.receipt)
    return Reply(toast=request.words("quick-cancelled"))


def _keep_pressed(request: Request) -> None:
    """A restart forgets ephemeral messages, and a press brings one back."""
    ticket, pressed = request.services[QuickMatch].ticket_of(request.person), request.intent.pressed
    if ticket and pressed and pressed.ephemeral:
        request.services[QuickMatch].adopt(ticket, pressed)


@routes.before("leave")
async def leave_the_queue(request: Request) -> Reply | None:
    """Unless it is typed beside a table of theirs."""
    quick, person = request.services[QuickMatch], request.person
    if quick.ticket_of(person) is None:
        return None
    for live in await boards_here(request):
        if person.id in (*live.table.present, *live.table.waiting):
            return None
    await quick.cancel(person, request.receipt)
    return Reply(notice=request.words("quick-cancelled"))
