"""The buttons of a board and of a hand, once the lobby is over."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.screen import Button, Rows, in_rows
from bot.screens import company, presses
from bot.screens.banter import shout_button
from bot.screens.board_play import play_buttons
from bot.screens.context import Offer, ScreenContext
from bot.screens.games import SCREENS
from bot.screens.games.base import panel_button
from bot.screens.partners import partners_answers, phrase_buttons
from bot.screens.stall import stall_buttons
from bot.tables.table import Phase
from engine.game import View

HINT_PANEL = "hint"
MAX_ROWS = WIDEST_ROW = 5  # Discord's


def board_buttons(context: ScreenContext, offer: Offer | None) -> Rows:
    table, words, code = context.table, context.words, context.table.code
    if table.phase == Phase.OVER:
        return _after_the_match(context)
    row = [Button(words("button-my-hand"), presses.ShowHand(code), style="primary")]
    if len(table.people) < len(table.seats) and not table.locked:
        row.append(Button(words("button-join"), presses.Join(code)))
    row += [*context.added.tools(context), *company.host_buttons(context)]
    plays_here = context.viewer.traits.plays_on_board and not table.paused
    # During a pause, its Resume is the same press.
    offers_seat_back = table.seated != table.present and not table.pause
    return (
        *in_rows(row, 3),
        *(play_buttons(context, offer) if plays_here else ()),
        *(_take_seat_back(context) if offers_seat_back else ()),
        *stall_buttons(context),
        *in_rows(context.added.questions(context)),
        *company.admission_buttons(context),
    )[: None if plays_here else MAX_ROWS]


class Controls(NamedTuple):
    """A hand's buttons, by what they are for."""

    moves: Rows = ()  # its cards, or the answers to a question
    calls: Sequence[Button] = ()  # what else there is to do at this moment
    talk: Sequence[Button] = ()
    tools: Sequence[Button] = ()  # what is always there
    panel: Rows = ()  # an open panel, in place of the three above
    questions: Rows = ()


def hand_buttons(context: ScreenContext, view: View) -> Rows:
    moves, calls, talk, tools, panel, questions = hand_controls(context, view)
    if panel:
        return (*moves, *panel, *questions)[-MAX_ROWS:]
    # The same two rows under the cards whoever is asked, so that the cards stay under the finger.
    rows = (tuple(map(_squeezable, calls)), (*talk, *tools))
    if len(moves) + len(questions) + len(rows) > MAX_ROWS:
        rows = (rows[0] + rows[1], ())
    under = (part for row in rows for part in in_rows(row, WIDEST_ROW))
    return (*moves, *under, *questions)[:MAX_ROWS]


def _squeezable(button: Button) -> Button:
    """In a crowded row it goes without its emoji, or is that alone."""
    emoji, _, text = button.label.partition(" ")
    return button._replace(shorter=(text, emoji)) if text and not button.shorter else button


def hand_controls(context: ScreenContext, view: View) -> Controls:
    table, words, code = context.table, context.words, context.table.code
    if table.phase == Phase.OVER:
        return Controls(_after_the_match(context))
    if context.seat is None:
        return Controls(((Button(words("button-leave"), presses.Leave(code), key="q"),),))
    if table.seats[context.seat].away:
        return Controls(_take_seat_back(context), tools=company.host_buttons(context))
    if asks_about_hint(context):
        agree = Button(words("button-hint-yes"), presses.Hint(code), style="danger")
        return Controls(((panel_button(context, words("button-back")), agree),))
    screens, questions = SCREENS[view.game], in_rows(context.added.questions(context))
    moves = screens.buttons(context, view) if view.deciders else ()
    if answers := partners_answers(context, view):
        moves = (answers,)
    if context.ui.panel == company.TALK_PANEL:
        *talk, last = (*in_rows(phrase_buttons(context, view)), *company.talk_panel(context))
        panel = (*talk, (*context.added.talk(context), *last))
        return Controls(moves, panel=panel, questions=questions)
    rare = [*screens.tools(context, view), *company.host_buttons(context)]
    if context.ui.panel == company.MORE_PANEL:
        back = panel_button(context, words("button-back"))
        return Controls(moves, panel=in_rows([*rare, back], 2), questions=questions)
    if rare and context.viewer.traits.sociable and not context.viewer.traits.is_page:
        rare = [panel_button(context, words("button-more"), company.MORE_PANEL)]
    questions = (*stall_buttons(context), *questions, *company.admission_buttons(context))
    calls, tools = _calls(context, view), [*context.added.tools(context), *rare]
    return Controls(moves, calls, company.talk_buttons(context), tools, questions=questions)


def _calls(context: ScreenContext, view: View) -> list[Button]:
    table, words, code = context.table, context.words, context.table.code
    screens, calls = SCREENS[view.game], []
    if context.viewer.muted:
        calls.append(Button(words("button-unmute"), presses.Mute(code, False), key="t"))
    elif context.viewer.traits.sociable:
        calls.append(shout_button(context, view))
    if screens.may_show_cards(view) and context.seat not in context.public.shown_off:
        show = presses.ShowCards(code, view.hand_number)
        calls.append(Button(words("button-show-cards"), show, key="m"))
    if context.my_turn and len(table.people) == 1 and not table.competition:
        hint = panel_button(context, words("button-hint"), HINT_PANEL, key="h")
        is_warned = table.seats[view.seat or 0].hinted or table.friendly
        calls.append(hint._replace(press=presses.Hint(code)) if is_warned else hint)
    calls += screens.calls(context, view) if context.my_turn else []
    if context.viewer.traits.is_page and len(calls) > 2 and (shorter := calls[0].shorter):
        calls[0] = calls[0]._replace(label=shorter[len(calls) > 3])  # they share one narrow bar
    if not context.viewer.traits.sociable:  # the terminal has no room to keep it in view
        calls.append(Button(words("button-last-trick"), presses.LastTrick(code), key="l"))
    return calls


def asks_about_hint(context: ScreenContext) -> bool:
    return context.my_turn and context.ui.panel == HINT_PANEL


def _after_the_match(context: ScreenContext) -> Rows:
    table, words = context.table, context.words
    rematch = Button(words("button-rematch"), presses.Rematch(table.code), style="good")
    again = [] if table.competition else [rematch]
    return in_rows([*again, *context.added.after_match(context)])


def _take_seat_back(context: ScreenContext) -> Rows:
    label = context.words("button-resume" if context.table.deserted else "button-take-seat-back")
    return ((Button(label, presses.ComeBack(context.table.code), style="good"),),)
