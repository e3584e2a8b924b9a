"""Writes what a match changed, in the transaction that ends it."""

import json
from dataclasses import dataclass

from bot.standings.ratings import COMPUTERS, Skill, rated
from bot.standings.report import Report
from bot.tables.table import Table
from engine.match import Match
from engine.record import to_record
from storage.standings import OVERALL, Standing, StandingStore
from storage.store import Transaction


@dataclass(frozen=True)
class FinishedMatch:
    table: Table
    match: Match
    actors: tuple[int | None, ...]  # the person behind each action in order; None for a computer
    ended_at: float


def settle(tx: Transaction, finished: FinishedMatch) -> tuple[Report, ...]:
    table, match, store = finished.table, finished.match, StandingStore(tx)
    if not table.seated or not (match.over or table.forfeits):
        return ()
    store.add_match(table.code, table.game, finished.ended_at, json.dumps(to_record(match)))
    reports = []
    for scope in {OVERALL, table.chat or OVERALL}:
        known = [store.get(scope, table.game, seat.person or 0) for seat in table.seats]
        skills = [
            Skill(*was[1:3]) if was else Skill() if seat.person else COMPUTERS[table.level]
            for seat, was in zip(table.seats, known, strict=True)
        ]
        for number, (seat, was) in enumerate(zip(table.seats, known, strict=True)):
            outcome = _outcome(finished, number)
            if seat.person is None or outcome is None:
                continue
            skill = rated(skills, match.sides, _places(finished, number))[number]
            matches, wins = (was.matches, was.wins) if was else (0, 0)
            now = Standing(
                seat.person, *skill, skill.rating, matches + 1, wins + (outcome == "win")
            )
            store.put(scope, table.game, now)
            if scope == OVERALL:
                store.add_result(table.code, seat.person, number, outcome, skill.rating)
                change = round(skill.rating) - round(skills[number].rating)
                reports.append(Report(seat.person, round(skill.rating), change))
    return tuple(reports)


def _gave_up(table: Table, seat: int) -> bool:
    return table.seats[seat].away or table.seats[seat].person in table.forfeits


def _outcome(finished: FinishedMatch, seat: int) -> str | None:
    table, winners = finished.table, finished.match.winners
    if table.seats[seat].late:
        return None
    if _gave_up(table, seat):
        return "loss"
    if winners is None:
        return None
    return "win" if seat in winners else "loss" if winners else "draw"


def _places(finished: FinishedMatch, seat: int) -> list[int]:
    """The sides' places as they count for one seat: whoever gave up comes last."""
    match = finished.match
    places = [max(match.score) - score for score in match.score]
    if _gave_up(finished.table, seat):
        places[match.sides[seat]] = max(places) + 1
    return places
