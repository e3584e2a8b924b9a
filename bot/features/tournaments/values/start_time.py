"""A draw that is made by itself at a set time, after a reminder."""

from dataclasses import replace
from random import Random

from bot.base.errors import Refusal
from bot.features.tournaments.values import entries
from bot.features.tournaments.values.tournament import Stage, Tournament
from bot.tables.timing import DAYS, MINUTES

DAYS_AHEAD = 7
REMIND_BEFORE = 15 * MINUTES
# Later than this, as after an outage, people have stopped waiting and would forfeit.
LATEST_START = 10 * MINUTES


def set_to(tournament: Tournament, moment: float, now: float) -> Tournament:
    """0 leaves the start to the organiser."""
    entries.require_entries(tournament)
    if moment == tournament.starts_at:
        return tournament
    if moment and not now < moment < now + (DAYS_AHEAD + 1) * DAYS:
        raise Refusal("tournament-time-passed")
    return replace(tournament, starts_at=moment, reminded=False, start_missed=False)


def next_due(tournament: Tournament) -> float | None:
    if tournament.stage != Stage.ENTRIES or not tournament.starts_at:
        return None
    return tournament.starts_at - REMIND_BEFORE * (not tournament.reminded)


def moved_on(tournament: Tournament, now: float, rng: Random) -> Tournament:
    """Does what has fallen due."""
    if (due := next_due(tournament)) is None or now < due:
        return tournament
    if now < tournament.starts_at:
        return replace(tournament, reminded=True)
    missed = replace(tournament, starts_at=0, reminded=False, start_missed=True, waited=0)
    if now > tournament.starts_at + LATEST_START:
        return missed
    try:
        return entries.start(tournament, rng)
    except Refusal:
        return missed
