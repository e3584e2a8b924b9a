"""Writes all that a match changed, in the transaction that ends it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.people.directory import GUESTS, zone_of_row
from bot.standings.achievements import ACHIEVEMENTS
from bot.standings.awards import advance
from bot.standings.boards import boards_of, rate_on_boards, shared_chat
from bot.standings.games import STATS
from bot.standings.pairs import rate_pairs
from bot.standings.tallies import from_hands, partnerships, with_result
from bot.tables.finished import FinishedMatch, Participant
from bot.tables.report import Report
from bot.tables.table import Table
from engine.record import to_record
from storage.careers import EVERY_GAME, CareerStore, Progress
from storage.pairs import PairStore
from storage.people import ChatStore, PersonRow, PersonStore
from storage.results import MatchRow, ResultRow, ResultStore
from storage.standings import StandingStore
from storage.store import Transaction


def record_results(tx: Transaction, finished: FinishedMatch) -> tuple[Report, ...]:
    # Read here, not from memory: somebody may have hidden or been erased in this very commit.
    people = PersonStore(tx).get([player.person for player in finished.participants])
    known = {row.id: row for row in people if row.user_id is not None}
    players = [player for player in finished.participants if player.person in known]
    if not players:
        return ()
    hidden = {person for person, row in known.items() if row.preferences.get("hidden")}
    counted = [player for player in players if player.counts]
    standings, zone = StandingStore(tx), _zone_of(tx, finished.table, known)
    rate_pairs(PairStore(tx), standings, boards_of(finished, zone), players, hidden)
    rated = rate_on_boards(standings, finished, counted, hidden, zone)
    # A guest has no rated match, so their statistics are of their friendly ones.
    guests = [p for p in players if known[p.person].platform == GUESTS and p.result != "void"]
    earned: dict[int, tuple[str, ...]] = dict.fromkeys(known, ())
    if not finished.table.guided:  # a lesson neither adds to a career nor ends a run of wins
        earned = _advance_careers(CareerStore(tx), finished, players, [*counted, *guests])
    reports = [
        replace(
            rated.get(player.person, Report(player.person, None)),
            earned=earned[player.person],
            result=player.result,
            reason=player.verdict.reason,
        )
        for player in players
    ]
    _keep_results(ResultStore(tx), finished, players, reports)
    return tuple(reports)


def _zone_of(tx: Transaction, table: Table, people: Mapping[int, PersonRow]) -> ZoneInfo:
    """Whose month a match falls in: its chat's, or else its host's."""
    chat = shared_chat(table)
    row = ChatStore(tx).get_if_kept(chat) if chat else None
    return zone_of_row(row or people.get(table.host) or people[min(people)])


def _advance_careers(
    store: CareerStore,
    finished: FinishedMatch,
    players: Sequence[Participant],
    counted: Sequence[Participant],
) -> dict[int, tuple[str, ...]]:
    """Writes statistics and progress, and names what each person has just earned."""
    people, game = [player.person for player in players], finished.table.game
    tallies, progress = store.tallies(people), store.progress(people)
    new_tallies, earned = {}, {}
    new_progress: dict[tuple[int, str], Progress] = {}
    for player in players:
        here, anywhere = (player.person, game), (player.person, EVERY_GAME)
        if player in counted:
            new_tallies[here] = with_result(tallies[here], player) + from_hands(player)
            new_tallies[anywhere] = with_result(tallies[anywhere], player)
        made = advance(ACHIEVEMENTS, player, new_tallies.get(anywhere, tallies[anywhere]), progress)
        new_progress |= {(player.person, name): now for name, now in made.items()}
        earned[player.person] = tuple(
            name for name, now in made.items() if now.earned_at is not None
        )
    store.put_tallies(new_tallies)
    store.put_progress(new_progress)
    store.add_partnerships(
        [pair for player in players if player.counts for pair in partnerships(player)]
    )
    return earned


def _keep_results(
    store: ResultStore,
    finished: FinishedMatch,
    players: Sequence[Participant],
    reports: Sequence[Report],
) -> None:
    table, match = finished.table, finished.match
    lineup = [seat.person for seat in table.seats]
    lineup = [began or last for began, last in zip(finished.lineup, lineup, strict=True)]
    score = STATS[table.game].remembered_score(finished.counted.match)
    store.add(
        MatchRow(table.code, table.game, finished.ended_at, table.level, lineup, score),
        json.dumps(to_record(match), separators=(",", ":")),
        [
            ResultRow(p.person, p.seat, p.result, p.gave_up, report.rating, report.change)
            for p, report in zip(players, reports, strict=True)
        ],
    )
