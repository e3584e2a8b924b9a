"""The host's menu, and its pages."""

from collections.abc import Sequence

from bot.chat.screen import Button, Screen, Span, bold, in_rows, lines
from bot.screens import presses
from bot.screens.context import ScreenContext
from bot.screens.lobby import seat_line
from bot.screens.table_buttons import MAX_ROWS
from bot.tables.hosting import removable
from bot.tables.table import Phase

MAIN, SEATS, REMOVE, END, CLOSED = "main", "seats", "remove", "end", "closed"


def main_page(context: ScreenContext, note: str = "") -> Screen:
    table, words, code = context.table, context.words, context.table.code
    buttons = []
    if table.phase == Phase.LOBBY:
        buttons.append(_turn_to(context, "button-host-seats", SEATS))
        if context.in_pairs and len(table.seated) > 1:
            buttons.insert(0, Button(words("button-host-draw"), presses.DrawPairs(code)))
    if removable(table):
        buttons.append(_turn_to(context, "button-host-remove", REMOVE))
    lock = not table.locked
    buttons += [
        Button(words(f"button-host-lock-{lock:d}"), presses.Lock(code, lock)),
        *context.added.host_menu(context),
        Button(words("button-invite"), presses.Invite(code)),
        _turn_to(context, "button-host-end", END),
        _turn_to(context, "button-host-done", CLOSED),
    ]
    text = lines(_heading(context), *_seats(context), "", note or None)
    return Screen(text, in_rows(buttons, 2))


def seats_page(context: ScreenContext) -> Screen:
    table = context.table
    people = [
        Button(context.name(number), presses.HostPage(table.code, f"{SEATS}.{seat.person}"))
        for number, seat in enumerate(table.seats)
        if seat.person is not None
    ]
    return _page(context, [*_seats(context), "", context.words("host-move-whom")], people)


def move_page(context: ScreenContext, person: int) -> Screen:
    table = context.table
    seats = [
        Button(seat_line(context, number), presses.MovePerson(table.code, person, number))
        for number, seat in enumerate(table.seats)
        if seat.person != person
    ]
    where = context.words("host-move-where", name=context.person(person))
    return _page(context, [where], seats, 1 if len(seats) < MAX_ROWS else 2)


def remove_page(context: ScreenContext) -> Screen:
    table, words = context.table, context.words
    people = [
        Button(f"✖️ {_name(context, person)}", presses.RemovePerson(table.code, person))
        for person in removable(table)
    ]
    warning = [words("host-remove-warning")] * (table.phase == Phase.PLAYING)
    return _page(context, [words("host-remove-whom"), *warning], people)


def end_page(
    context: ScreenContext, *, hosting: bool, costs_nothing: bool, free_today: bool
) -> Screen:
    table, words = context.table, context.words
    forfeits = table.phase == Phase.PLAYING and context.seat is not None and not costs_nothing
    price = words("host-end-free" if free_today else "host-end-warning")
    text = lines(_heading(context), words("host-end-sure"), price if forfeits else None)
    end = Button(words("button-host-end-yes"), presses.EndTable(table.code), style="danger")
    return Screen(text, ((_turn_to(context, "button-back", MAIN if hosting else CLOSED), end),))


def last_page(text: str) -> Screen:
    return Screen(lines(text))


def _page(
    context: ScreenContext, text: Sequence[str], buttons: Sequence[Button], width: int = 2
) -> Screen:
    back = (_turn_to(context, "button-back", MAIN),)
    return Screen(lines(_heading(context), *text), (*in_rows(buttons, width), back))


def _heading(context: ScreenContext) -> Span:
    game = context.words(f"game-{context.table.game}")
    return bold(context.words("host-title", game=game, code=context.table.code))


def _seats(context: ScreenContext) -> list[str]:
    return [seat_line(context, seat) for seat in range(len(context.table.seats))]


def _name(context: ScreenContext, person: int) -> str:
    seat = context.table.seat_of(person)
    return context.person(person) if seat is None else context.name(seat)


def _turn_to(context: ScreenContext, label: str, page: str) -> Button:
    return Button(context.words(label), presses.HostPage(context.table.code, page))
