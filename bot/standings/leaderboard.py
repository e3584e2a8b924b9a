"""Reads leaderboards."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.people.directory import Directory
from bot.people.names import told_apart
from bot.standings.ratings import is_provisional
from storage.database import Database
from storage.standings import Leaderboard, Standing, StandingStore
from storage.store import Transaction

PAGE_SIZE = 10


class Row(NamedTuple):
    rank: int
    name: str
    rating: int
    matches: int
    wins: int
    is_asker: bool

    @property
    def provisional(self) -> bool:
        return is_provisional(self.matches)


class Page(NamedTuple):
    game: str
    rows: list[Row]
    number: int  # from 1
    pages: int
    own: Row | None  # the asker's, when it is on another page


class _Stored(NamedTuple):
    rows: list[tuple[int, Standing]]
    number: int
    pages: int
    own: list[tuple[int, Standing]]


async def read_pages(
    database: Database,
    directory: Directory,
    boards: Sequence[Leaderboard],
    asker: int | None = None,
    number: int | None = 1,
    size: int = PAGE_SIZE,
) -> list[Page]:
    """The same page of each board, or its last. With no `number`, the page that the asker is on."""

    def read(tx: Transaction) -> list[_Stored]:
        return [_read(StandingStore(tx), board, asker, number, size) for board in boards]

    stored = await database.read(read)
    people = await directory.people({s.person for page in stored for _, s in page.rows + page.own})
    names = told_apart({id: people[id].full_name for id in sorted(people)})

    def row(rank: int, s: Standing) -> Row:
        return Row(rank, names[s.person], s.rating, s.matches, s.wins, s.person == asker)

    return [
        Page(
            board.game,
            [row(*ranked) for ranked in page.rows],
            page.number,
            page.pages,
            row(*page.own[0]) if page.own else None,
        )
        for board, page in zip(boards, stored, strict=True)
    ]


def _read(
    store: StandingStore, board: Leaderboard, asker: int | None, number: int | None, size: int
) -> _Stored:
    own = store.get([board], [asker]).get((board, asker)) if asker else None
    own = None if own and own.hidden else own
    pages = max(1, -(-store.size(board) // size))
    if number is None:
        number = store.position(board, own) // size + 1 if own else 1
    number = min(max(number, 1), pages)
    rows = store.page(board, (number - 1) * size, size)
    if own is None or any(standing.person == asker for _, standing in rows):
        return _Stored(rows, number, pages, [])
    return _Stored(rows, number, pages, [(store.rank(board, own.rating), own)])
