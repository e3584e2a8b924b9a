"""The host's menu, and its pages."""

from collections.abc import Sequence

from bot.screens.context import Stage
from bot.screens.lobby import option_button, seat_line
from bot.screens.screen import Button, Screen, Span, bold, in_rows, lines, press
from bot.tables.hosting import removable
from bot.tables.table import Phase

MAIN, SEATS, REMOVE, END, CLOSED = "main", "seats", "remove", "end", "closed"


def main_page(stage: Stage, note: str = "") -> Screen:
    table, words, code = stage.table, stage.words, stage.table.code
    buttons = []
    if table.phase == Phase.LOBBY:
        level = option_button(stage, "level", "host-level")
        buttons += [_turn_to(stage, "button-host-seats", SEATS), level]
    if removable(table):
        buttons.append(_turn_to(stage, "button-host-remove", REMOVE))
    lock, voice = int(not table.locked), int(not table.voice)
    buttons += [
        Button(words(f"button-host-lock-{lock}"), press("host-lock", code, lock)),
        Button(words(f"button-host-voice-{voice}"), press("host-voice", code, voice)),
        Button(words("button-invite"), press("invite", code)),
        _turn_to(stage, "button-host-end", END),
        _turn_to(stage, "button-host-done", CLOSED),
    ]
    text = lines(_heading(stage), *_seats(stage), "", note or None)
    return Screen(text, in_rows(buttons, 2))


def seats_page(stage: Stage) -> Screen:
    table = stage.table
    people = [
        Button(stage.name(number), press("host", table.code, f"{SEATS}.{seat.person}"))
        for number, seat in enumerate(table.seats)
        if seat.person is not None
    ]
    return _page(stage, [*_seats(stage), "", stage.words("host-move-whom")], people)


def move_page(stage: Stage, person: int) -> Screen:
    table = stage.table
    seats = [
        Button(seat_line(stage, number), press("host-move", table.code, person, number))
        for number, seat in enumerate(table.seats)
        if seat.person != person
    ]
    return _page(stage, [stage.words("host-move-where", name=stage.person(person))], seats, 1)


def remove_page(stage: Stage) -> Screen:
    table, words = stage.table, stage.words
    people = [
        Button(f"✖️ {_name(stage, person)}", press("host-remove", table.code, person))
        for person in removable(table)
    ]
    warning = [words("host-remove-warning")] * (table.phase == Phase.PLAYING)
    return _page(stage, [words("host-remove-whom"), *warning], people)


def end_page(stage: Stage, *, hosting: bool) -> Screen:
    table, words = stage.table, stage.words
    forfeits = table.phase == Phase.PLAYING and stage.seat is not None
    text = lines(
        _heading(stage), words("host-end-sure"), words("host-end-warning") if forfeits else None
    )
    end = Button(words("button-host-end-yes"), press("host-end", table.code), style="danger")
    return Screen(text, ((_turn_to(stage, "button-back", MAIN if hosting else CLOSED), end),))


def last_page(text: str) -> Screen:
    return Screen(lines(text))


def _page(stage: Stage, text: Sequence[str], buttons: Sequence[Button], width: int = 2) -> Screen:
    back = (_turn_to(stage, "button-back", MAIN),)
    return Screen(lines(_heading(stage), *text), (*in_rows(buttons, width), back))


def _heading(stage: Stage) -> Span:
    game = stage.words(f"game-{stage.table.game}")
    return bold(stage.words("host-title", game=game, code=stage.table.code))


def _seats(stage: Stage) -> list[str]:
    return [seat_line(stage, seat) for seat in range(len(stage.table.seats))]


def _name(stage: Stage, person: int) -> str:
    seat = stage.table.seat_of(person)
    return stage.person(person) if seat is None else stage.name(seat)


def _turn_to(stage: Stage, label: str, page: str) -> Button:
    return Button(stage.words(label), press("host", stage.table.code, page))
