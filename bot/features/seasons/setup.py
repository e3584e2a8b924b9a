"""Joins seasons to the bot."""

from bot.chat.screen import Button
from bot.features.seasons import handlers
from bot.features.seasons.screens import AskToCloseSeason
from bot.handlers.services import Services


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    services.hooks.chat_settings.append(
        lambda words: Button(words("settings-button-season"), AskToCloseSeason())
    )
