"""Playing without leaving the group: cards in an alert, numbers and calls on the board."""

from dataclasses import replace

from bot.plain import utf16_length
from bot.screens.context import Desk, Offer, Stage
from bot.screens.games import SCREENS
from bot.screens.screen import SEPARATOR, Button, Rows, dotted, in_rows, press
from bot.screens.tricks import plays_text
from engine.game import View
from engine.games import GAMES

ALERT_LIMIT = 200
FACE_UP = "-"


def play_buttons(stage: Stage, offer: Offer | None) -> Rows:
    """The numbers keep their places whoever is asked, since the board lags behind the table."""
    code, places = stage.table.code, range(1, GAMES[stage.table.game].hand_size + 1)
    peek = Button(stage.words("button-peek"), press("peek", code))
    numbers = [Button(_key(place), press("n", code, place, FACE_UP)) for place in places]
    calls = _calls(stage, offer) if offer else ()
    if len(calls) > 1:  # an auction
        return ((peek,), *calls)
    covering = offer.covering if offer else ""
    covers = [Button(f"🙈 {_key(n)}", press("n", code, n, covering)) for n in places if covering]
    return ((peek,), *in_rows(numbers), *in_rows(covers), *calls)


def cards_alert(stage: Stage, view: View) -> str:
    """The numbered cards, then what else fits of all that the lagging board may not show."""
    screens = SCREENS[view.game]
    cards = [
        f"{_key(n)} {screens.card_label(stage, view, card)}" for n, card in enumerate(view.hand, 1)
    ]
    # A hand's first private line lists the same cards.
    private = screens.private_lines(stage, view)[bool(cards) :]
    said = [dotted(cards) if len(cards) > 3 else "\n".join(cards)] * bool(cards)
    prompt = [] if stage.asked is None else [screens.prompt(stage, view, stage.asked)]
    trick = [stage.words("on-the-table", plays=plays_text(stage, view.trick))] * bool(view.trick)
    for more in (*private, *trick, *prompt):
        if utf16_length("\n".join([*said, more])) <= ALERT_LIMIT:
            said.append(more)
    return "\n".join(said)


def _key(place: int) -> str:
    """A keycap, so that a place in the hand never reads as a rank."""
    return f"{place}\ufe0f\u20e3"


def _calls(stage: Stage, offer: Offer) -> Rows:
    view, screens = offer.view, SCREENS[stage.table.game]
    if view.seat is None or not view.legal:
        return ()
    if stage.table.played_by_person(view.seat):
        person, desk = stage.table.seats[view.seat].person, Desk(panel=offer.panel)
        theirs = screens.stage(stage.sitting, replace(stage.onlooker, person=person, desk=desk))
        rows = screens.buttons(theirs, view)
    else:  # a person's turn may well have come by the time that they press it
        rows = screens.move_rows(stage, view, view.legal if offer.plays_a_card else ())
    return tuple(tuple(_for_anyone(button, offer) for button in row) for row in rows)


def _for_anyone(button: Button, offer: Offer) -> Button:
    """A hand's button names one seat's decision; the board's names the moment."""
    verb, code, *_, action = button.data.split(SEPARATOR)
    return (
        button._replace(data=press("call", code, offer.moment, action)) if verb == "m" else button
    )
