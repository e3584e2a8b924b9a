"""A table's choices in words, and each as a row of buttons with all of its values."""

from collections.abc import Callable

from bot.base.words import Words
from bot.chat.press import Press, spelled
from bot.chat.screen import Button, Line, Rows, bold, in_rows, line
from bot.screens.games import COMMANDS, SCREENS
from bot.tables.setup import Value, choices_of, setup_of
from bot.tables.table import Table

RULE_SET = "rules"  # as an option's name, it sets all the options of a named set
# The order for reading, where that is not the default first.
_IN_ORDER: dict[str, tuple[Value, ...]] = {
    "level": ("easy", "normal", "hard"),
    "pace": ("relaxed", "normal", "fast"),
    "clock": (30, 60, 180, 86400, 0),
}


def option_label(words: Words, table: Table, name: str) -> str:
    """An option and its present value, such as "Best of 3"."""
    if name == RULE_SET:
        return words(f"rule-set-{rule_set_of(table) or 'own'}")
    value = setup_of(table)[name]
    if isinstance(value, bool):
        option = SCREENS[table.game].option_name(words, name, table.options)
        return words("option-on" if value else "option-off", option=option)
    named = f"option-{name}-{value}"
    return words(named) if words.knows(named) else words(f"option-{name}", value=value)


def explained(words: Words, table: Table, name: str) -> Line:
    own = f"about-{name}-{SCREENS[table.game].command}"
    about = words(own if words.knows(own) else f"about-{name}")
    return line(bold(option_label(words, table, name)), " · ", about)


def value_rows(
    words: Words, table: Table, name: str, press: Callable[[str], Press], *, one_game: bool = False
) -> Rows:
    """Each button names the value that it sets, so that pressing it twice changes nothing more."""
    screens = SCREENS[table.game]
    now = rule_set_of(table) if name == RULE_SET else setup_of(table)[name]
    values = list(_IN_ORDER.get(name) or choices_of(table.game).get(name) or screens.rule_sets)
    if name == "players":
        sizes = values if one_game else COMMANDS[screens.command]
        values = sorted(size for size in sizes if int(size) >= len(table.seated))
    buttons = []
    for value in values:
        key = f"value-{name}-{value}"
        label = words(key) if words.knows(key) else str(value)
        if name == "players" and len(values) <= 2:  # there is room for the word
            label = words("option-players", value=value)
        buttons.append(ticked(label, press(spelled(value)), chosen=value == now))
    return in_rows(buttons, 5 if name == "players" else 3)


def ticked(label: str, press: Press, *, chosen: bool) -> Button:
    return Button(f"✓{label}", press, style="primary") if chosen else Button(label, press)


def offered_at(table: Table) -> list[str]:
    screens = SCREENS[table.game]
    return [name for name in choices_of(table.game) if screens.offers(name, table.options)]


def length_of(table: Table) -> str:
    """The option that says how long they play: the game's own, or else a series of matches."""
    own = (name for name, value in table.options.items() if not isinstance(value, bool))
    return next((name for name in own if name != "players"), "series")


def rule_set_of(table: Table) -> str:
    """The name of the set that the table's options make, if they make one."""
    sets, offered = SCREENS[table.game].rule_sets.items(), offered_at(table)
    return next(
        (
            name
            for name, options in sets
            if all(table.options[o] == value for o, value in options.items() if o in offered)
        ),
        "",
    )
