"""Joins quick to the bot."""

from bot.features.quick import handlers
from bot.features.quick.queue import QuickMatch
from bot.handlers.services import Services


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    quick = services.provide(QuickMatch(services))
    services.hooks.started.append(quick.start)
    services.hooks.erasing.append(quick.forget)
