"""Joins voice to the bot."""

from functools import partial

from bot.features.voice import handlers, screens
from bot.features.voice.channels import VoiceChannels
from bot.handlers.services import Services


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    channels = services.provide(
        VoiceChannels(services.tables, services.delivery, services.database, services.clock)
    )
    services.hooks.started.append(channels.start)
    services.hooks.rematch_joined.append(channels.hand_over)
    services.additions.notices.add(screens.notices)
    services.additions.tools.add(screens.link)
    services.additions.host_menu.add(partial(screens.switch, services.delivery))
