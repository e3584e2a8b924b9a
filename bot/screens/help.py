"""/help and the pages of /rules."""

from collections.abc import Sequence

from bot.base.words import Words
from bot.chat.scene import Deck
from bot.chat.screen import Button, Screen, bold, in_rows, lines
from bot.screens import presses
from bot.screens.games import SCREENS


def help_screen(words: Words, commands: Sequence[str]) -> Screen:
    listed = (f"/{name} – {words(f'command-{name}')}" for name in commands)
    text = lines(bold("Carteado"), words("help-intro"), "", *listed, "", words("help-outro"))
    return Screen(text, rules_menu(words).buttons)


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
