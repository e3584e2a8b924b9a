"""Reads a person's past matches, and gives out their records."""

from collections.abc import Collection
from typing import NamedTuple

from bot.base.errors import Refusal
from bot.people.directory import Directory, Person
from storage.database import Database
from storage.results import MatchRow, ResultRow, ResultStore
from storage.store import Transaction

MATCHES_A_PAGE = 5


class History(NamedTuple):
    entries: list[tuple[MatchRow, ResultRow]]
    people: dict[int, Person]  # everyone in the lineups
    start: int  # how many newer matches there are
    has_more: bool
    firsts: Collection[str | None] = ()  # the matches that gave a first rating


async def read_history(
    database: Database, directory: Directory, person: int, start: int
) -> History:
    rows = await database.read(lambda tx: ResultStore(tx).recent(person, start, MATCHES_A_PAGE + 1))
    entries = rows[:MATCHES_A_PAGE]
    people = await directory.people({p for m, _ in entries for p in m.lineup if p})
    games = {match.game for match, _ in entries}
    firsts = await database.read(lambda tx: {ResultStore(tx).first_rated(person, g) for g in games})
    return History(entries, people, start, len(rows) > MATCHES_A_PAGE, firsts)


async def read_record(database: Database, person: int, code: str) -> tuple[str, str]:
    """A match's game and record. It shows every card: only its players get it, once it is over."""

    def read(tx: Transaction) -> tuple[str, str]:
        store = ResultStore(tx)
        if found := store.record(code, person):
            return found
        raise Refusal("export-in-play" if store.in_play(code) else "export-not-yours")

    return await database.read(read)
