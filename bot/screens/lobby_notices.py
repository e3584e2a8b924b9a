"""The new messages that a lobby may send: it is full, or it is about to close."""

from collections.abc import Iterable

from bot.chat.press import Press
from bot.chat.screen import Button, Line, Screen, Span, line, lines
from bot.people.directory import Person
from bot.screens import presses
from bot.screens.context import ScreenContext
from bot.screens.players import names_of
from bot.screens.status import title
from bot.screens.time_left import time_left


class KeepOpen(Press, verb="keep-open"):
    code: str


def full(context: ScreenContext, absent: Iterable[int]) -> Screen:
    words, table = context.words, context.table
    said = words("lobby-filled", host=context.person(table.host), table=title(context))
    start = Button(words("button-start"), presses.Start(table.code), style="good")
    return Screen(
        lines(said, mentions(context, [context.public.people[p] for p in absent])), ((start,),)
    )


def closing(context: ScreenContext) -> Screen:
    words = context.words
    keep = Button(words("button-keep-open"), KeepOpen(context.table.code), style="primary")
    said = words("lobby-closing", table=title(context), left=time_left(context))
    return Screen(lines(said), () if context.table.wait.kept else ((keep,),))


def mentions(context: ScreenContext, people: Iterable[Person]) -> Line:
    people = list(people)
    known = names_of(context.words, {**context.public.people, **{p.id: p for p in people}}.values())
    names = (Span(known[person.id], mention=person.user_id or "") for person in people)
    return line(*[part for name in names for part in (", ", name)][1:])
