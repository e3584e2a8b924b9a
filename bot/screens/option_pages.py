"""A lobby's Options: the three choices that matter most, and a page for each kind of the rest."""

from collections.abc import Callable
from functools import partial

from bot.chat.press import Press, spelled
from bot.chat.screen import Button, Line, Rows, Screen, bold, in_rows, lines
from bot.screens import presses
from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from bot.screens.options import RULE_SET, explained, length_of, offered_at, value_rows
from bot.screens.status import title
from bot.tables.table import Table

MAIN, HOUSE, TIME, OWN = PAGES = ("options", "house", "time", "own")
DECKS = ("italian", "french")

Setter = Callable[[str, str, str], Press]


def names_on(page: str, table: Table) -> list[str]:
    if page == HOUSE:
        return [name for name in offered_at(table) if isinstance(table.options.get(name), bool)]
    if page == TIME:
        return ["clock", "pace", "series"]
    return ["players", RULE_SET if SCREENS[table.game].rule_sets else length_of(table), "level"]


def page_with(name: str, table: Table) -> str:
    return next((page for page in (HOUSE, TIME) if name in names_on(page, table)), MAIN)


def options_page(context: ScreenContext, page: str, setter: Setter) -> Screen:
    """Only the host has any page but their own."""
    table, words, code = context.table, context.words, context.table.code
    done = Button(words("button-host-done"), presses.ShowOptions(code, False), style="good")
    hosting = context.viewer.person == table.host
    last = (_turn_to(context, "button-back", MAIN), done) if hosting else (done,)
    if page == OWN or not hosting:
        said, rows = _own(context)
    else:
        names = names_on(page, table)
        said = tuple(explained(words, table, name) for name in names)
        rows = _switches(context, names, setter) if page == HOUSE else ()
        for name in () if page == HOUSE else names:
            rows += value_rows(words, table, name, partial(setter, code, name))
    if page == MAIN and hosting:
        rows += (
            tuple(_turn_to(context, f"button-options-{more}", more) for more in (HOUSE, TIME)),
        )
        has_decks = SCREENS[table.game].deck is None
        name_button = Button(words("button-my-name"), presses.Rename())
        last = (_turn_to(context, "button-options-own", OWN) if has_decks else name_button, done)
    return Screen(lines(bold(title(context)), "", *said), (*rows, last))


def _switches(context: ScreenContext, names: list[str], setter: Setter) -> Rows:
    table, buttons = context.table, []
    for name in names:
        label = SCREENS[table.game].option_name(context.words, name, table.options)
        press = setter(table.code, name, spelled(not table.options[name]))
        buttons.append(Button(f"{'✅' if table.options[name] else '⬜'} {label}", press))
    return in_rows(buttons, 1 if len(buttons) <= 4 else 2)


def _own(context: ScreenContext) -> tuple[tuple[Line, ...], Rows]:
    words = context.words
    decks = [Button(words(f"button-deck-{deck}"), presses.ChooseDeck(deck)) for deck in DECKS]
    decks = decks if SCREENS[context.table.game].deck is None else []
    said = lines(words("options-own", host=context.person(context.table.host)))
    return said, ((Button(words("button-my-name"), presses.Rename()),), *in_rows(decks))


def _turn_to(context: ScreenContext, label: str, page: str) -> Button:
    return Button(context.words(label), presses.OptionsPage(context.table.code, page))
