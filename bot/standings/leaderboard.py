"""Reads leaderboards."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.people import Directory
from storage.database import Database
from storage.standings import Standing, StandingStore
from storage.store import Transaction


class Row(NamedTuple):
    rank: int
    name: str
    rating: int
    matches: int
    wins: int
    is_asker: bool


async def read_boards(
    database: Database, directory: Directory, scope: int, games: Sequence[str], asker: int | None
) -> dict[str, list[Row]]:
    """The top of each game, and the asker's own row wherever it stands."""
    size = 10 if len(games) == 1 else 5

    def ranked(tx: Transaction, game: str) -> list[tuple[int, Standing]]:
        store = StandingStore(tx)
        shown = store.top(scope, game, size)
        own = store.get(scope, game, asker) if asker else None
        shown += [own] if own and own not in shown else []
        return [(store.rank(scope, game, standing.rating), standing) for standing in shown]

    boards = await database.read(lambda tx: {game: ranked(tx, game) for game in games})
    people = await directory.people({s.person for board in boards.values() for _, s in board})
    return {
        game: [
            Row(rank, people[s.person].display_name, round(s.rating), *s[-2:], s.person == asker)
            for rank, s in board
        ]
        for game, board in boards.items()
    }
