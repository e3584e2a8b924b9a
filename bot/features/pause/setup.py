"""Joins pause to the bot."""

from bot.features.pause import agreement, handlers, screens
from bot.handlers.services import Services
from bot.play.live import Change, LiveTable
from bot.presenting.presenter import Presenter
from bot.tables.table import Phase, Table


def setup(services: Services) -> None:
    services.routes.include(handlers.routes)
    services.provide(handlers.ProposalLimit(services.clock, 3, 10 * 60))
    services.tables.amendments.append(_settle)
    services.tables.changed.connect(lambda live, _: _ring_at_its_end(services.presenter, live))
    services.additions.notices.add(screens.proposal_lines)
    services.additions.notices.add(screens.pause_lines)
    services.additions.talk.add(screens.way_to_propose)
    services.additions.questions.add(screens.agreement_buttons)


def _settle(table: Table, change: Change) -> Table:
    if change.mover is not None:
        table = agreement.after_a_move(table, change.mover)
    return agreement.settled(table)


def _ring_at_its_end(presenter: Presenter, live: LiveTable) -> None:
    """A slow game rings for each turn anyway."""
    table = live.table
    if live.before.pause and not table.pause and table.phase == Phase.PLAYING and not table.slow:
        presenter.ring_absent(live, table.present)
