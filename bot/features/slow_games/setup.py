"""Joins slow games to the bot."""

from bot.features.slow_games import slow_talk
from bot.features.slow_games.turns import SlowTurns
from bot.handlers.services import Services


def setup(services: Services) -> None:
    turns = SlowTurns(services.tables, services.turns, services.presenter, services.clock)
    services.hooks.turn_is_old.connect(turns.remind)
    services.hooks.remarking.append(slow_talk.say)
    services.tables.amendments.append(lambda table, change: slow_talk.seen_by(table, change.mover))
