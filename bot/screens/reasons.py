"""The engine's reasons for and against a move, each as one sentence."""

from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from engine.game import Action, View
from engine.review.reasons import Reason, merit


def hint_lines(context: ScreenContext, view: View, move: Action) -> list[str]:
    reason, label = merit(view, move), SCREENS[view.game].label(context, view, move)
    why = context.words(f"merit-{_id(reason)}", **_facts(context, view, reason))
    return [context.words("hint", move=label), why]


def why_not(
    context: ScreenContext, view: View, reason: Reason, played: Action, better: Action
) -> str:
    label = SCREENS[view.game].label
    moves = {"played": label(context, view, played), "better": label(context, view, better)}
    return context.words(f"reason-{_id(reason)}", **moves, **_facts(context, view, reason))


def _id(reason: Reason) -> str:
    return reason.key.replace("_", "-")


def _facts(context: ScreenContext, view: View, reason: Reason) -> dict[str, str | int]:
    card = SCREENS[view.game].card_label(context, view, reason.card) if reason.card else ""
    return {"card": card, "count": reason.count}
