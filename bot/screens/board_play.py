"""Playing without leaving the group: cards in an alert, numbers and calls on the board."""

from dataclasses import replace

from bot.base.plain import shorten, utf16_length
from bot.chat.intents import NOTICE_LIMIT
from bot.chat.screen import Button, Rows, dotted, in_rows
from bot.screens import presses
from bot.screens.context import Offer, ScreenContext, SeatUi
from bot.screens.games import SCREENS
from bot.screens.partners import partner_lines
from bot.screens.tricks import plays_text
from engine.game import View
from engine.games import GAMES

FACE_UP = "-"


def play_buttons(context: ScreenContext, offer: Offer | None) -> Rows:
    """The numbers keep their places whoever is asked, since the board lags behind the table."""
    code, places = context.table.code, range(1, GAMES[context.table.game].hand_size + 1)
    peek = Button(context.words("button-peek"), presses.Peek(code))
    numbers = [Button(_key(place), presses.PlayNumber(code, place, FACE_UP)) for place in places]
    calls = _calls(context, offer) if offer else ()
    if len(calls) > 1:  # an auction
        return ((peek,), *calls)
    covering = offer.covering if offer else ""
    covers = [
        Button(f"🙈 {_key(n)}", presses.PlayNumber(code, n, covering)) for n in places if covering
    ]
    return ((peek,), *in_rows(numbers), *in_rows(covers), *calls)


def cards_alert(context: ScreenContext, view: View) -> str:
    """The numbered cards, then what else fits of all that the lagging board may not show."""
    screens = SCREENS[view.game]
    cards = [
        f"{_key(n)} {screens.card_label(context, view, card)}"
        for n, card in enumerate(view.hand, 1)
    ]
    private = [*partner_lines(context, view), *screens.private_lines(context, view)]
    said = [dotted(cards) if len(cards) > 3 else "\n".join(cards)] * bool(cards)
    prompt = [] if context.asked is None else [screens.prompt(context, view, context.asked)]
    trick = [context.words("on-the-table", plays=plays_text(context, view.trick))] * bool(
        view.trick
    )
    for more in (*private, *trick, *prompt):
        if utf16_length("\n".join([*said, more])) <= NOTICE_LIMIT:
            said.append(more)
    return shorten("\n".join(said), NOTICE_LIMIT)


def _key(place: int) -> str:
    """A keycap, so that a place in the hand never reads as a rank."""
    return f"{place}\ufe0f\u20e3"


def _calls(context: ScreenContext, offer: Offer) -> Rows:
    view, screens = offer.view, SCREENS[context.table.game]
    if view.seat is None or not view.legal:
        return ()
    if context.table.played_by_person(view.seat):
        person, ui = context.table.seats[view.seat].person, SeatUi(panel=offer.panel)
        theirs = screens.context(context.public, replace(context.viewer, person=person, ui=ui))
        answers = () if offer.plays_a_card else screens.buttons(theirs, view)
        rows = answers or in_rows(screens.calls(theirs, view))
    else:  # a person's turn may well have come by the time that they press it
        rows = screens.move_rows(context, view, view.legal if offer.plays_a_card else ())
    return tuple(tuple(_for_anyone(button, offer) for button in row) for row in rows)


def _for_anyone(button: Button, offer: Offer) -> Button:
    """A hand's button names one seat's decision; the board's names the moment."""
    if not isinstance(move := button.press, presses.MakeMove):
        return button
    return button._replace(press=presses.MakeCall(move.code, offer.moment, move.action))
