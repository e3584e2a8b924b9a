"""Writes all that a match changed, in the transaction that ends it."""

import json
from collections.abc import Sequence
from dataclasses import replace

from bot.standings.achievements import ACHIEVEMENTS
from bot.standings.awards import advance
from bot.standings.boards import rate_on_boards
from bot.standings.finished import FinishedMatch, Part
from bot.standings.report import Report
from bot.standings.tallies import from_hands, partnerships, with_result
from engine.record import to_record
from storage.careers import EVERY_GAME, CareerStore, Progress
from storage.people import PersonStore
from storage.results import MatchRow, ResultRow, ResultStore
from storage.standings import StandingStore
from storage.store import Transaction

__all__ = ["FinishedMatch", "settle"]


def settle(tx: Transaction, finished: FinishedMatch) -> tuple[Report, ...]:
    # Read here, not from memory: somebody may have hidden or been erased in this very commit.
    people = PersonStore(tx).get([part.person for part in finished.parts])
    known = {row.id: row for row in people if row.user_id is not None}
    parts = [part for part in finished.parts if part.person in known]
    if not parts:
        return ()
    hidden = {person for person, row in known.items() if row.preferences.get("hidden")}
    counted = [part for part in parts if part.counts]
    rated = rate_on_boards(StandingStore(tx), finished, counted, hidden)
    earned = _advance_careers(CareerStore(tx), finished, parts)
    reports = [
        replace(rated.get(part.person, Report(part.person, None)), earned=earned[part.person])
        for part in parts
    ]
    _keep_results(ResultStore(tx), finished, parts, reports)
    # A table that was stopped with nothing decided has no ratings to speak of.
    decided = bool(counted) or finished.match.over
    return tuple(report for report in reports if decided or report.earned)


def _advance_careers(
    store: CareerStore, finished: FinishedMatch, parts: Sequence[Part]
) -> dict[int, tuple[str, ...]]:
    """Writes statistics and progress, and names what each person has just earned."""
    people, game = [part.person for part in parts], finished.table.game
    tallies, progress = store.tallies(people), store.progress(people)
    new_tallies, earned = {}, {}
    new_progress: dict[tuple[int, str], Progress] = {}
    for part in parts:
        here, anywhere = (part.person, game), (part.person, EVERY_GAME)
        if part.counts:
            new_tallies[here] = with_result(tallies[here], part) + from_hands(part)
            new_tallies[anywhere] = with_result(tallies[anywhere], part)
        made = advance(ACHIEVEMENTS, part, new_tallies.get(anywhere, tallies[anywhere]), progress)
        new_progress |= {(part.person, name): now for name, now in made.items()}
        earned[part.person] = tuple(name for name, now in made.items() if now.earned_at is not None)
    store.put_tallies(new_tallies)
    store.put_progress(new_progress)
    store.add_partnerships([pair for part in parts if part.counts for pair in partnerships(part)])
    return earned


def _keep_results(
    store: ResultStore, finished: FinishedMatch, parts: Sequence[Part], reports: Sequence[Report]
) -> None:
    table, match = finished.table, finished.match
    lineup = [seat.person for seat in table.seats]
    lineup = [began or last for began, last in zip(finished.lineup, lineup, strict=True)]
    # A one-hand match of Briscola is remembered by its points, not as 1 to 0.
    one_hand = match.options.get("best_of") == 1 and match.outcomes
    score = match.outcomes[0].points if one_hand else match.score
    store.add(
        MatchRow(table.code, table.game, finished.ended_at, table.level, lineup, score),
        json.dumps(to_record(match), separators=(",", ":")),
        [
            ResultRow(p.person, p.seat, p.result, p.gave_up, report.rating, report.change)
            for p, report in zip(parts, reports, strict=True)
        ],
    )
