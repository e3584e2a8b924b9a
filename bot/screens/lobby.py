"""The lobby: who sits where, and the few buttons that get a match going."""

from dataclasses import replace
from math import ceil

from bot.base.plain import shorten
from bot.chat.scene import Scene, SceneSeat
from bot.chat.screen import Button, Rows, Screen, bold, dotted, in_rows, lines
from bot.screens import company, presses
from bot.screens.context import TEAM_MARKS, ScreenContext
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.option_pages import PAGES, options_page
from bot.screens.options import RULE_SET, offered_at, option_label, rule_set_of
from bot.screens.status import knocking_notice, title
from bot.tables.setup import setup_of
from bot.tables.sides import free_on_side
from bot.tables.table import Phase, Table

MOST_ROWS = 5  # Discord's
NAME_ON_A_BUTTON = 10


def lobby_screen(context: ScreenContext) -> Screen:
    table, scene = context.table, _scene(context) if context.viewer.pictures else None
    if context.ui.panel in PAGES and not context.viewer.traits.is_page:  # it has sheets for them
        return replace(options_page(context, context.ui.panel, presses.SetOption), picture=scene)
    text = lines(
        bold(title(context)),
        *(seat_line(context, seat) for seat in range(len(table.seats))),
        "",
        *lobby_notes(context),
        None if table.locked else context.words("lobby-code", command=_join_command(context)),
        "",
        *company.talk_lines(context),
    )
    return Screen(text, _buttons(context), scene)


def lobby_notes(context: ScreenContext) -> list[str | None]:
    table, words = context.table, context.words
    if any(table.expected):
        how = words("lobby-rematch")
    elif len(table.seated) == len(table.seats):
        how = words("lobby-full", host=context.person(table.host))
    else:
        key = "lobby-how-fits" if table.fits_its_people else "lobby-how"
        how = words(key, host=context.person(table.host))
    locked = words("lobby-locked") if table.locked else None
    added, notices = context.added.summary(context), context.added.notices(context)
    return [*added, _summary(context), how, knocking_notice(context), locked, *notices]


def _summary(context: ScreenContext) -> str:
    """What is played, with no word on the rules that are off."""
    table, words = context.table, context.words
    named, chosen = rule_set_of(table), setup_of(table)
    said = [option_label(words, table, RULE_SET)] if named else []
    covered = SCREENS[table.game].rule_sets[named] if named else {}
    for name in offered_at(table):
        if (name, chosen[name]) == ("series", 1):
            continue
        if chosen[name] is True and name not in covered:
            said.append(SCREENS[table.game].option_name(words, name, table.options))
        elif not isinstance(chosen[name], bool) and name != "players":
            said.append(option_label(words, table, name))
    return dotted(said)


def _join_command(context: ScreenContext) -> str:
    return f"{context.words.command('join')} {context.table.code}"


def larger_table(table: Table, more: int = 0) -> tuple[int, str] | None:
    """The smallest size, and its game, that seats everyone who has asked and so many more."""
    wanted = len(table.seated) + len(table.knocking) + more
    games = COMMANDS[SCREENS[table.game].command].items()
    return min(((size, game) for size, game in games if size >= wanted), default=None)


def start_without_page(context: ScreenContext, missing: list[int]) -> Screen:
    words, code = context.words, context.table.code
    text = lines(words("rematch-missing", names=context.listed(map(context.person, missing))))
    wait = Button(words("button-keep-waiting"), presses.ShowOptions(code, False))
    anyway = Button(words("button-start-anyway"), presses.StartAnyway(code), style="danger")
    return Screen(text, ((wait, anyway),))


def _buttons(context: ScreenContext) -> Rows:
    table, words, code = context.table, context.words, context.table.code
    on_board = context.viewer.person is None
    first = _join_buttons(context) if on_board else _side_buttons(context)
    if table.knocking and context.viewer.person in (None, table.host):
        first += _larger_table_buttons(context)
    rest = [
        # Everyone has Start, for when the host has fallen silent.
        Button(words("button-start"), presses.Start(code), style="good"),
        Button(words("button-options"), presses.ShowOptions(code, True)),
        *context.added.tools(context),
        *company.invite_buttons(context),
        *company.host_buttons(context),
        Button(words("button-leave"), presses.Leave(code), key="q"),
    ]
    width = max(2, ceil(len(rest) / (MOST_ROWS - len(first))))
    return (*in_rows(first, 1), *in_rows(rest, width))


def _larger_table_buttons(context: ScreenContext) -> list[Button]:
    table, words = context.table, context.words
    if (larger := larger_table(table)) is None:
        return []
    size, game = larger
    label = words("button-larger-table", game=words(f"game-{game}"), players=size)
    return [Button(label, presses.SetOption(table.code, "players", str(size)), style="primary")]


def _join_buttons(context: ScreenContext) -> list[Button]:
    table, words = context.table, context.words
    hosts_seat = table.seat_of(table.host)
    if len(table.seated) == len(table.seats):
        return []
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
            says=company.bubbles(context).get(number, ""),
        )
        for number, seat in enumerate(context.table.seats)
    )
    return Scene(
        context.deck,
        title(context),
        seats,
        context.seat or 0,
        context.words("scene-lobby"),
        notes=(_join_command(context),),
    )
