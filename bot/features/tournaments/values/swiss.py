"""A Swiss, and a round robin: the same rounds and standings, paired in two ways."""

from bot.features.tournaments.values import pairing, ranking, round_robin
from bot.features.tournaments.values.knockout import rounds_for
from bot.features.tournaments.values.ranking import WIN, Standing
from bot.features.tournaments.values.tournament import Tie, Tournament

NO_SHOWS_TO_BE_OUT = 2  # in a row


def rounds(tournament: Tournament) -> int:
    sides = len(tournament.sides)
    all_play_all = sides - 1 + sides % 2
    if tournament.format == "league":
        return all_play_all
    return min(tournament.rounds or rounds_for(sides), all_play_all)


def out(tournament: Tournament) -> set[int]:
    return tournament.withdrawn | _stayed_away(tournament)


def _stayed_away(tournament: Tournament) -> set[int]:
    found = set()
    for side in {side for tie in tournament.ties for side in tie.absent}:
        called = [
            tie
            for tie in tournament.ties_of(side)
            if tie.decision not in (None, "bye", "missed")
            # A round robin goes on giving walkovers against a side that is out.
            if tie.decision != "withdrawal" or tie.winner == side
        ]
        if sum(side in tie.absent for tie in called[-NO_SHOWS_TO_BE_OUT:]) == NO_SHOWS_TO_BE_OUT:
            found.add(side)
    return found


def has_more_to_play(tournament: Tournament, side: int) -> bool:
    is_called = any(tie.decision is None for tie in tournament.ties_of(side))
    to_come = tournament.round < rounds(tournament) - 1
    return is_called or (to_come and side not in _stayed_away(tournament))


def following(tournament: Tournament, number: int) -> set[int]:
    return after_round(tournament, tournament.ties[number].round)


def after_round(tournament: Tournament, round: int) -> set[int]:
    return {number for number, tie in enumerate(tournament.ties) if tie.round > round}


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
    """The best first, and those who gave up last."""
    return ranking.ranked(tournament, last=unplaced(tournament))


def new_ties(tournament: Tournament) -> list[Tie]:
    """The next round, once the last is over."""
    round = tournament.round + 1
    if round == rounds(tournament) or any(tie.decision is None for tie in tournament.ties):
        return []
    to_come = rounds(tournament) - 1 - round
    if tournament.format == "league":
        meetings = round_robin.paired(tournament, to_come)
    else:
        gone = out(tournament)
        field = [own for own in standings(tournament) if own.side not in gone]
        meetings = pairing.paired(tournament, field, to_come) if len(field) > 1 else []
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
