"""The list of commands, and the pages of /rules."""

from collections.abc import Mapping

from bot.base.words import Words
from bot.chat.scene import Deck
from bot.chat.screen import Button, Screen, bold, in_rows, lines
from bot.screens import presses
from bot.screens.games import SCREENS


def command_list(words: Words, names: Mapping[str, str]) -> Screen:
    """`names` gives each command's name in the reader's language."""
    listed = (f"/{name} – {words(f'command-{command}')}" for command, name in names.items())
    return Screen(lines(bold(words("button-commands")), *listed, "", words("help-outro")))


def rules_menu(words: Words) -> Screen:
    games = [
        Button(f"📖 {words(f'game-{game}')}", presses.Rules(game, screens.rule_pages[0]))
        for game, screens in SCREENS.items()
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
