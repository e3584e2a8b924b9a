"""Playing by number: on the board, after a look at one's cards, or typed in the private chat."""

from dataclasses import replace

from bot.base.errors import Refusal
from bot.chat.intents import TYPED_NUMBER, Reply
from bot.handlers import routes
from bot.handlers.common import context_for, meant_table
from bot.handlers.declaring import Request
from bot.handlers.partners import advise
from bot.handlers.play import make_move, my_view
from bot.play.live import LiveTable
from bot.presenting.hand_positions import cards_at, moment_of
from bot.screens import presses
from bot.screens.board_play import FACE_UP, cards_alert
from bot.screens.games import SCREENS
from bot.screens.partners import may_advise, may_answer
from bot.tables import seating
from bot.tables.table import Phase
from engine.cards import rank_of
from engine.game import Action, View


@routes.button(presses.Peek)
async def peek(request: Request, code: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        seat, view = my_view(request, live)
        if not view.deciders:
            raise Refusal("illegal-hand-over")
        await request.commit(live, seating.with_seat(live.table, seat, looked_at=live.step))
        return Reply(notice=cards_alert(context_for(request, live, own_ui=True), view))


@routes.button(presses.PlayNumber)
async def press_number(request: Request, code: str, number: int, way: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        seat, view = my_view(request, live)
        action = _card_seen(live, view, number, live.table.seats[seat].looked_at, "board")
        action = way.removeprefix(FACE_UP) + action
        return await _play(request, live, view, action, on_board=True)


@routes.button(presses.MakeCall)
async def press_call(request: Request, code: str, moment: str, action: str) -> Reply:
    async with request.services.tables.hold(code) as live:
        _, view = my_view(request, live)
        if live.match is None or moment != moment_of(live.match):
            raise Refusal("board-call-outdated")
        # A board cannot show buttons to one side alone, so a partner's Run there is advice.
        if may_advise(view, live.asked) and not may_answer(view, live.asked, action):
            return advise(request, live, view, action)
        return await _play(request, live, view, action, on_board=True)


@routes.command(TYPED_NUMBER, "number", order=0)
async def type_number(request: Request, number: str) -> Reply:
    try:
        return replace(
            await _play_typed(
                request, int(number) if number.isdecimal() and len(number) < 3 else 0
            ),
            tidy=True,
        )
    except Refusal:
        # It waits for a day after a crash, and by then it might be legal.
        await request.services.receipts.keep(request.receipt)
        raise


async def _play_typed(request: Request, number: int) -> Reply:
    person, tables = request.person.id, request.services.tables
    mine = [live for live in await tables.open_for(person) if live.table.phase == Phase.PLAYING]
    running = [live for live in mine if person in live.table.present]
    if not mine:
        raise Refusal("no-table-yours")
    async with tables.hold(meant_table(request, running or mine, "typed-which").code) as live:
        _, view = my_view(request, live)
        step = request.services.presenter.display(live).shown_at.get(person)
        action = _card_typed(request, live, view, number, step)
        return await _play(request, live, view, _as_offered(request, live, view, action))


def _card_typed(
    request: Request, live: LiveTable, view: View, number: int, step: int | None
) -> Action:
    """A typed 3 is the third card, or a 3. Where it could be either, neither is played."""
    seen = cards_at(live, view.seat or 0, step) if view.hand else None
    ranked = [card for card in seen or () if rank_of(card) == str(number)]
    if seen and ranked and not set(seen[number - 1 : number]) & set(ranked):
        if len(ranked) > 1 or number <= len(seen):
            card = context_for(request, live).card(ranked[0])
            raise Refusal("typed-unclear", number=number, card=card)
        number = seen.index(ranked[0]) + 1
    return _card_seen(live, view, number, step, "typed")


def _card_seen(live: LiveTable, view: View, number: int, step: int | None, how: str) -> Action:
    """The action that plays the card which had this place at that step."""
    assert live.match and live.match.hand and view.seat is not None
    hand = live.match.hand
    if not view.deciders:
        raise Refusal("illegal-hand-over")
    seen = cards_at(live, view.seat, step)
    if seen is None:
        raise Refusal(f"{how}-look-first")
    card = dict(enumerate(seen, 1)).get(number)
    if card is None:
        raise Refusal("number-too-high", cards=len(seen))
    if card not in hand.cards[view.seat]:
        raise Refusal(f"{how}-already-played", number=number)
    return hand.as_chosen(view.seat, card)


def _as_offered(request: Request, live: LiveTable, view: View, action: Action) -> Action:
    """What the hand's own button for this card would do: it may be set to play face down."""
    screens = SCREENS[view.game]
    rows = screens.buttons(context_for(request, live, own_ui=True), view)
    offered = (b.press.action for row in rows for b in row if isinstance(b.press, presses.MakeMove))
    place = screens.place_in_hand(view, action)
    return next((a for a in offered if screens.place_in_hand(view, a) == place), action)


async def _play(
    request: Request, live: LiveTable, view: View, action: Action, *, on_board: bool = False
) -> Reply:
    return await make_move(
        request, live, view.decision(action), action, request.receipt, on_board=on_board
    )
