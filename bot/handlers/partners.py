"""Partners confer. Nothing here commits, or touches a clock, a board or an opponent's hand."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.delivery.budget import Priority
from bot.handlers import routes
from bot.handlers.common import context_for, keep_pressed_hand
from bot.handlers.declaring import Request
from bot.handlers.play import my_view
from bot.play.live import LiveTable
from bot.screens.games import SCREENS
from bot.screens.partners import Advise, Whisper, may_advise, may_answer
from engine.game import Action, View
from engine.partners import phrases


@routes.button(Advise)
async def press_advice(request: Request, code: str, decision: str, action: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        _, view = my_view(request, live)
        if decision != view.decision(action) or not may_advise(view, live.asked):
            raise Refusal("advice-too-late")
        _require_aim(request, live, decision)
        return advise(request, live, view, action)


def advise(request: Request, live: LiveTable, view: View, action: Action) -> Reply:
    assert view.seat is not None
    if action not in view.legal or may_answer(view, live.asked, action):
        raise Refusal("button-unknown")
    _spend(request, live, view.seat)
    request.services.turns.confide(live, view.seat, action)
    return Reply(toast=request.words(f"button-advise-{action}"))


@routes.button(Whisper)
async def whisper(request: Request, code: str, phrase: str) -> Reply:
    services = request.services
    async with services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        seat, view = my_view(request, live)
        if phrase not in phrases(view):
            services.presenter.show_hand(live, request.person, Priority.MOVER)
            raise Refusal("whisper-too-late")
        _require_aim(request, live, phrase)
        _spend(request, live, seat)
        services.turns.whisper(live, seat, phrase)
        services.presenter.change_ui(live, seat, panel="")
        said = SCREENS[view.game].phrase(context_for(request, live), view, phrase)
        return Reply(toast=f"🤫 {said}")


def _require_aim(request: Request, live: LiveTable, choice: str) -> None:
    """These buttons take the place of others, and so may appear under a finger."""
    too_soon = request.services.presenter.taps.too_soon(live, request.person.id, choice)
    if too_soon and not request.intent.holder:  # the page has a guard of its own
        raise Refusal("whisper-too-soon")


def _spend(request: Request, live: LiveTable, seat: int) -> None:
    """From an allowance of its own, so that it never silences what is said aloud."""
    if not live.table.played_by_person(seat):
        raise Refusal("whisper-away")
    if seconds := request.services.limits.whispers.spend(request.person.id):
        raise Refusal("talk-too-fast", seconds=seconds)
