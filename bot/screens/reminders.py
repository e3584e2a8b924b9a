"""The messages that make a phone ring: a turn that waits, and a seat that was lost."""

from bot.chat.screen import Button, Screen, Span, line, lines
from bot.people.directory import Person
from bot.screens import presses
from bot.screens.context import ScreenContext
from bot.screens.status import title
from bot.screens.time_left import time_left
from bot.tables.timing import SLOW_WARNING


def private_reminder(context: ScreenContext) -> Screen:
    return Screen(lines(context.words("reminder", table=title(context)), _hurry(context)))


def public_reminder(context: ScreenContext, person: Person) -> Screen:
    """For somebody who plays in the chat itself. It offers the way that they have been using."""
    words, table = context.words, context.table
    name = Span(context.person(person.id), mention=person.user_id or "")
    if context.asked is not None and table.seats[context.asked].looked_at is not None:
        button = Button(words("button-peek"), presses.Peek(table.code), style="primary")
    else:
        button = Button(words("button-my-hand"), presses.ShowHand(table.code), style="primary")
    text = line("⏰ ", name, ": ", words("reminder-in-chat", table=title(context)))
    return Screen(lines(text, _hurry(context)), ((button,),))


def seat_lost(context: ScreenContext) -> Screen:
    words, code = context.words, context.table.code
    back = Button(words("button-take-seat-back"), presses.ComeBack(code), style="good")
    return Screen(lines(words("reminder-seat-lost", table=title(context))), ((back,),))


def _hurry(context: ScreenContext) -> str | None:
    if context.table.slow and 0 < context.public.left <= SLOW_WARNING:
        return context.words("turn-hurry-slow", left=time_left(context))
    seconds = context.public.seconds_left
    return context.words("turn-hurry", seconds=seconds) if seconds else None
