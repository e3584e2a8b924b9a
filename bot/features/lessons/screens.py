"""The words of a guided hand, and the buttons that lead to one."""

from bot.base.words import Words
from bot.chat.press import Press
from bot.chat.screen import Button, Screen, in_rows, lines
from bot.features.lessons.syllabus import SYLLABUSES, Rule, rules_due
from bot.screens.context import ScreenContext
from bot.screens.games import SCREENS
from bot.tables.table import Phase
from engine.events import HandOver
from engine.truco.variant import variant_of

CAP = "🎓"


class ChooseLesson(Press, verb="lessons"):
    pass


class StartLesson(Press, verb="lesson"):
    game: str


def offer(words: Words, game: str) -> list[Button]:
    """For a game's rules; with no game, for a page about all of them."""
    if game and game not in SYLLABUSES:
        return []
    return [
        Button(f"{CAP} {words('lesson-button')}", StartLesson(game) if game else ChooseLesson())
    ]


def menu(words: Words) -> Screen:
    games = [Button(f"{CAP} {words(f'game-{game}')}", StartLesson(game)) for game in SYLLABUSES]
    return Screen(lines(words("lesson-which")), in_rows(games, 3))


def lines_in_play(context: ScreenContext) -> list[str]:
    return _lines(context) if context.table.phase == Phase.PLAYING else []


def lines_at_the_end(context: ScreenContext) -> list[str]:
    is_played_out = any(isinstance(event, HandOver) for event in context.public.events[-1:])
    return _lines(context) if context.table.phase == Phase.OVER and is_played_out else []


def _lines(context: ScreenContext) -> list[str]:
    if not context.table.guided or context.seat is None:
        return []
    rules = rules_due(context.table.game, context.public.events, context.seat)
    return [f"{CAP} {_explained(context, rule)}" for rule in rules]


def _explained(context: ScreenContext, rule: Rule) -> str:
    words, table = context.words, context.table
    values = SCREENS[table.game].rule_values(words, context.deck)
    if rule.name == "truco-manilhas":
        manilhas = variant_of(table.options).manilhas(rule.card)
        values = {"manilhas": " ".join(map(context.card, manilhas))}
    cards = {"card": context.card(rule.card), "other": context.card(rule.other)}
    return words(f"lesson-{rule.name}", **cards, **values)
