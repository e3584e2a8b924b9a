"""Joins evening to the bot."""

from bot.features.evening import handlers
from bot.features.evening.watchers import Watchers
from bot.handlers.services import Services


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    watchers = services.provide(Watchers(services))
    services.hooks.table_opened.connect(watchers.opened)
    services.hooks.erasing.append(watchers.forget)
