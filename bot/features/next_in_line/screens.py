"""The queue on a table's screens, its buttons, and the call to sit down."""

from collections.abc import Sequence

from bot.chat.press import Press
from bot.chat.screen import Button, Screen, Span, bold, line, lines
from bot.features.next_in_line import rotation
from bot.people.directory import Person
from bot.people.names import narrowed
from bot.screens.context import ScreenContext
from bot.screens.status import title
from bot.tables.table import Phase
from bot.tables.timing import DAYS

NAME_ON_A_BUTTON = 10
ENTRIES_SHOWN = 4


class ImNext(Press, verb="next"):
    code: str


class NextWith(Press, verb="next-with"):
    code: str
    partner: int


class LeaveQueue(Press, verb="next-leave"):
    code: str


def buttons(context: ScreenContext) -> list[Button]:
    """For the board, and for a page that looks on."""
    table, words, reader = context.table, context.words, context.viewer.person
    waiting, called = table.queue.people, rotation.called(table)
    is_open_to_more = rotation.is_full(table) and not table.locked and table.clock < DAYS
    if table.competition or reader in table.people or not (is_open_to_more or waiting):
        return []
    offered = [_im_next(context)] * (reader not in waiting or reader in called)
    partner = rotation.would_partner(table)
    if partner and partner not in called and reader not in waiting:
        name = narrowed(context.person(partner), NAME_ON_A_BUTTON)
        offered.append(Button(words("button-next-with", name=name), NextWith(table.code, partner)))
    if waiting and reader in (None, *waiting):
        offered.append(Button(words("button-next-leave"), LeaveQueue(table.code)))
    return offered


def in_play(context: ScreenContext) -> list[str]:
    """The players' own hands have no room for it."""
    is_shown = context.table.phase == Phase.PLAYING and context.seat is None
    return _in_line(context, context.table.queue.waiting) if is_shown else []


def between_matches(context: ScreenContext) -> list[str]:
    table, words = context.table, context.words
    if table.phase != Phase.OVER or not (called := rotation.called(table)):
        return _in_line(context, table.queue.waiting) if table.phase != Phase.PLAYING else []
    queue = rotation.next_match(table)[1]
    names = context.listed(map(context.person, called))
    said = words("queue-next", names=names)
    if queue.stood_up:
        losers = context.listed(map(context.person, queue.stood_up))
        said = words("queue-next-instead", names=names, losers=losers)
    return [said, *_in_line(context, queue.waiting)]


def call(context: ScreenContext, mentioning: Person | None = None) -> Screen:
    said = context.words("queue-call")
    named = mentioning and Span(context.person(mentioning.id), mention=mentioning.user_id or "")
    text = lines(
        bold(f"🙋 {title(context).replace(' · ', ' ')}"), line(named, ": ", said) if named else said
    )
    no = Button(context.words("button-next-leave"), LeaveQueue(context.table.code))
    return Screen(text, ((_im_next(context)._replace(style="good"), no),))


def offer(context: ScreenContext) -> Screen:
    """For somebody who came by code, and has no board."""
    said = context.words("table-full", code=context.table.code)
    in_line = _in_line(context, context.table.queue.waiting)
    return Screen(lines(said, *in_line), (tuple(buttons(context)),))


def _im_next(context: ScreenContext) -> Button:
    return Button(context.words("button-next"), ImNext(context.table.code))


def _in_line(context: ScreenContext, waiting: Sequence[Sequence[int]]) -> list[str]:
    entries = [" + ".join(map(context.person, entry)) for entry in waiting[:ENTRIES_SHOWN]]
    entries += ["…"] * (len(waiting) > ENTRIES_SHOWN)
    return [context.words("queue-line", names=", ".join(entries))] if entries else []
