"""A Swiss: each round pairs sides with like scores that have not met."""

from itertools import combinations
from typing import NamedTuple

from bot.features.tournaments.values.knockout import rounds_for
from bot.features.tournaments.values.tournament import Tie, Tournament

WIN, DRAW = 2, 1  # in half points
NO_SHOWS_TO_BE_OUT = 2  # in a row
# A half point between two sides outweighs any distance between their places.
_POINTS_WEIGHT = 10_000
_HEAVIEST = 10**9


class Standing(NamedTuple):
    """A side's figures in half points, in the order in which they break a tie."""

    side: int
    points: int
    opponents: int  # the points of all whom it met
    beaten: int  # and of those whom it beat


def rounds(tournament: Tournament) -> int:
    sides = len(tournament.sides)
    all_play_all = sides - 1 + sides % 2
    return min(tournament.rounds or rounds_for(sides), all_play_all)


def out(tournament: Tournament) -> set[int]:
    stayed_away = set()
    for side in {side for tie in tournament.ties for side in tie.absent}:
        met = [tie for tie in tournament.ties_of(side) if tie.decision not in (None, "bye")]
        if sum(side in tie.absent for tie in met[-NO_SHOWS_TO_BE_OUT:]) == NO_SHOWS_TO_BE_OUT:
            stayed_away.add(side)
    return tournament.withdrawn | stayed_away


def has_played_every_round(tournament: Tournament, side: int) -> bool:
    return any(
        tie.round == rounds(tournament) - 1
        and (tie.winner == side or tie.decision in ("played", "award", "lot"))
        for tie in tournament.ties_of(side)
    )


def dropped(tournament: Tournament) -> set[int]:
    """Those who were out before their last round was over."""
    return {side for side in out(tournament) if not has_played_every_round(tournament, side)}


def unplaced(tournament: Tournament) -> set[int]:
    """Those who gave up. A removal takes away no place that was won."""
    return {side for side in dropped(tournament) if not tournament.removed_from(side)}


def standings(tournament: Tournament) -> list[Standing]:
    """The best first, and those who gave up last. The draw settles what nothing else does."""
    sides, gone = range(len(tournament.sides)), unplaced(tournament)
    decided = [[tie for tie in tournament.ties_of(side) if tie.decision] for side in sides]
    points = [sum(_points(tie, side) for tie in decided[side]) for side in sides]

    def of_opponents(side: int, ties: list[Tie]) -> int:
        return sum(points[other] for tie in ties if (other := tie.opponent(side)) is not None)

    table = [
        Standing(
            side,
            points[side],
            of_opponents(side, decided[side]),
            of_opponents(side, [tie for tie in decided[side] if tie.winner == side]),
        )
        for side in sides
    ]
    return sorted(table, key=lambda s: (s.side not in gone, *s[1:]), reverse=True)


def new_ties(tournament: Tournament) -> list[Tie]:
    """The next round, once the last is over. There is none if it would repeat a meeting."""
    round = tournament.ties[-1].round + 1 if tournament.ties else 0
    if round == rounds(tournament) or any(tie.decision is None for tie in tournament.ties):
        return []
    gone = out(tournament)
    field = [own for own in standings(tournament) if own.side not in gone]
    meetings = _paired(tournament, field) if len(field) > 1 else []
    return [Tie(round, place, sides) for place, sides in enumerate(meetings)]


def podium(tournament: Tournament) -> tuple[int | None, ...]:
    """First, second and third, once it is over. A side with no points gets no place."""
    if any(tie.decision is None for tie in tournament.ties):
        return None, None, None
    gone = unplaced(tournament)
    placed = [own.side for own in standings(tournament) if own.points and own.side not in gone]
    return (*placed, None, None, None)[:3]


def sure_champion(tournament: Tournament) -> int | None:
    """Who wins however the ties that are left would end."""

    def to_play(side: int) -> int:
        return rounds(tournament) - sum(bool(tie.decision) for tie in tournament.ties_of(side))

    gone = unplaced(tournament)
    field = [own for own in standings(tournament) if own.side not in gone]
    if not field or not field[0].points:
        return None
    leader, *others = field
    all_played = not any(to_play(own.side) for own in field)
    clear = all(own.points + WIN * to_play(own.side) < leader.points for own in others)
    return leader.side if all_played or clear else None


def _points(tie: Tie, side: int) -> int:
    drawn = tie.winner is None and tie.decision == "played"
    return WIN if tie.winner == side else DRAW * drawn


def _paired(tournament: Tournament, field: list[Standing]) -> list[tuple[int, int | None]]:
    import rustworkx

    # With an odd number, whoever meets one more side, below all the others, has the bye.
    sides: list[int | None] = [own.side for own in field] + [None] * (len(field) % 2)
    points = [own.points for own in field] + [field[-1].points - 1]
    barred = {frozenset(tie.sides) for tie in tournament.ties if None not in tie.sides}
    byes = {
        own.side: [tie.sides for tie in tournament.ties].count((own.side, None)) for own in field
    }
    barred |= {frozenset((side, None)) for side, had in byes.items() if had > min(byes.values())}
    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from(sides)
    for a, b in combinations(range(len(sides)), 2):
        if frozenset((sides[a], sides[b])) not in barred:
            apart = _POINTS_WEIGHT * (points[a] - points[b]) ** 2 + b - a
            graph.add_edge(a, b, _HEAVIEST - apart)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    if 2 * len(matching) < len(sides):
        return []
    return [(field[a].side, sides[b]) for a, b in sorted(map(sorted, matching))]
