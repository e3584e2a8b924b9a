"""The messages that make a phone ring: a turn that waits, and a seat that was lost."""

from bot.chat.screen import Button, Screen, Span, line, lines
from bot.people.directory import Person
from bot.screens import presses
from bot.screens.board_play import play_buttons
from bot.screens.context import Offer, ScreenContext
from bot.screens.status import title
from bot.screens.time_left import time_left
from bot.tables.timing import SLOW_WARNING


def private_reminder(context: ScreenContext) -> Screen:
    return Screen(lines(context.words("reminder", table=title(context)), _hurry(context)))


def public_reminder(context: ScreenContext, person: Person, offer: Offer | None) -> Screen:
    """For somebody who plays in the chat itself, where the board may be far up or lagging."""
    words, table = context.words, context.table
    name = Span(context.person(person.id), mention=person.user_id or "")
    rows = play_buttons(context, offer) if context.viewer.traits.plays_on_board else ()
    if not rows or table.seats[context.asked or 0].looked_at is None:
        hand = Button(words("button-my-hand"), presses.ShowHand(table.code), style="primary")
        rows = ((hand,), *rows)
    text = line("⏰ ", name, ": ", words("reminder-in-chat", table=title(context)))
    return Screen(lines(text, _hurry(context)), rows)


def seat_lost(context: ScreenContext) -> Screen:
    words, code = context.words, context.table.code
    back = Button(words("button-take-seat-back"), presses.ComeBack(code), style="good")
    return Screen(lines(words("reminder-seat-lost", table=title(context))), ((back,),))


def _hurry(context: ScreenContext) -> str | None:
    if context.table.slow and 0 < context.public.left <= SLOW_WARNING:
        return context.words("turn-hurry-slow", left=time_left(context))
    seconds = context.public.seconds_left
    return context.words("turn-hurry", seconds=seconds) if seconds else None
