"""Who meets whom in a round of a round robin. It is found afresh, since a side may come late."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from bot.features.tournaments.values.pairing import Pair, Round
from bot.features.tournaments.values.tournament import Tournament


def paired(tournament: Tournament, to_come: int) -> list[tuple[int, int | None]]:
    """All who began it meet. A latecomer meets as many as the rounds allow; the rest get a bye."""
    sides = tuple(range(len(tournament.sides)))
    met = {tie.sides for tie in tournament.ties}
    unmet = frozenset(pair for pair in combinations(sides, 2) if pair not in met)
    late = {tie.sides[0] for tie in tournament.ties if tie.decision == "missed"}
    of_the_first = frozenset(pair for pair in unmet if late.isdisjoint(pair))

    def busy(one: Round) -> tuple[int, int]:
        return len(one), sum(side in late for pair in one for side in pair)

    rounds = sorted(_rounds(unmet, sides), key=busy, reverse=True)
    best = next(
        one
        for owed in (unmet, of_the_first)
        for one in rounds
        if _fit_into(owed - set(one), to_come)
    )
    playing = {side for pair in best for side in pair}
    return [*best, *((side, None) for side in sides if side not in playing)]


@lru_cache(maxsize=1024)
def _fit_into(meetings: frozenset[Pair], rounds: int) -> bool:
    if not meetings:
        return True
    left = Counter(side for pair in meetings for side in pair)
    if max(left.values()) > rounds or len(meetings) > rounds * (len(left) // 2):
        return False
    # The order of the rounds does not matter, so any one meeting can be put into the first.
    first = min(meetings)
    others = tuple(side for side in sorted(left) if side not in first)
    return any(_fit_into(meetings - {first, *one}, rounds - 1) for one in _rounds(meetings, others))


def _rounds(meetings: frozenset[Pair], sides: tuple[int, ...]) -> Iterator[Round]:
    """Every way for these sides to play at once, with any number of them sitting out."""
    if not sides:
        yield ()
        return
    for other in sides[1:]:
        if (pair := (sides[0], other)) in meetings:
            rest = tuple(side for side in sides[1:] if side != other)
            yield from ((pair, *more) for more in _rounds(meetings, rest))
    yield from _rounds(meetings, sides[1:])
