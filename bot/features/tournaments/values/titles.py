"""Whether a champion has earned a title. docs/tournaments.md has the rule in words."""

from bot.features.tournaments.values import swiss
from bot.features.tournaments.values.tournament import Tie, Tournament


def holders(tournament: Tournament) -> tuple[int, ...]:
    side = tournament.champion
    if side is None or side in tournament.judges or is_pending(tournament):
        return ()
    wins = tournament.wins_over_people(side)
    if not wins or _owes_it_to_a_ruling(tournament, side):
        return ()
    # Removing a Swiss leader who cannot be caught takes nothing from them.
    people = tournament.people_of(side) or tournament.removed_from(side)
    before = {one.person: one.wins_before for one in tournament.substitutes}
    return tuple(person for person in people if wins > before.get(person, 0))


def is_pending(tournament: Tournament) -> bool:
    """The champion is still playing a match, which the title may depend on."""
    side = tournament.champion
    return side is not None and any(tie.table for tie in tournament.ties_of(side))


def _owes_it_to_a_ruling(tournament: Tournament, side: int) -> bool:
    """It is first by a ruling that went against the table, or by one on its last tie."""
    last = tournament.ties_of(side)[-1]
    gifts = [
        number
        for number, tie in enumerate(tournament.ties)
        if tie.winner is not None and _was_ruled(tournament, tie)
        if tie.lead_of(tie.winner) < 0 or (tie is last and tie.lead_of(tie.winner) == 0)
    ]
    if tournament.format == "knockout":
        return any(tournament.ties[number].winner == side for number in gifts)
    if not gifts:
        return False
    for number in gifts:
        tournament = tournament.with_tie(number, winner=tournament.ties[number].loser)
    return swiss.standings(tournament)[0].side != side


def _was_ruled(tournament: Tournament, tie: Tie) -> bool:
    removal = tie.loser is not None and tournament.had_a_removal(tie.loser)
    return tie.decision == "award" or (tie.decision == "withdrawal" and removal)
