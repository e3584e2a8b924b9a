"""What partners say to each other alone: advice on an answer, and the set phrases."""

from bot.chat.press import Press
from bot.chat.screen import Button, dotted
from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from engine.game import Action, View
from engine.partners import phrases


class Advise(Press, verb="advise"):
    code: str
    decision: str
    action: str


class Whisper(Press, verb="whisper"):
    code: str
    phrase: str


def may_advise(view: View, asked: int | None) -> bool:
    """The rules would take this seat's answer, but the table has asked its partner."""
    return asked not in (None, view.seat) and view.seat in view.deciders


def may_answer(view: View, asked: int | None, action: Action) -> bool:
    """Either partner may accept or raise. Only the one who is asked can give the hand up."""
    return view.seat == asked or (may_advise(view, asked) and action in ("accept", "raise"))


def partners_answers(context: ScreenContext, view: View) -> tuple[Button, ...]:
    """In the places that the answers have on the asked partner's hand."""
    return tuple(
        SCREENS[view.game].move_button(context, view, action, "good" if not place else "primary")
        if may_answer(view, context.asked, action)
        else Button(
            context.words(f"button-advise-{action}"),
            Advise(context.table.code, view.decision(action), action),
        )
        for place, action in enumerate(view.legal if may_advise(view, context.asked) else ())
    )


def phrase_buttons(context: ScreenContext, view: View) -> list[Button]:
    screens, code = SCREENS[view.game], context.table.code
    return [
        Button(f"🤫 {screens.phrase(context, view, phrase)}", Whisper(code, phrase))
        for phrase in phrases(view)
    ]


def partner_lines(context: ScreenContext, view: View) -> list[str]:
    """Muting silences the phrases. Advice is a part of the question, and stays."""
    words, screens, said = context.words, SCREENS[view.game], []
    if context.ui.advice:
        adviser, action = context.ui.advice
        # A computer says whether it would accept, and no more.
        if action == "raise" and not context.table.played_by_person(adviser):
            action = "accept"
        said.append(words(f"advice-{action}", **context.subject([adviser])))
    elif not context.viewer.muted:
        said += [
            words("whispered", **context.subject([seat]), phrase=screens.phrase(context, view, p))
            for seat, p in context.ui.whispers
            if p in phrases(view)
        ]
    return [f"🤫 {dotted(said)}"] if said else []
