"""Reads leaderboards."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from bot.people.directory import Directory
from bot.people.names import told_apart
from bot.standings.ratings import is_provisional
from storage.boards import Leaderboard
from storage.database import Database
from storage.pairs import PairStanding, PairStore
from storage.standings import Standing, StandingStore
from storage.store import Transaction

PAGE_SIZE = 10

Entry = TypeVar("Entry", Standing, PairStanding)
Ranked = tuple[int, Standing | PairStanding]


class Row(NamedTuple):
    rank: int
    names: tuple[str, ...]  # a person's, or a pair's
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
    rows: Sequence[Ranked]
    number: int
    pages: int
    own: Sequence[Ranked]


class _Boards(Protocol, Generic[Entry]):
    def size(self, board: Leaderboard, /) -> int: ...
    def rank(self, board: Leaderboard, merit: int, /) -> int: ...
    def position(self, board: Leaderboard, own: Entry, /) -> int: ...
    def page(self, board: Leaderboard, start: int, size: int, /) -> list[tuple[int, Entry]]: ...
    def shown_for(self, board: Leaderboard, person: int, /) -> Entry | None: ...


async def read_pages(
    database: Database,
    directory: Directory,
    boards: Sequence[Leaderboard],
    asker: int | None = None,
    number: int | None = 1,
    size: int = PAGE_SIZE,
    *,
    of_pairs: bool = False,
) -> list[Page]:
    """The same page of each board, or its last. With no `number`, the page that the asker is on."""

    def read(tx: Transaction) -> list[_Stored]:
        if of_pairs:
            return [_read(PairStore(tx), board, asker, number, size) for board in boards]
        return [_read(StandingStore(tx), board, asker, number, size) for board in boards]

    stored = await database.read(read)
    listed = {id for page in stored for _, s in (*page.rows, *page.own) for id in s.people}
    people = await directory.people(listed)
    names = told_apart({id: people[id].full_name for id in sorted(people)})

    def row(rank: int, s: Standing | PairStanding) -> Row:
        named = tuple(names[id] for id in s.people)
        return Row(rank, named, s.rating, s.matches, s.wins, asker in s.people)

    return [
        Page(
            board.game_played,
            [row(*ranked) for ranked in page.rows],
            page.number,
            page.pages,
            row(*page.own[0]) if page.own else None,
        )
        for board, page in zip(boards, stored, strict=True)
    ]


def _read(
    store: _Boards[Entry], board: Leaderboard, asker: int | None, number: int | None, size: int
) -> _Stored:
    own = store.shown_for(board, asker) if asker else None
    pages = max(1, -(-store.size(board) // size))
    if number is None:
        number = store.position(board, own) // size + 1 if own else 1
    number = min(max(number, 1), pages)
    rows = store.page(board, (number - 1) * size, size)
    if own is None or any(standing.people == own.people for _, standing in rows):
        return _Stored(rows, number, pages, [])
    return _Stored(rows, number, pages, [(store.rank(board, own.merit), own)])
