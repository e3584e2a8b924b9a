"""The lobby: seats, teams and the host's options."""

from collections.abc import Callable

from bot.base.words import Words
from bot.chat.press import Press, spelled
from bot.chat.scene import Scene, SceneSeat
from bot.chat.screen import Button, Rows, Screen, bold, dotted, in_rows, lines
from bot.screens import company, presses
from bot.screens.context import TEAM_MARKS, ScreenContext
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.status import title
from bot.tables.setup import Value, choices_of, setup_of
from bot.tables.table import Phase, Table

PRESET = "house"


def lobby_screen(context: ScreenContext) -> Screen:
    table, words = context.table, context.words
    chosen = [option_label(words, table, name) for name in _offered(table) if name != "players"]
    text = lines(
        bold(title(context)),
        *(seat_line(context, seat) for seat in range(len(table.seats))),
        "",
        dotted(chosen),
        "",
        words("lobby-how", host=context.person(table.host)),
        words("lobby-locked")
        if table.locked
        else words("lobby-code", command=f"/join {table.code}"),
        company.voice_line(context),
        "",
        *company.talk_lines(context),
    )
    return Screen(text, _buttons(context), _scene(context) if context.viewer.pictures else None)


def option_label(words: Words, table: Table, name: str) -> str:
    """An option and its present value, such as "Best of 3"."""
    value = _preset_is_on(table) if name == PRESET else setup_of(table)[name]
    if isinstance(value, bool):
        return words("option-on" if value else "option-off", option=words(f"option-{name}"))
    named = f"option-{name}-{value}"
    return words(named) if words.knows(named) else words(f"option-{name}", value=value)


def _offered(table: Table) -> list[str]:
    screens = SCREENS[table.game]
    return [name for name in choices_of(table.game) if screens.offers(name, table.options)]


def _preset_is_on(table: Table) -> bool:
    preset = SCREENS[table.game].preset
    return preset is not None and preset[1].items() <= table.options.items()


def _next_value(table: Table, name: str) -> Value:
    if name == PRESET:
        return not _preset_is_on(table)
    choices = choices_of(table.game)[name]
    if name == "players":
        sizes = COMMANDS[SCREENS[table.game].command]
        choices = tuple(size for size in sizes if size >= len(table.seated))
    return choices[(choices.index(setup_of(table)[name]) + 1) % len(choices)]


def _buttons(context: ScreenContext) -> Rows:
    table, words, code = context.table, context.words, context.table.code
    on_board, hosting = context.viewer.person is None, context.viewer.person == table.host
    first = [Button(words("button-join"), presses.Join(code), style="primary")] * on_board
    # Everyone has it, for when the host has fallen silent.
    first += [Button(words("button-start"), presses.Start(code), style="good")]
    first.append(Button(words("button-leave"), presses.Leave(code), key="q"))
    first += [*company.invite_buttons(context), *company.voice_buttons(context)]
    names = _offered(table)
    if SCREENS[table.game].preset:
        names.insert(1, PRESET)
    options = [*(option_button(context, name) for name in names), *company.host_buttons(context)]
    return (tuple(first), *(in_rows(options, 2) if on_board or hosting else ()))


def option_button(
    context: ScreenContext, name: str, press: Callable[[str, str, str], Press] = presses.SetOption
) -> Button:
    """It names the value that it sets, so that pressing it twice changes nothing more."""
    table = context.table
    setting = press(table.code, name, spelled(_next_value(table, name)))
    return Button(option_label(context.words, table, name), setting)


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
            context.name(number) if seat.person else context.words("scene-seat-free"),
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
