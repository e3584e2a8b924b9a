"""Joins the queue at a full table to the bot."""

from bot.features.next_in_line import handlers, rotation, screens
from bot.features.next_in_line.usher import Usher
from bot.handlers.services import Services
from bot.play.live import Change
from bot.tables.table import Table


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    usher, additions = services.provide(Usher(services)), services.additions
    services.hooks.page_opened.connect(usher.call_on_page)
    services.hooks.erasing.append(usher.forget)
    services.tables.amendments.append(_keep_in_step)
    for spot in (additions.tools, additions.after_match, additions.way_in):
        spot.add(screens.buttons)
    additions.notices.add(screens.in_play)
    additions.summary.add(screens.between_matches)


def _keep_in_step(table: Table, change: Change) -> Table:
    return rotation.in_step(table) if table.queue.waiting or table.queue.stood_up else table
