"""Review: one private message about a finished match, edited as its player goes through it."""

from collections.abc import Callable
from functools import partial

from bot.base.errors import Refusal
from bot.chat.address import Posted
from bot.chat.intents import Audience, Reply
from bot.chat.screen import Screen
from bot.delivery.budget import Priority
from bot.delivery.message import Frame
from bot.features.review.reading import read_part
from bot.features.review.reviewer import Reviewer
from bot.features.review.screens import presses
from bot.features.review.screens.chart import chart_page
from bot.features.review.screens.hands import hand_page
from bot.features.review.screens.mistakes import mistake_page
from bot.features.review.screens.reader import Reader
from bot.features.review.screens.summary import failed_page, summary_page, working_page
from bot.handlers.declaring import Request, Routes
from bot.handlers.personal import personal_page, pressed_unseen
from engine.review.report import Review

routes = Routes()

Page = Callable[[Reader, Review], Screen]
_INVITATION = "review-go-private"


@routes.button(presses.OpenReview, linkable=True)
async def open_review(request: Request, code: str) -> Reply:
    return await _once_reviewed(request, code, summary_page, anew=True)


@routes.button(presses.ShowSummary)
async def show_summary(request: Request, code: str) -> Reply:
    return await _once_reviewed(request, code, summary_page)


@routes.button(presses.ShowChart)
async def show_chart(request: Request, code: str) -> Reply:
    return await _once_reviewed(request, code, chart_page)


@routes.button(presses.ShowMistake)
async def show_mistake(request: Request, code: str, rank: int, tried: str) -> Reply:
    return await _once_reviewed(request, code, partial(mistake_page, rank=rank, tried=tried))


@routes.button(presses.ShowTrick)
async def show_trick(request: Request, code: str, hand: int, trick: int) -> Reply:
    reader = await _reader(request, code)
    page = hand_page(reader, hand, trick, request.services[Reviewer].ready(reader.player))
    return personal_page(request, page, presses.OpenReview(code), _INVITATION)


async def _once_reviewed(request: Request, code: str, page: Page, *, anew: bool = False) -> Reply:
    """Until the review is ready, the message that will show it says that it is working."""
    reviewer, place = request.services[Reviewer], request.intent.place
    reader, opening = await _reader(request, code), presses.OpenReview(code)
    if review := reviewer.ready(reader.player):
        return personal_page(request, page(reader, review), opening, _INVITATION, anew=anew)
    _start(request, reader)
    working = working_page(reader)

    async def keep_up(posted: Posted | None, shown: Screen | None = None) -> None:
        message = request.services.delivery.message(place.platform, posted)
        assert message

        def show(review: Review | None) -> None:
            screen = partial(page, reader, review) if review else partial(failed_page, reader)
            message.show(Frame(place, screen, Priority.TURN))

        if shown is None:
            message.show(Frame(place, lambda: working, Priority.TURN))
        reviewer.when_done(reader.player, show)

    if place.private or (pressed_unseen(request) and not anew):
        await keep_up(None if anew else request.intent.pressed)
        return Reply()
    unseen = partial(keep_up, shown=working)
    reply = Reply(page=working, audience=Audience.PRIVATE, on_ephemeral=unseen)
    return request.offering_private(reply, opening, _INVITATION)


def _start(request: Request, reader: Reader) -> None:
    reviewer = request.services[Reviewer]
    if reviewer.under_way(reader.player):
        return
    if reviewer.full:
        raise Refusal("review-busy")
    if seconds := reviewer.allowance.spend(request.person.id):
        raise Refusal("review-too-many", minutes=-(-seconds // 60))
    reviewer.start(reader.player)


async def _reader(request: Request, code: str) -> Reader:
    services, person = request.services, request.person
    player = await read_part(services.database, services.tables.realm, person.id, code)
    people = await services.directory.people({p.person for p in player.finished.participants})
    return Reader(player, people, services.presenter.views.viewer_of(person))
