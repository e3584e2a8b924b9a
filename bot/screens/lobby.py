"""The lobby: who sits where, and the few buttons that get a match going."""

from bot.base.plain import shorten
from bot.chat.scene import Scene, SceneSeat
from bot.chat.screen import Button, Rows, Screen, bold, in_rows, lines
from bot.screens import company, presses
from bot.screens.context import TEAM_MARKS, ScreenContext
from bot.screens.options import (
    OPTIONS_PANEL,
    front_options,
    larger_table_buttons,
    option_rows,
    summary,
)
from bot.screens.status import knocking_notice, title
from bot.tables.sides import free_on_side
from bot.tables.table import Phase

MOST_BUTTONS = 7
NAME_ON_A_BUTTON = 10


def lobby_screen(context: ScreenContext) -> Screen:
    table = context.table
    text = lines(
        bold(title(context)),
        *(seat_line(context, seat) for seat in range(len(table.seats))),
        "",
        *lobby_notes(context),
        None if table.locked else context.words("lobby-code", command=f"/join {table.code}"),
        "",
        *company.talk_lines(context),
    )
    in_options = context.ui.panel == OPTIONS_PANEL
    buttons = option_rows(context, presses.SetOption) if in_options else _buttons(context)
    return Screen(text, buttons, _scene(context) if context.viewer.pictures else None)


def lobby_notes(context: ScreenContext) -> list[str | None]:
    table, words = context.table, context.words
    if any(table.expected):
        how = words("lobby-rematch")
    elif len(table.seated) == len(table.seats):
        how = words("lobby-full", host=context.person(table.host))
    else:
        how = words("lobby-how", host=context.person(table.host))
    locked = words("lobby-locked") if table.locked else None
    added, notices = context.added.summary(context), context.added.notices(context)
    return [*added, summary(context), how, knocking_notice(context), locked, *notices]


def start_without_page(context: ScreenContext, missing: list[int]) -> Screen:
    words, code = context.words, context.table.code
    text = lines(words("rematch-missing", names=context.listed(map(context.person, missing))))
    wait = Button(words("button-keep-waiting"), presses.ShowOptions(code, False))
    anyway = Button(words("button-start-anyway"), presses.StartAnyway(code), style="danger")
    return Screen(text, ((wait, anyway),))


def _buttons(context: ScreenContext) -> Rows:
    table, words, code = context.table, context.words, context.table.code
    on_board = context.viewer.person is None
    seats = _join_buttons(context) if on_board else _side_buttons(context)
    hosting = on_board or context.viewer.person == table.host
    choices = (larger_table_buttons(context) or front_options(context)) if hosting else []
    # Everyone has Start, for when the host has fallen silent.
    start = [Button(words("button-start"), presses.Start(code), style="good")]
    more = [Button(words("button-options"), presses.ShowOptions(code, True))]
    more += company.host_buttons(context)
    leave = Button(words("button-leave"), presses.Leave(code), key="q")
    more += context.added.tools(context)
    choices = choices[: MOST_BUTTONS - len(seats + start + more)]
    spare = [*company.invite_buttons(context), leave]
    more += spare[: MOST_BUTTONS - len(seats + choices + start + more)]
    first = (seats, start) if len(seats) > 1 else (seats + start,)
    return (*map(tuple, first), *in_rows(choices), *in_rows(more, 3))


def _join_buttons(context: ScreenContext) -> list[Button]:
    table, words = context.table, context.words
    hosts_seat = table.seat_of(table.host)
    if not context.in_pairs or hosts_seat is None or any(table.expected):
        return [Button(words("button-join"), presses.Join(table.code), style="primary")]
    host = shorten(context.person(table.host).partition(" ")[0], NAME_ON_A_BUTTON)
    hosts = context.sides[hosts_seat]
    return [
        Button(
            f"{TEAM_MARKS[side]} {words(key, name=host)}",
            presses.JoinSide(table.code, side),
            style="primary",
        )
        for side, key in ((1 - hosts, "button-join-against"), (hosts, "button-join-with"))
    ]


def _side_buttons(context: ScreenContext) -> list[Button]:
    """Somebody who came by code has no board on which to choose their side."""
    table, seat = context.table, context.seat
    if seat is None or not context.in_pairs or len(table.seated) < 2:
        return []
    other = 1 - context.sides[seat]
    if not free_on_side(table, other):
        return []
    label = f"{TEAM_MARKS[other]} {context.words('button-change-side')}"
    return [Button(label, presses.JoinSide(table.code, other))]


def seat_line(context: ScreenContext, seat: int) -> str:
    table, person = context.table, context.table.seats[seat].person
    mark = f"{TEAM_MARKS[context.sides[seat]]} " if context.in_pairs else ""
    if person is None and table.phase == Phase.LOBBY:
        kept_for = table.expected[seat] if table.expected else None
        name = context.words("seat-kept", name=context.person(kept_for)) if kept_for else ""
        return f"{seat + 1}. {mark}{name or context.words('seat-free')}"
    name = context.name(seat)
    if person == table.host:
        name = context.words("seat-host", name=name)
    return f"{seat + 1}. {mark}{name}"


def _scene(context: ScreenContext) -> Scene:
    """Leaves the options to the text, so that changing one needs no new picture."""
    seats = tuple(
        SceneSeat(
            context.plate(number) if seat.person else context.words("scene-seat-free"),
            context.team(number),
            empty=seat.person is None,
        )
        for number, seat in enumerate(context.table.seats)
    )
    return Scene(
        context.deck,
        title(context),
        seats,
        context.seat or 0,
        context.words("scene-lobby"),
        notes=(f"/join {context.table.code}",),
    )
