"""The list of commands, and the pages of /rules."""

from collections.abc import Mapping

from bot.base.words import Words
from bot.chat.press import Press
from bot.chat.scene import Deck
from bot.chat.screen import Button, Screen, bold, in_rows, line, lines
from bot.screens import presses
from bot.screens.games import SCREENS, games_for

# Each section of the commands, and the `order` below which a command is in it.
SECTIONS = {"play": 10, "table": 30, "results": 60, "more": 100}


class ShowSection(Press, verb="section"):
    section: str


class RunCommand(Press, verb="run"):
    name: str


def commands_page(words: Words, orders: Mapping[str, int], section: str) -> Screen:
    """All the names by section; or one section, with a line and a button for each command."""
    within: dict[str, list[str]] = {name: [] for name in SECTIONS}
    for command, order in orders.items():
        within[next(name for name, end in SECTIONS.items() if order < end)].append(command)
    if commands := within.get(section):
        said = (f"{words.command(name)} – {words(f'command-{name}')}" for name in commands)
        buttons = [Button(words.command(name), RunCommand(name)) for name in commands]
        buttons.append(Button(words("button-back"), ShowSection("all")))
        return Screen(lines(bold(words(f"help-{section}")), *said), in_rows(buttons, 2))
    listed = (
        line(bold(words(f"help-{name}")), " ", " ".join(map(words.command, commands)))
        for name, commands in within.items()
    )
    buttons = [Button(words(f"help-{name}"), ShowSection(name)) for name in SECTIONS]
    return Screen(lines(*listed, "", words("help-outro")), in_rows(buttons, 2))


def rules_menu(words: Words) -> Screen:
    games = [
        Button(words(f"game-{game}"), presses.Rules(game, SCREENS[game].rule_pages[0]))
        for game in games_for(words)
    ]
    return Screen(lines(words("rules-which")), in_rows(games, 3))


def rules_page(words: Words, deck: Deck, game: str, page: str) -> Screen:
    pages = SCREENS[game].rule_pages
    page = page if page in pages else pages[0]
    body = words(f"rules-{game}-{page}", **SCREENS[game].rule_values(words, deck))
    heading = f"{words(f'game-{game}')}: {words(f'rules-page-{page}')}"
    others = [
        Button(words(f"rules-page-{other}"), presses.Rules(game, other))
        for other in pages
        if other != page
    ]
    count = f" ({pages.index(page) + 1}/{len(pages)})"
    return Screen(lines(bold(heading + count), *body.split("\n")), in_rows(others, 2))
