"""What has just happened at a table, in a sentence."""

from dataclasses import replace

from bot.chat.screen import dotted
from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from engine.events import Called, Dealt, Drew, Event, HandOver, Played, Swapped, TrickTaken
from engine.game import View


def told(context: ScreenContext, view: View, event: Event) -> str:
    """Empty for what goes without saying, such as another's draw."""
    words, screens = context.words, SCREENS[view.game]
    match event:
        case Dealt(cards=cards) if cards:
            return words("your-cards", cards=dotted(map(context.card, cards)))
        case Played(seat, card, face_down):
            card_name = context.card(None if face_down else card)
            return words("event-played", card=card_name, **context.subject([seat]))
        case TrickTaken(number=number):
            return screens.trick_label(context, replace(view, tricks=view.tricks[:number]))
        case Drew(seat, card) if card:
            return words("event-drew", card=context.card(card), **context.subject([seat]))
        case Called():
            return screens.call_told(context, view, event)
        case Swapped(seat, gave, took):
            name, given, taken = context.name(seat), context.card(gave), context.card(took)
            return words("briscola-swapped", name=name, gave=given, took=taken)
        case HandOver():
            return screens.result(context, view.outcomes[-1])
    return ""


def latest(context: ScreenContext, view: View, recap: str) -> str:
    """The one thing that a caption tells. Not a draw, nor a raise, which the prompt tells."""
    match next((e for e in reversed(context.public.events) if not isinstance(e, Drew)), None):
        case Dealt():
            dealer, leader = context.name(view.dealer), context.name(view.leader)
            return recap or context.words("dealt-by", dealer=dealer, leader=leader)
        case None | Called(action="raise"):
            return ""
        case event:  # in mid-hand a recap is a swap, which the picture cannot tell
            return (recap if view.tricks else "") or told(context, view, event)


def said_aloud(context: ScreenContext, view: View, call: Called) -> str:
    return SCREENS[view.game].said(context, view, call)
