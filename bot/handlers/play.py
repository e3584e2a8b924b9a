"""The buttons of a hand."""

from bot.base.errors import Refusal
from bot.chat.intents import Reply
from bot.handlers import routes
from bot.handlers.common import context_for, keep_pressed_hand
from bot.handlers.declaring import Request
from bot.play.live import LiveTable, Move
from bot.presenting.display import Made
from bot.presenting.hand_positions import moment_of
from bot.screens import presses
from bot.screens.games import SCREENS
from bot.screens.partners import may_answer
from bot.screens.tricks import last_trick_notice
from bot.tables import seating
from bot.tables.timing import LOOK_AT_SHOWN_CARDS
from engine.game import Action, Illegal, View

HINT_LEVEL = "hard"


@routes.button(presses.MakeMove)
async def move(request: Request, code: str, decision: str, action: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        return await make_move(request, live, decision, action)


async def make_move(
    request: Request,
    live: LiveTable,
    decision: str,
    action: Action,
    receipt: str = "",
    *,
    on_board: bool = False,
) -> Reply:
    """The one chain of checks that every person's move passes. Its toast names the move.

    A request that names no decision of its own brings its `receipt`, to be stored with the move.
    """
    services, person = request.services, request.person
    try:
        seat, view = my_view(request, live)
        context = context_for(request, live)
        if decision != view.decision(action):
            return _outdated(request, live, seat, decision, action)
        if live.table.paused:
            raise Refusal("pause-holds" if live.table.pause else "match-paused")
        if not may_answer(view, live.asked, action):
            raise _not_your_turn(request, live)
        label = SCREENS[view.game].label(context, view, action) if action in view.legal else ""
        if label and _must_lift_first(request, live, view, action, on_board):
            services.presenter.change_ui(live, seat, lifted=action)
            return Reply(toast=f"⬆️ {label} · {request.words('press-again')}")
        table = seating.come_back(live.table, seat)
        if not on_board:  # they have seen their hand since any peek, with other numbers
            table = seating.with_seat(table, seat, looked_at=None)
        try:
            await services.tables.commit(live, table, Move(seat, action, person.id), receipt)
        except Illegal as illegal:
            raise Refusal(f"illegal-{illegal.reason.replace('_', '-')}") from None
    except Refusal:
        if person.id in live.table.people:
            services.presenter.show_hand(live, person)  # what they pressed may be out of date
        raise
    services.presenter.note_move(live, seat, Made(decision, action, label))
    if not request.intent.pressed:  # what is typed gets no toast
        services.presenter.show_hand(live, person)
    return Reply(toast=f"✔️ {label}")


def _outdated(request: Request, live: LiveTable, seat: int, decision: str, action: Action) -> Reply:
    """A second tap must not read as if the first had failed."""
    made = request.services.presenter.display(live).last_moves.get(seat)
    if made is None or made.decision != decision:
        raise Refusal("button-outdated")
    said = request.words("button-already-played", move=made.label)
    if made.action != action:
        request.services.presenter.show_hand(live, request.person)
    return Reply(notice=said, toast=said if made.action == action else "")


def _must_lift_first(
    request: Request, live: LiveTable, view: View, action: Action, on_board: bool
) -> bool:
    presenter, person = request.services.presenter, request.person
    if request.intent.holder:  # the page lifts a card by itself
        return False
    if on_board:  # its numbers never change their meaning, but its calls do
        is_call = SCREENS[view.game].place_in_hand(view, action) is None
        assert live.match
        too_soon = is_call and presenter.taps.too_soon(live, None, moment_of(live.match))
    else:
        too_soon = presenter.taps.too_soon(live, person.id, view.decision(action))
    unconfirmed = (
        person.preferences.confirm and presenter.views.ui(live, view.seat).lifted != action
    )
    return too_soon or unconfirmed


def _not_your_turn(request: Request, live: LiveTable) -> Refusal:
    if live.asked is None:
        return Refusal("illegal-hand-over")
    return Refusal("turn-of-another", name=context_for(request, live).name(live.asked))


@routes.button(presses.OpenPanel)
async def open_panel(request: Request, code: str, panel: str) -> Reply:
    """Swaps a hand's buttons for another set; "-" brings back the usual ones."""
    async with request.services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        seat, _ = my_view(request, live)
        presenter, pressed = request.services.presenter, request.intent.pressed
        if pressed and not (pressed.ephemeral or pressed.address.private):
            presenter.change_ui(live, seat, board_panel=panel.strip("-"))
        else:
            presenter.change_ui(live, seat, panel=panel.strip("-"), lifted="")
        return Reply()


@routes.button(presses.ShowSigns)
async def show_signs(request: Request, code: str, shown: bool) -> Reply:
    async with request.services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        seat, _ = my_view(request, live)
        await request.services.directory.prefer(request.person, signs=shown)
        request.services.presenter.change_ui(live, seat, panel="")
        return Reply()


@routes.button(presses.ShowCards)
async def show_cards(request: Request, code: str, hand: int) -> Reply:
    async with request.services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        seat, view = my_view(request, live)
        if hand != view.hand_number or not SCREENS[view.game].may_show_cards(view):
            raise Refusal("show-too-late")
        request.services.turns.linger(live, LOOK_AT_SHOWN_CARDS)
        request.services.presenter.show_off(live, seat, view.hand)
        return Reply(toast="👀")


@routes.button(presses.LastTrick)
async def last_trick(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        if live.match is None:
            raise Refusal("no-trick-yet")
        return Reply(notice=last_trick_notice(context_for(request, live), live.match.view(None)))


@routes.button(presses.Hint)
async def hint(request: Request, code: str) -> Reply:
    """Pressed only after the warning that the match can then gain nothing."""
    services = request.services
    async with services.tables.hold(code) as live:
        keep_pressed_hand(request, live)
        seat, view = my_view(request, live)
        seating.require_ordinary(live.table)
        if len(live.table.people) > 1:
            raise Refusal("hint-only-alone")
        if seat != live.asked:
            raise _not_your_turn(request, live)
        await services.tables.commit(live, seating.with_seat(live.table, seat, hinted=True))
        services.presenter.change_ui(live, seat, panel="")
    # In the background: a press is answered at once, however long the thinking takes.
    services.clock.spawn(_show_hint(request, live, seat, view))
    return Reply()


async def _show_hint(request: Request, live: LiveTable, seat: int, view: View) -> None:
    presenter, thinker = request.services.presenter, request.services.thinker
    hint = presenter.views.ui(live, seat).hint or await thinker.choose(view, HINT_LEVEL)
    if live.match and live.match.view(seat) == view:
        presenter.change_ui(live, seat, hint=hint)


def my_view(request: Request, live: LiveTable) -> tuple[int, View]:
    seat = seating.require_seat(live.table, request.person.id)
    seating.require_open(live.table)
    if live.match is None:
        raise Refusal("not-started")
    return seat, live.match.view(seat)
