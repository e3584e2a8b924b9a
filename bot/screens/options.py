"""A lobby's options: their labels, the one or two on its front, and the page with them all."""

from collections.abc import Callable
from math import ceil
from typing import get_args

from bot.base.words import Words
from bot.chat.press import Press, spelled
from bot.chat.scene import Deck
from bot.chat.screen import Button, Rows, Screen, bold, dotted, in_rows, lines
from bot.screens import company, presses
from bot.screens.context import ScreenContext
from bot.screens.games import COMMANDS, SCREENS
from bot.screens.status import title
from bot.tables.setup import Value, choices_of, setup_of
from bot.tables.table import Table

OPTIONS_PANEL = "options"
RULE_SET = "rules"  # as an option's name, it sets all the options of a named set

DECKS = get_args(Deck)

Setter = Callable[[str, str, str], Press]


def option_label(words: Words, table: Table, name: str) -> str:
    """An option and its present value, such as "Best of 3"."""
    if name == RULE_SET:
        return words(f"rule-set-{rule_set_of(table)}")
    value = setup_of(table)[name]
    if isinstance(value, bool):
        option = SCREENS[table.game].option_name(words, name, table.options)
        return words("option-on" if value else "option-off", option=option)
    named = f"option-{name}-{value}"
    return words(named) if words.knows(named) else words(f"option-{name}", value=value)


def option_button(context: ScreenContext, name: str, setter: Setter = presses.SetOption) -> Button:
    """It names the value that it sets, so that pressing it twice changes nothing more."""
    table = context.table
    setting = setter(table.code, name, spelled(_next_value(table, name)))
    return Button(option_label(context.words, table, name), setting)


def summary(context: ScreenContext) -> str:
    """What is played, with no word on the rules that are off."""
    table, words = context.table, context.words
    named, chosen = rule_set_of(table), setup_of(table)
    said = [words(f"rule-set-{named}")] if named else []
    covered = SCREENS[table.game].rule_sets[named] if named else {}
    for name in offered_at(table):
        if (name, chosen[name]) == ("series", 1):
            continue
        if chosen[name] is True and name not in covered:
            said.append(SCREENS[table.game].option_name(words, name, table.options))
        elif not isinstance(chosen[name], bool) and name != "players":
            said.append(option_label(words, table, name))
    return dotted(said)


def front_options(context: ScreenContext) -> list[Button]:
    table, words = context.table, context.words
    if any(table.expected):  # a rematch is the same table again
        return []
    others = [name for name in SCREENS[table.game].rule_sets if name != rule_set_of(table)]
    buttons = [
        Button(f"📜 {words(f'rule-set-{name}')}", presses.SetOption(table.code, RULE_SET, name))
        for name in others[-2:]
    ]
    buttons = buttons or [option_button(context, "players")]
    return buttons if table.board else [*buttons, option_button(context, "level")]


def larger_table(table: Table, more: int = 0) -> tuple[int, str] | None:
    """The smallest size, and its game, that seats everyone who has asked and so many more."""
    wanted = len(table.seated) + len(table.knocking) + more
    games = COMMANDS[SCREENS[table.game].command].items()
    return min(((size, game) for size, game in games if size >= wanted), default=None)


def larger_table_buttons(context: ScreenContext) -> list[Button]:
    table, words = context.table, context.words
    if not table.knocking or (larger := larger_table(table)) is None:
        return []
    size, game = larger
    label = words("button-larger-table", game=words(f"game-{game}"), players=size)
    return [Button(label, presses.SetOption(table.code, "players", str(size)), style="primary")]


def options_page(context: ScreenContext) -> Screen:
    hosting, words = context.viewer.person == context.table.host, context.words
    how = words(
        "options-how" if hosting else "options-hosts", host=context.person(context.table.host)
    )
    return Screen(lines(bold(f"🎛 {title(context)}"), how), option_rows(context, presses.SetOnPage))


def option_rows(context: ScreenContext, setter: Setter) -> Rows:
    table, words, code = context.table, context.words, context.table.code
    names = offered_at(table) if context.viewer.person == table.host else []
    buttons = [option_button(context, name, setter) for name in names]
    buttons += [
        *company.invite_buttons(context),
        Button(words("button-leave"), presses.Leave(code)),
    ]
    own = [Button(words("button-my-name"), presses.HowToRename())]
    if SCREENS[table.game].deck is None:
        own += [Button(words(f"button-deck-{deck}"), presses.ChooseDeck(deck)) for deck in DECKS]
    done = Button(words("button-host-done"), presses.ShowOptions(code, False), style="primary")
    return (*in_rows(buttons, max(2, ceil(len(buttons) / 4))), (*own, done))


def offered_at(table: Table) -> list[str]:
    screens = SCREENS[table.game]
    return [name for name in choices_of(table.game) if screens.offers(name, table.options)]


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


def _next_value(table: Table, name: str) -> Value:
    choices = choices_of(table.game)[name]
    if name == "players":
        sizes = sorted(COMMANDS[SCREENS[table.game].command])
        choices = tuple(size for size in sizes if size >= len(table.seated))
    return choices[(choices.index(setup_of(table)[name]) + 1) % len(choices)]
