"""Rates a match on every leaderboard that it counts for."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime, tzinfo

from bot.standings.computers import computer_skill
from bot.standings.ratings import Skill, is_provisional, rated, under_easy_ceiling
from bot.tables.finished import FinishedMatch, Participant
from bot.tables.report import Report
from bot.tables.table import Table
from storage.boards import ALL_TIME, OVERALL, Leaderboard
from storage.standings import Standing, Standings, StandingStore


def month_of(moment: float, zone: tzinfo = UTC) -> int:
    day = datetime.fromtimestamp(moment, zone)
    return day.year * 100 + day.month


def month_before(month: int) -> int:
    return month - 1 if month % 100 > 1 else month - 100 + 11


def boards_of(finished: FinishedMatch, zone: tzinfo = UTC) -> list[Leaderboard]:
    """Those of everyone's matches that it counts for."""
    table = finished.table
    scopes = [OVERALL] if (chat := shared_chat(table)) is None else [OVERALL, chat]
    months = (ALL_TIME, month_of(finished.ended_at, zone))
    return [Leaderboard(scope, table.game, month) for scope in scopes for month in months]


def shared_chat(table: Table) -> int | None:
    return None if table.home is not None and table.home.private else table.chat


def rate_on_boards(
    store: StandingStore,
    finished: FinishedMatch,
    players: Sequence[Participant],
    hidden: Collection[int],
    zone: tzinfo = UTC,
) -> dict[int, Report]:
    """Writes the new standings of `players`, and tells each one's change on the overall board."""
    boards = boards_of(finished, zone)
    if None not in finished.lineup:
        boards += [board.between_people() for board in boards]
    known = store.get(boards, [player.person for player in finished.participants])
    new: Standings = {}
    reports = {}
    for board in boards:
        for player in players:
            skills = [skill_at(finished, s, board, known) for s in range(finished.match.players)]
            before, (free, skill) = skills[player.seat], skills_after(player, skills)
            was = known.get((board, player.person))
            matches = (was.matches if was else 0) + 1
            wins = (was.wins if was else 0) + (player.result == "win")
            unlisted = board.scope == OVERALL and player.person in hidden
            new[board, player.person] = Standing(
                player.person, *skill, skill.rating, matches, wins, unlisted
            )
            if board == Leaderboard(OVERALL, finished.table.game):
                change = skill.rating - before.rating
                reports[player.person] = Report(
                    player.person,
                    skill.rating,
                    change,
                    is_provisional(matches),
                    skill != free,
                    first=matches == 1,
                )
    store.replace({key: known[key] for key in new.keys() & known.keys()}, new)
    return reports


def skill_at(finished: FinishedMatch, seat: int, board: Leaderboard, known: Standings) -> Skill:
    """Of whoever began the match in that seat."""
    person = finished.lineup[seat]
    if person is None:
        return computer_skill(finished.table.game, finished.match.players, finished.level_at(seat))
    standing = known.get((board, person))
    return Skill(standing.mu, standing.sigma) if standing else Skill()


def skills_after(player: Participant, skills: Sequence[Skill]) -> tuple[Skill, Skill]:
    """What the match earns them, and as much of it as Easy's ceiling lets them keep."""
    finished, before = player.finished, skills[player.seat]
    after = rated(skills, player.match.sides, player.places)[player.seat]
    if not player.verdict.may_gain and after.rating > before.rating:
        after = before
    computers = [seat for seat in player.opponents if finished.lineup[seat] is None]
    easy = sum(finished.level_at(seat) == "easy" for seat in computers)
    mostly_easy = 2 * easy > len(player.opponents)
    return after, under_easy_ceiling(before, after) if mostly_easy else after
