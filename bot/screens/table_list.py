"""Asks which of several tables a command is about."""

from collections.abc import Sequence

from bot.screens.screen import Button, Screen, dotted, in_rows, lines, press
from bot.tables.table import Table
from bot.words import Words


def table_list(words: Words, tables: Sequence[Table], verb: str) -> Screen:
    buttons = [
        Button(dotted([words(f"game-{table.game}"), table.code]), press(verb, table.code))
        for table in tables[:10]
    ]
    return Screen(lines(words(f"which-table-{verb}")), in_rows(buttons, 2))
