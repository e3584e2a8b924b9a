"""Joins series to the bot."""

from dataclasses import replace

from bot.features.series import scoring
from bot.features.series.screens import tally_lines
from bot.handlers.services import Services
from bot.play.live import Change
from bot.tables.table import Table


def setup(services: Services) -> None:
    services.tables.amendments.append(_keep_score)
    services.additions.summary.add(tally_lines)


def _keep_score(table: Table, change: Change) -> Table:
    if change.finished:
        return replace(table, tally=scoring.with_result(change.finished))
    is_first_deal = change.event and change.live.match is None
    return replace(table, tally=scoring.brought_to(table)) if is_first_deal else table
