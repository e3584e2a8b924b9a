"""/help and the pages of /rules."""

from collections.abc import Sequence

from bot.screens.cards import rank_in_prose
from bot.screens.games import SCREENS
from bot.screens.games.briscola import SIGNALLED_RANKS
from bot.screens.scene import Deck
from bot.screens.screen import Button, Screen, bold, in_rows, lines, press
from bot.words import Words
from engine.briscola.cards import RANK_POINTS, STRONGEST_FIRST


def help_screen(words: Words, commands: Sequence[str]) -> Screen:
    listed = (f"/{name} – {words(f'command-{name}')}" for name in commands)
    text = lines(bold("Carteado"), words("help-intro"), "", *listed, "", words("help-outro"))
    return Screen(text, rules_menu(words).buttons)


def rules_menu(words: Words) -> Screen:
    games = [
        Button(f"📖 {words(f'game-{game}')}", press("rules", game, screens.rule_pages[0]))
        for game, screens in SCREENS.items()
    ]
    return Screen(lines(words("rules-which")), in_rows(games, 3))


def rules_page(words: Words, deck: Deck, game: str, page: str) -> Screen:
    pages = SCREENS[game].rule_pages
    page = page if page in pages else pages[0]
    ranks = [(rank_in_prose(words, deck, rank), RANK_POINTS.get(rank)) for rank in STRONGEST_FIRST]
    body = words(
        f"rules-{game}-{page}",
        order=", ".join(name for name, _ in ranks),
        points=", ".join(f"{name} = {points}" for name, points in ranks if points),
        **{sign: rank_in_prose(words, deck, rank) for sign, rank in SIGNALLED_RANKS.items()},
    )
    heading = f"{words(f'game-{game}')}: {words(f'rules-page-{page}')}"
    others = [
        Button(words(f"rules-page-{other}"), press("rules", game, other))
        for other in pages
        if other != page
    ]
    count = f" ({pages.index(page) + 1}/{len(pages)})"
    return Screen(lines(bold(heading + count), *body.split("\n")), in_rows(others, 2))
