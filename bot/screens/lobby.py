"""The lobby: seats, teams and the host's options."""

from bot.screens import company
from bot.screens.context import TEAM_MARKS, Stage
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.scene import Scene, SceneSeat
from bot.screens.screen import Button, Rows, Screen, bold, dotted, in_rows, lines, press
from bot.screens.status import title
from bot.tables.setup import Value, choices_of, setup_of, spelled
from bot.tables.table import Phase, Table
from bot.words import Words

PRESET = "house"


def lobby_screen(stage: Stage) -> Screen:
    table, words = stage.table, stage.words
    chosen = [option_label(words, table, name) for name in _offered(table) if name != "players"]
    text = lines(
        bold(title(stage)),
        *(seat_line(stage, seat) for seat in range(len(table.seats))),
        "",
        dotted(chosen),
        "",
        words("lobby-how", host=stage.person(table.host)),
        words("lobby-locked")
        if table.locked
        else words("lobby-code", command=f"/join {table.code}"),
        company.voice_line(stage),
        "",
        *company.talk_lines(stage),
    )
    return Screen(text, _buttons(stage), _scene(stage) if stage.onlooker.pictures else None)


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


def _buttons(stage: Stage) -> Rows:
    table, words, code = stage.table, stage.words, stage.table.code
    on_board, hosting = stage.onlooker.person is None, stage.onlooker.person == table.host
    first = [Button(words("button-join"), press("join", code), style="primary")] * on_board
    # Everyone has it, for when the host has fallen silent.
    first += [Button(words("button-start"), press("start", code), style="good")]
    first.append(Button(words("button-leave"), press("leave", code), key="q"))
    first += [*company.invite_buttons(stage), *company.voice_buttons(stage)]
    names = _offered(table)
    if SCREENS[table.game].preset:
        names.insert(1, PRESET)
    options = [*(option_button(stage, name) for name in names), *company.host_buttons(stage)]
    return (tuple(first), *(in_rows(options, 2) if on_board or hosting else ()))


def option_button(stage: Stage, name: str, verb: str = "set") -> Button:
    """It names the value that it sets, so that pressing it twice changes nothing more."""
    table = stage.table
    data = press(verb, table.code, name, spelled(_next_value(table, name)))
    return Button(option_label(stage.words, table, name), data)


def seat_line(stage: Stage, seat: int) -> str:
    table, person = stage.table, stage.table.seats[seat].person
    mark = f"{TEAM_MARKS[stage.sides[seat]]} " if stage.in_pairs else ""
    if person is None and table.phase == Phase.LOBBY:
        kept_for = table.expected[seat] if table.expected else None
        name = stage.words("seat-kept", name=stage.person(kept_for)) if kept_for else ""
        return f"{seat + 1}. {mark}{name or stage.words('seat-free')}"
    name = stage.name(seat)
    return (
        f"{seat + 1}. {mark}{stage.words('seat-host', name=name) if person == table.host else name}"
    )


def _scene(stage: Stage) -> Scene:
    """Leaves the options to the text, so that changing one needs no new picture."""
    seats = tuple(
        SceneSeat(
            stage.name(number) if seat.person else stage.words("scene-seat-free"),
            stage.team(number),
            empty=seat.person is None,
        )
        for number, seat in enumerate(stage.table.seats)
    )
    return Scene(
        stage.deck,
        title(stage),
        seats,
        stage.seat or 0,
        stage.words("scene-lobby"),
        notes=(f"/join {stage.table.code}",),
    )
