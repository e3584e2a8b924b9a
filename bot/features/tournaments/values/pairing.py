"""Who meets whom in a round of a Swiss. Sides go by their place in the standings here."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations

from bot.features.tournaments.values.ranking import Standing
from bot.features.tournaments.values.tournament import FIRST_EDITION, Tournament

Pair = tuple[int, int]
Round = tuple[Pair, ...]

# Each outweighs all that those after it can add up to. A place in the standings weighs 1.
_REPEAT, _BYE_A_PLACE_HIGHER, _HALF_POINT = 10**12, 10**9, 10**4
_HEAVIEST = 10**15
# A larger field has a next round whatever is paired now, unless drop-outs have thinned it.
_LOOKS_AHEAD_UP_TO = 12


def paired(
    tournament: Tournament, field: list[Standing], to_come: int
) -> list[tuple[int, int | None]]:
    """The closest pairing that leaves a way to play the rounds `to_come` with no repeat."""
    # With an odd number, whoever meets one more side, below all the others, has the bye.
    sides: list[int | None] = [own.side for own in field] + [None] * (len(field) % 2)
    costs = _costs(tournament, field)
    fresh = frozenset(pair for pair, cost in costs.items() if cost < _REPEAT)
    size = len(sides)
    if tournament.edition == FIRST_EDITION:  # it ends rather than repeat a meeting
        best = _cheapest({pair: cost for pair, cost in costs.items() if pair in fresh}, size)
    else:
        best = _cheapest(costs, size)
        if size <= _LOOKS_AHEAD_UP_TO and not _lasts(fresh - set(best), size, to_come):
            others = sorted(_rounds(fresh, size), key=lambda one: sum(costs[pair] for pair in one))
            lasting = (
                one
                for ahead in range(to_come, 0, -1)
                for one in others
                if _lasts(fresh - set(one), size, ahead)
            )
            best = next(lasting, best)
    return [(field[a].side, sides[b]) for a, b in best]


def _costs(tournament: Tournament, field: list[Standing]) -> dict[Pair, int]:
    """Of each possible meeting. Nobody may sit out again while another has yet to."""
    met = Counter(frozenset(tie.sides) for tie in tournament.ties)
    bye = len(field)

    def apart(a: int, b: int, points: int) -> int:
        return _HALF_POINT * (field[a].points - points) ** 2 + b - a

    costs = {
        (a, b): apart(a, b, field[b].points)
        + _REPEAT * met[frozenset((field[a].side, field[b].side))]
        for a, b in combinations(range(len(field)), 2)
    }
    # A latecomer's missed rounds count here, or their first round would be a bye.
    sat_out = [met[frozenset((own.side, None))] for own in field]
    for a in range(len(field) * (len(field) % 2)):
        if sat_out[a] == min(sat_out):
            first_edition = tournament.edition == FIRST_EDITION
            near_the_last = apart(a, bye, field[-1].points - 1)
            costs[a, bye] = near_the_last if first_edition else _BYE_A_PLACE_HIGHER * (bye - a)
    return costs


def _cheapest(costs: Mapping[Pair, int], size: int) -> Round:
    """Empty if these meetings cannot seat everybody."""
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(a, b, _HEAVIEST - cost) for (a, b), cost in sorted(costs.items())])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = sorted((min(pair), max(pair)) for pair in matching)
    return tuple(pairs) if 2 * len(pairs) == size else ()


@lru_cache(maxsize=1024)
def _lasts(fresh: frozenset[Pair], size: int, rounds: int) -> bool:
    """Whether so many whole rounds can be made of these meetings."""
    if not rounds:
        return True
    left = Counter(place for pair in fresh for place in pair)
    if any(left[place] < rounds for place in range(size)):
        return False
    return any(_lasts(fresh - set(one), size, rounds - 1) for one in _rounds(fresh, size))


def _rounds(fresh: frozenset[Pair], size: int) -> Iterator[Round]:
    def seating(places: tuple[int, ...]) -> Iterator[Round]:
        if not places:
            yield ()
        for other in places[1:]:
            if (pair := (places[0], other)) in fresh:
                rest = tuple(place for place in places[1:] if place != other)
                yield from ((pair, *more) for more in seating(rest))

    return seating(tuple(range(size)))
