"""Rates the fixed pairs of a match: two people who began it as a side."""

from collections.abc import Collection, Sequence

from bot.standings.boards import skill_at, skills_after
from bot.standings.ratings import Skill
from bot.tables.finished import FinishedMatch, Participant
from storage.boards import OVERALL, Leaderboard
from storage.pairs import Pair, PairStanding, PairStandings, PairStore
from storage.standings import StandingStore


def rate_pairs(
    store: PairStore,
    singles: StandingStore,
    boards: Sequence[Leaderboard],
    players: Sequence[Participant],
    hidden: Collection[int],
) -> None:
    """Before the single ratings change: an opponent beside a computer is taken at theirs."""
    finished = players[0].finished
    pairs = _pairs_of(finished)
    if not pairs:
        return
    known, new = store.get(boards, pairs.values()), {}
    people = singles.get(boards, [player.person for player in players])
    for pair in pairs.values():
        both = [player for player in players if player.person in pair]
        # A pair does as well as the worse off of the two.
        player = min(both, key=lambda p: (p.result != "loss", p.verdict.may_gain), default=None)
        if len(both) < 2 or player is None or not player.counts:
            continue
        for board in boards:
            skills = [
                _skill_of(known, board, pairs[own])
                if own in pairs
                else skill_at(finished, seat, board, people)
                for seat, own in enumerate(finished.match.sides)
            ]
            _, skill = skills_after(player, skills)
            was = known.get((board, pair))
            new[board, pair] = PairStanding(
                *pair,
                *skill,
                skill.rating,
                (was.matches if was else 0) + 1,
                (was.wins if was else 0) + (player.result == "win"),
                board.scope == OVERALL and pair[0] in hidden,
                board.scope == OVERALL and pair[1] in hidden,
            )
    store.put(new)


def _pairs_of(finished: FinishedMatch) -> dict[int, Pair]:
    """By side."""
    pairs = {}
    for side in set(finished.match.sides):
        seated = zip(finished.lineup, finished.match.sides, strict=True)
        match [person for person, own in seated if own == side]:
            case [int(one), int(other)]:
                pairs[side] = (min(one, other), max(one, other))
    return pairs


def _skill_of(known: PairStandings, board: Leaderboard, pair: Pair) -> Skill:
    standing = known.get((board, pair))
    return Skill(standing.mu, standing.sigma) if standing else Skill()
