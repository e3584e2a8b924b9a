"""Joins series to the bot."""

from dataclasses import replace

from bot.features.series import handlers, scoring
from bot.features.series.next_match import NextMatches
from bot.features.series.screens import stop_button, tally_lines
from bot.handlers.services import Services
from bot.play.live import Change
from bot.tables.table import Table


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    services.provide(NextMatches(services))
    services.additions.after_match.add(stop_button)
    services.tables.amendments.append(_keep_score)
    services.additions.summary.add(tally_lines)


def _keep_score(table: Table, change: Change) -> Table:
    if change.finished:
        return replace(table, tally=scoring.with_result(change.finished))
    is_first_deal = change.event and change.live.match is None
    return replace(table, tally=scoring.brought_to(table)) if is_first_deal else table
