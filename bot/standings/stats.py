"""Reads one player's statistics, and finds a player by name."""

from collections import Counter
from typing import NamedTuple

from bot.people.directory import Directory, Person, alias, handle_alias
from bot.standings.ratings import START
from engine.game import sides_of
from engine.games import GAMES
from storage.boards import OVERALL, Leaderboard
from storage.careers import CareerStore, Partnership, Tally
from storage.database import Database
from storage.people import PersonStore
from storage.results import ResultStore
from storage.standings import StandingStore
from storage.store import Transaction

CHARTED_MATCHES = 200
NAMESAKES_OFFERED = 6


class Stats(NamedTuple):
    game: str
    tallies: dict[str, Tally]  # of every game that they have played
    rating: int | None  # a guest has none
    place: tuple[int, int] | None  # their rank, and of how many; None when hidden
    partnership: Partnership | None
    course: list[tuple[float, int]]  # when, and the rating: the one before the first match too


async def read_stats(database: Database, person: int, game: str = "") -> Stats | None:
    """Of `game`, or else of the one that they play most. None before their first rated match."""

    def read(tx: Transaction) -> Stats | None:
        careers, standings = CareerStore(tx), StandingStore(tx)
        stored = careers.tallies([person])
        tallies = {name: stored[person, name] for name in GAMES if stored[person, name]}
        if not tallies:
            return None
        shown = game if game in tallies else max(tallies, key=lambda g: tallies[g]["matches"])
        board = Leaderboard(OVERALL, shown)
        own = standings.get([board], [person]).get((board, person))
        course = ResultStore(tx).ratings(person, shown, CHARTED_MATCHES + 1)
        if own is None or not course:
            return Stats(shown, tallies, None, None, None, [])
        if len(course) <= CHARTED_MATCHES:
            course.insert(0, (course[0][0], START))
        place = None if own.hidden else (standings.rank(board, own.merit), standings.size(board))
        partnership = careers.best_partnership(person, shown)
        return Stats(shown, tallies, own.rating, place, partnership, course)

    return await database.read(read)


class Meetings(NamedTuple):
    """The matches of one game that were rated for two people, as the first sees them."""

    ahead: int
    behind: int
    level: int
    together: int
    won_together: int


async def read_meetings(database: Database, one: int, other: int, game: str) -> Meetings:
    count: Counter[str] = Counter()
    for match, own, theirs in await database.read(
        lambda tx: ResultStore(tx).shared(one, other, game)
    ):
        sides = sides_of(len(match.lineup))
        if sides[own.seat] == sides[theirs.seat]:
            count.update(together=1, won_together=int(own.outcome == theirs.outcome == "win"))
            continue
        mine, others = (
            (result.outcome == "win", not result.gave_up, match.score[sides[result.seat]])
            for result in (own, theirs)
        )
        level = mine == others or own.outcome == "draw" == theirs.outcome
        count["level" if level else "ahead" if mine > others else "behind"] += 1
    return Meetings(*(count[name] for name in Meetings._fields))


async def people_called(
    database: Database, directory: Directory, typed: str, platform: str, chat: int
) -> list[Person]:
    """Players by that name or username: those of this chat or, failing any, of anywhere."""
    handle = handle_alias(platform, typed.removeprefix("@"))
    names = [handle, alias(typed)] if typed.startswith("@") else [alias(typed), handle]

    def search(tx: Transaction) -> list[int]:
        store = PersonStore(tx)
        found = (store.called(n, s, NAMESAKES_OFFERED) for s in (chat, OVERALL) for n in names)
        return next(filter(None, found), [])

    ids = await database.read(search)
    people = await directory.people(ids)
    return [people[id] for id in ids]
