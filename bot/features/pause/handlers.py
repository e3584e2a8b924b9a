"""/pause: proposing a pause or another clock, and answering."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.chat.screen import Screen, lines
from bot.features.pause import agreement
from bot.features.pause.screens import Answer, Propose, ShowProposals, proposals_page
from bot.handlers.common import context_for, keep_pressed_hand, my_tables
from bot.handlers.declaring import Request, Routes
from bot.handlers.limits import Allowance
from bot.handlers.presence import for_one_table
from bot.screens.presses import ComeBack
from bot.tables import seating
from bot.tables.table import Phase

routes = Routes()


class ProposalLimit(Allowance):
    """By person and table."""


@routes.command("pause", order=15)
async def pause_command(request: Request) -> Reply:
    mine = await my_tables(request)
    playing = [live for live in mine if live.table.phase == Phase.PLAYING]
    return await for_one_table(request, playing or mine, ShowProposals)


@routes.button(ShowProposals)
async def show_proposals(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        offered = agreement.offered(live.table, request.person.id)
        if (seat := live.table.seat_of(request.person.id)) is not None:
            request.services.presenter.change_ui(live, seat, panel="")
        return Reply(page=proposals_page(context_for(request, live), offered))


@routes.button(Propose)
async def propose(request: Request, code: str, what: str, seconds: int) -> Reply:
    services, person = request.services, request.person.id
    async with services.tables.hold(code) as live:
        table = agreement.propose(live.table, person, what, seconds)
        if not live.table.proposal and (wait := services[ProposalLimit].spend((person, code))):
            raise Refusal("agree-too-often", minutes=-(-wait // 60))
        services.presenter.attendance.saw(live, [person])
        await request.commit(live, table)
        said = request.words("agree-asked" if live.table.proposal else "agree-done")
        return Reply(page=Screen(lines(said)), replace=True)


@routes.button(Answer)
async def answer(request: Request, code: str, what: str, seconds: int, yes: bool) -> Reply:
    async with request.services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        table = agreement.answer(live.table, request.person.id, what, seconds, yes=yes)
        await request.commit(live, table)
        key = "agree-asked" if live.table.proposal else "agree-done" if yes else "agree-declined"
        return Reply(toast=request.words(key))


@routes.before(ComeBack)
async def ready_to_go_on(request: Request, code: str) -> Reply | None:
    """Resume is also a vote to end a pause early."""
    async with request.services.tables.hold(code) as live:
        person = request.person.id
        if not live.table.pause or person not in live.table.seated:
            return None
        only_votes = request.intent.pressed and person in live.table.present
        request.services.presenter.attendance.saw(live, [person])
        table = seating.come_back(live.table, seating.require_seat(live.table, person))
        await request.commit(live, agreement.ready(table, person))
        said = request.words("pause-ready" if live.table.pause else "agree-done")
        return Reply(toast=said) if only_votes else None
