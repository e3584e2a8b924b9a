"""Reads a finished match back for one of its players."""

from bot.base.errors import Refusal
from bot.play import log
from bot.tables.finished import FinishedMatch, Participant
from storage.database import Database
from storage.results import ResultStore
from storage.store import Transaction
from storage.tables import StoredTable, TableStore


async def read_part(database: Database, realm: str, person: int, code: str) -> Participant:
    """From the table's log, not its record: only the log says which moves a person made."""

    def read(tx: Transaction) -> StoredTable:
        results = ResultStore(tx)
        if results.record(code, person) and (stored := TableStore(tx).load(code, realm)):
            return stored
        raise Refusal("review-in-play" if results.in_play(code) else "review-not-yours")

    stored = await database.read(read)
    table = log.TABLE.validate_json(stored.state)
    match, actors = log.rebuild(table, stored.moves)
    assert match  # a table that never dealt has no results
    whole = FinishedMatch(table, match, actors, ended_at=0)
    seat = next(p.seat for p in reversed(whole.participants) if p.person == person)
    return Participant(whole, person, seat)  # with any part that did not count for ratings
