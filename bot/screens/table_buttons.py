"""The buttons of a board and of a hand, once the lobby is over."""

from bot.screens import company
from bot.screens.board_play import play_buttons
from bot.screens.context import Offer, Stage
from bot.screens.games import SCREENS
from bot.screens.games.base import panel_button
from bot.screens.screen import Button, Rows, in_rows, press
from bot.tables.table import Phase
from engine.game import View

HINT_PANEL = "hint"
MAX_ROWS = 5  # Discord's


def board_buttons(stage: Stage, offer: Offer | None) -> Rows:
    table, words, code = stage.table, stage.words, stage.table.code
    if table.phase == Phase.OVER:
        return _rematch(stage)
    row = [
        Button(words("button-my-hand"), press("hand", code), style="primary"),
        Button(words("button-last-trick"), press("last", code)),
    ]
    if len(table.people) < len(table.seats) and not table.locked:
        row += [Button(words("button-join"), press("join", code)), *company.invite_buttons(stage)]
    row += [*company.voice_buttons(stage), *company.host_buttons(stage)]
    plays_here = stage.onlooker.traits.plays_on_board and not table.paused
    return (
        *in_rows(row, 3),
        *(play_buttons(stage, offer) if plays_here else ()),
        *(_take_seat_back(stage) if table.seated != table.present else ()),
    )


def hand_buttons(stage: Stage, view: View) -> Rows:
    table, words, code = stage.table, stage.words, stage.table.code
    if table.phase == Phase.OVER:
        return _rematch(stage)
    if stage.seat is None:
        return ((Button(words("button-leave"), press("leave", code), key="q"),),)
    if table.seats[stage.seat].away:
        return (*_take_seat_back(stage), *in_rows(company.host_buttons(stage)))
    take_hint = press("hint", code)
    if asks_about_hint(stage):
        agree = Button(words("button-hint-yes"), take_hint, style="danger")
        return ((panel_button(stage, words("button-back")), agree),)
    screens = SCREENS[view.game]
    tools = [Button(words("button-last-trick"), press("last", code), key="l")]
    tools += screens.tools(stage, view)
    if stage.my_turn and len(table.people) == 1:
        hint = panel_button(stage, words("button-hint"), HINT_PANEL, key="h")
        tools.append(hint._replace(data=take_hint) if table.seats[stage.seat].hinted else hint)
    tools += [*company.voice_buttons(stage), *company.host_buttons(stage)]
    rows = (*(screens.buttons(stage, view) if view.deciders else ()), *in_rows(tools, 3))
    return (*rows, *in_rows(company.talk_buttons(stage), 5))[:MAX_ROWS]


def asks_about_hint(stage: Stage) -> bool:
    return stage.my_turn and stage.desk.panel == HINT_PANEL


def _rematch(stage: Stage) -> Rows:
    data = press("rematch", stage.table.code)
    return ((Button(stage.words("button-rematch"), data, style="good"),),)


def _take_seat_back(stage: Stage) -> Rows:
    label = stage.words("button-resume" if stage.table.paused else "button-take-seat-back")
    return ((Button(label, press("back", stage.table.code), style="good"),),)
