"""Rates a match on every leaderboard that it counts for."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from bot.standings.computers import computer_skill
from bot.standings.ratings import Skill, is_provisional, rated, under_easy_ceiling
from bot.tables.finished import FinishedMatch, Participant
from bot.tables.report import Report
from storage.standings import ALL_TIME, OVERALL, Leaderboard, Standing, Standings, StandingStore


def month_of(moment: float) -> int:
    day = datetime.fromtimestamp(moment, UTC)
    return day.year * 100 + day.month


def rate_on_boards(
    store: StandingStore,
    finished: FinishedMatch,
    players: Sequence[Participant],
    hidden: Collection[int],
) -> dict[int, Report]:
    """Writes the new standings of `players`, and tells each one's change on the overall board."""
    boards = _boards_of(finished)
    known = store.get(boards, [player.person for player in finished.participants])
    new: Standings = {}
    reports = {}
    for board in boards:
        for player in players:
            before, free, skill = _skills_of(player, board, known)
            was = known.get((board, player.person))
            matches = (was.matches if was else 0) + 1
            wins = (was.wins if was else 0) + (player.result == "win")
            unlisted = board.scope == OVERALL and player.person in hidden
            new[board, player.person] = Standing(
                player.person, *skill, skill.rating, matches, wins, unlisted
            )
            if board == Leaderboard(OVERALL, board.game):
                change = skill.rating - before.rating
                reports[player.person] = Report(
                    player.person, skill.rating, change, is_provisional(matches), skill != free
                )
    store.replace({key: known[key] for key in new.keys() & known.keys()}, new)
    return reports


def _boards_of(finished: FinishedMatch) -> list[Leaderboard]:
    table = finished.table
    in_private = table.home is not None and table.home.private
    scopes = [OVERALL] if table.chat is None or in_private else [OVERALL, table.chat]
    months = (ALL_TIME, month_of(finished.ended_at))
    return [Leaderboard(scope, table.game, month) for scope in scopes for month in months]


def _skills_of(
    player: Participant, board: Leaderboard, known: Standings
) -> tuple[Skill, Skill, Skill]:
    """Their skill before the match, as the model has it afterwards, and as it may be kept."""
    level_at, lineup = player.finished.level_at, list(player.finished.lineup)
    lineup[player.seat] = player.person

    def skill_of(seat: int, person: int | None) -> Skill:
        if person is None:
            return computer_skill(player.finished.table.game, len(lineup), level_at(seat))
        standing = known.get((board, person))
        return Skill(standing.mu, standing.sigma) if standing else Skill()

    skills = [skill_of(seat, person) for seat, person in enumerate(lineup)]
    before, after = (
        skills[player.seat],
        rated(skills, player.match.sides, player.places)[player.seat],
    )
    if not player.verdict.may_gain and after.rating > before.rating:
        after = before
    easy = sum(lineup[seat] is None and level_at(seat) == "easy" for seat in player.opponents)
    mostly_easy = 2 * easy > len(player.opponents)
    return before, after, under_easy_ceiling(before, after) if mostly_easy else after
