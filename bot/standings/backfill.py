"""Fills the boards of people and of pairs from matches that were stored before those boards were.

Each match counts as it was recorded then. Boards that lack no match are left as they are.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import tzinfo
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.people.directory import zone_of_row
from bot.standings.boards import month_of, shared_chat
from bot.standings.computers import computer_skill
from bot.standings.ratings import Skill, rated, under_easy_ceiling
from bot.tables.table import Table
from engine.game import sides_of
from storage.boards import ALL_TIME, OVERALL, Leaderboard
from storage.pairs import PairStanding, PairStore
from storage.past import PastMatch, PastStore
from storage.people import ChatStore, PersonRow, PersonStore
from storage.results import MatchRow, ResultRow
from storage.seasons import SeasonStore
from storage.standings import Standing, StandingStore
from storage.store import Transaction

CHORE = "fill-boards"
_TABLE = TypeAdapter(Table)

Entrant = tuple[int, ...]  # a person alone, or a pair


class Contest(NamedTuple):
    """One match, as the boards of people or those of pairs see it."""

    match: MatchRow
    table: Table
    game: str  # as those boards name it
    seats: list[Entrant]  # empty for a seat that has no place on them
    results: dict[Entrant, ResultRow]  # of those for whom it counts
    scopes: list[int]


class Record(NamedTuple):
    skill: Skill = Skill()
    matches: int = 0
    wins: int = 0


Records = dict[tuple[Leaderboard, Entrant], Record]


def fill_boards(tx: Transaction) -> None:
    if PastStore(tx).take_chore(CHORE):
        for of_pairs in (False, True):
            _Filling(tx, of_pairs=of_pairs).run()


class _Filling:
    def __init__(self, tx: Transaction, *, of_pairs: bool) -> None:
        self._tx, self._of_pairs = tx, of_pairs
        self._closed = cache(SeasonStore(tx).closed)
        self._chat = cache(ChatStore(tx).get)
        self._person = cache(self._read_person)

    def run(self) -> None:
        lacking = self._lacking()
        records: dict[tuple[int, str], Records] = defaultdict(dict)
        for contest in self._contests() if lacking else ():
            for scope in contest.scopes:
                if (scope, contest.game) in lacking:
                    for board in self._boards(contest, scope):
                        _rate(contest, board, records[scope, contest.game])
        for (scope, game), filled in records.items():
            self._keep(scope, game, filled)

    def _lacking(self) -> set[tuple[int, str]]:
        due: Counter[tuple[int, str]] = Counter()
        for contest in self._contests():
            due.update({(scope, contest.game): len(contest.results) for scope in contest.scopes})
        return set(due - Counter(PastStore(self._tx).counted(of_pairs=self._of_pairs)))

    def _contests(self) -> Iterator[Contest]:
        for past in PastStore(self._tx).matches():
            try:
                table = _TABLE.validate_json(past.state)
            except ValueError:  # a broken table, kept for repair
                continue
            if contest := _contest(past, table, of_pairs=self._of_pairs):
                yield contest

    def _boards(self, contest: Contest, scope: int) -> list[Leaderboard]:
        closed, ended_at = self._closed(scope), contest.match.ended_at
        earlier = bisect_left(closed, ended_at)
        season = earlier + 1 if earlier < len(closed) else ALL_TIME
        month = month_of(ended_at, self._zone(contest))
        return [Leaderboard(scope, contest.game, period) for period in (season, month)]

    def _zone(self, contest: Contest) -> tzinfo:
        chat = contest.scopes[-1]
        return zone_of_row(self._chat(chat) if chat else self._person(contest.table.host))

    def _keep(self, scope: int, game: str, filled: Records) -> None:
        singles, pairs = {}, {}
        for (board, entrant), (skill, matches, wins) in filled.items():
            figures = (*skill, skill.rating, matches, wins)
            first, last = entrant[0], entrant[-1]
            hidden = [scope == OVERALL and self._hides(person) for person in (first, last)]
            if self._of_pairs:
                pairs[board, (first, last)] = PairStanding(first, last, *figures, *hidden)
            else:
                singles[board, first] = Standing(first, *figures, hidden[0])
        if self._of_pairs:
            PairStore(self._tx).start_over(scope, game, pairs)
        else:
            StandingStore(self._tx).start_over(scope, game, singles)

    def _hides(self, person: int) -> bool:
        return bool(self._person(person).preferences.get("hidden"))

    def _read_person(self, person: int) -> PersonRow:
        return PersonStore(self._tx).get([person])[0]


def _contest(past: PastMatch, table: Table, *, of_pairs: bool) -> Contest | None:
    match, sides = past.match, sides_of(len(past.match.lineup))
    # The stored lineup names a latecomer where a computer began.
    late = {seat.person for seat in table.seats if seat.late}
    began = [None if person in late else person for person in match.lineup]
    seats: list[Entrant] = [(person,) if person else () for person in began]
    if of_pairs:
        teams = [[p for p, own in zip(began, sides, strict=True) if own == side] for side in sides]
        seats = [
            tuple(sorted(filter(None, team))) if len(team) == 2 and all(team) else ()
            for team in teams
        ]
    elif not all(seats):
        return None
    stored, results = {row.person: row for row in past.results}, {}
    for entrant in seats:
        if entrant and all(person in stored for person in entrant):  # nobody has been erased
            # A pair does as well as the worse off of the two.
            theirs = [stored[person] for person in entrant]
            worse = min(theirs, key=lambda row: (row.outcome != "loss", row.rating is not None))
            if worse.rating is not None:
                results[entrant] = worse
    board = Leaderboard(OVERALL, match.game)
    game = board.game if of_pairs else board.between_people().game
    scopes = [OVERALL, past.chat] if past.chat and shared_chat(table) else [OVERALL]
    return Contest(match, table, game, seats, results, scopes) if results else None


def _rate(contest: Contest, board: Leaderboard, records: Records) -> None:
    match, sides = contest.match, sides_of(len(contest.seats))
    skills = [
        records.get((board, entrant), Record()).skill
        if entrant or person
        else computer_skill(match.game, len(sides), match.level)
        for entrant, person in zip(contest.seats, match.lineup, strict=True)
    ]
    for entrant, result in contest.results.items():
        was, side = records.get((board, entrant), Record()), sides[result.seat]
        skill = rated(skills, sides, _places(contest, result, side))[result.seat]
        rivals = [person for person, own in zip(match.lineup, sides, strict=True) if own != side]
        if match.level == "easy" and 2 * rivals.count(None) > len(rivals):
            skill = under_easy_ceiling(was.skill, skill)
        records[board, entrant] = Record(
            skill, was.matches + 1, was.wins + (result.outcome == "win")
        )


def _places(contest: Contest, result: ResultRow, side: int) -> list[int]:
    """By the score, except where the stored result says otherwise, as after a forfeit."""
    places = [max(contest.match.score) - points for points in contest.match.score]
    if contest.table.options.get("best_of") == 1:  # stored by its points, but rated as won or lost
        places = [min(place, 1) for place in places]
    if result.outcome == "draw":
        return [0] * len(places)
    if result.outcome == "win" and (len(places) == 2 or places[side]):
        places[side] = -1
    elif result.outcome == "loss" and (result.gave_up or not places[side]):
        places[side] = max(places) + 1
    return places
