"""The slash commands, as Discord registers them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import discord
from discord import AppCommandOptionType

from bot.base.words import ENGLISH, LANGUAGES, Words
from bot.handlers.declaring import Command
from bot.platforms.discord import internals
from bot.platforms.discord.calls import Calls

# Discord's locales for a catalogue whose name is not one of them.
_LOCALES = {"es": ("es-ES", "es-419"), ENGLISH: ()}
SERVERS_AND_DMS = [0, 1]
# Installed on a person's account, commands would come from chats that the bot cannot write in,
# and from group DMs, which it would take for private.
SERVER_INSTALLS = [0]
# Discord makes this command when Activities is switched on, and refuses a list that lacks it.
ENTRY_POINT = 4


async def register(client: discord.Client, calls: Calls, commands: Sequence[Command]) -> None:
    """Writes only if something has changed: Discord allows few such calls."""
    wanted, found = slash_commands(commands), []
    async with calls.calling():
        with suppress(discord.NotFound):
            found = await internals.fetch_commands(client)
        kept = [command for command in found if command.get("type") == ENTRY_POINT]
        ours = [command for command in found if command not in kept]
        if not _says(*(sorted(each, key=lambda c: c["name"]) for each in (ours, wanted))):
            await internals.overwrite_commands(client, wanted + kept)


def _says(found: Any, wanted: Any) -> bool:
    """Discord adds fields of its own, and leaves out the empty ones."""
    if not (found and wanted):
        return not (found or wanted)
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_says, found, wanted))
    if isinstance(wanted, dict) and "name" in wanted:
        return all(_says(found.get(field), value) for field, value in wanted.items())
    return bool(found == wanted)


def slash_commands(commands: Sequence[Command]) -> list[Any]:
    return [
        {
            "type": 1,
            **_named(command.name, command.name_in),
            **_described(f"command-{command.name}"),
            "contexts": SERVERS_AND_DMS,
            "integration_types": SERVER_INSTALLS,
            "options": _options(command),
        }
        for command in commands
    ]


def _options(command: Command) -> list[dict[str, Any]]:
    """An option has one type, so words among a command's numbers make a second one."""
    numbers = [int(choice) for choice in command.choices if choice.isdigit()]
    words = [choice for choice in command.choices if not choice.isdigit()]
    about = f"argument-{command.name}"
    if not numbers:
        return [_option(command.argument, about, words)] if command.argument else []
    rules = [_option("rules", "discord-about-rules", words)] if words else []
    return [_option(command.argument, about, numbers), *rules]


def _option(name: str, about: str, choices: Sequence[int | str]) -> dict[str, Any]:
    numeric = bool(choices) and isinstance(choices[0], int)
    kind = AppCommandOptionType.integer if numeric else AppCommandOptionType.string
    key = f"discord-option-{name}"
    return {
        "type": kind.value,
        **_named(name, lambda words: words(key) if words.knows(key) else name),
        **_described(about),
        "required": False,
        "choices": [{"name": str(choice), "value": choice} for choice in choices],
    }


def _named(name: str, name_in: Callable[[Words], str]) -> dict[str, Any]:
    others = {locale: own for locale, own in _localised(name_in).items() if own != name}
    return {"name": name, "name_localizations": others}


def _described(key: str) -> dict[str, Any]:
    return {
        "description": Words(ENGLISH)(key),
        "description_localizations": _localised(lambda words: words(key)),
    }


def _localised(said: Callable[[Words], str]) -> dict[str, str]:
    return {
        locale: said(Words(language))
        for language in LANGUAGES
        for locale in _LOCALES.get(language, (language,))
    }
