"""A knockout's bracket. A tie is added as soon as the two that lead to it are decided."""

from bot.features.tournaments.values.tournament import Tie, Tournament

THIRD_PLACE = 1  # its place in the last round, beside the final


def rounds_for(sides: int) -> int:
    return max(1, (sides - 1).bit_length())


def rounds(tournament: Tournament) -> int:
    return rounds_for(len(tournament.sides))


def out(tournament: Tournament) -> set[int]:
    """Sides that have withdrawn, and so skip any tie that they are due, as for third place."""
    return tournament.withdrawn | {side for tie in tournament.ties for side in tie.absent}


def by_position(tournament: Tournament) -> dict[tuple[int, int], Tie]:
    return {(tie.round, tie.place): tie for tie in tournament.ties}


def new_ties(tournament: Tournament) -> list[Tie]:
    if not tournament.ties:
        return _first_round(len(tournament.sides))
    known, last, added = by_position(tournament), rounds(tournament) - 1, []
    for upper in tournament.ties:
        lower = known.get((upper.round, upper.place + 1))
        round, place = upper.round + 1, upper.place // 2
        if upper.place % 2 or round > last or (round, place) in known:
            continue
        if lower and upper.decision and lower.decision:
            added.append(Tie(round, place, (upper.winner, lower.winner)))
            if round == last:
                added.append(Tie(round, THIRD_PLACE, (upper.loser, lower.loser)))
    return added


def following(tournament: Tournament, number: int) -> set[int]:
    """The ties that were called because of how this one ended."""
    tie, last = tournament.ties[number], rounds(tournament) - 1
    return {
        n
        for n, later in enumerate(tournament.ties)
        if later.round > tie.round
        and (later.round == last or later.place == tie.place >> (later.round - tie.round))
    }


def has_more_to_play(tournament: Tournament, side: int) -> bool:
    """By its results. Both sides of a semi-final have one more match."""
    last = tournament.ties_of(side)[-1]
    to_come = rounds(tournament) - 1 - last.round
    goes_on = to_come == 1 or (to_come > 1 and last.winner == side)
    return last.decision is None or (goes_on and side not in last.absent)


def sure_champion(tournament: Tournament) -> int | None:
    return podium(tournament)[0]


def podium(tournament: Tournament) -> tuple[int | None, ...]:
    """First, second and third; None for a place that nobody has yet."""
    known, last = by_position(tournament), rounds(tournament) - 1
    final, third = known.get((last, 0)), known.get((last, THIRD_PLACE))
    first, second = (final.winner, final.loser) if final else (None, None)
    return first, second, third.winner if third else None


def _first_round(sides: int) -> list[Tie]:
    """The first of the draw meets the last, so byes are spread evenly and never meet."""
    order = [0]
    for _ in range(rounds_for(sides)):
        order = [n for seed in order for n in (seed, 2 * len(order) - 1 - seed)]
    meetings = zip(order[::2], order[1::2], strict=True)
    return [Tie(0, n, (a, b if b < sides else None)) for n, (a, b) in enumerate(meetings)]
