"""The slash commands, as Discord registers them."""

from collections.abc import Sequence
from typing import Any

from discord import AppCommandOptionType

from bot.base.words import ENGLISH, LANGUAGES, Words
from bot.handlers.declaring import Command

# Discord's locales for a catalogue whose name is not one of them.
_LOCALES = {"es": ("es-ES", "es-419"), ENGLISH: ()}
SERVERS_AND_DMS = [0, 1]


def slash_commands(commands: Sequence[Command]) -> list[Any]:
    return [
        {
            "type": 1,
            "name": command.name,
            **_described(f"command-{command.name}"),
            "contexts": SERVERS_AND_DMS,
            "options": [_option(command)] if command.argument else [],
        }
        for command in commands
    ]


def _option(command: Command) -> dict[str, Any]:
    numeric = bool(command.choices) and all(choice.isdigit() for choice in command.choices)
    kind = AppCommandOptionType.integer if numeric else AppCommandOptionType.string
    option: dict[str, Any] = {"type": kind.value, "name": command.argument, "required": False}
    if command.choices:
        option["choices"] = [
            {"name": c, "value": int(c) if numeric else c} for c in command.choices
        ]
    return {**option, **_described(f"argument-{command.name}")}


def _described(key: str) -> dict[str, Any]:
    return {
        "description": Words(ENGLISH)(key),
        "description_localizations": {
            locale: Words(language)(key)
            for language in LANGUAGES
            for locale in _LOCALES.get(language, (language,))
        },
    }
