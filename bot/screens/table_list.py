"""Asks which of several tables a command is about."""

from collections.abc import Callable, Sequence

from bot.base.words import Words
from bot.chat.press import Press
from bot.chat.screen import Button, Screen, dotted, in_rows, lines
from bot.tables.table import Table


def table_list(words: Words, tables: Sequence[Table], press: Callable[[str], Press]) -> Screen:
    buttons = [
        Button(dotted([words(f"game-{table.game}"), table.code]), press(table.code))
        for table in tables[:10]
    ]
    return Screen(lines(words(f"which-table-{press(tables[0].code).verb}")), in_rows(buttons, 2))
