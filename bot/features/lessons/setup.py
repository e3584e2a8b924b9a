"""Joins the guided hand to the bot."""

from bot.features.lessons import handlers, screens
from bot.handlers.services import Services


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    services.hooks.teaching.append(screens.offer)
    services.additions.notices.add(screens.lines_in_play)
    services.additions.summary.add(screens.lines_at_the_end)
