"""What an organiser may decide: ties, and nothing else. A match in play goes on, and counts."""

from dataclasses import replace
from typing import Any

from bot.base.errors import Refusal
from bot.features.tournaments.values import entries, progress
from bot.features.tournaments.values.tournament import FIRST_EDITION, Ruling, Stage, Tournament


def award(tournament: Tournament, number: int, side: int, by: int) -> Tournament:
    progress.require_open(tournament)
    tie = dict(tournament.open_ties).get(number)
    if tie is None or side not in tie.sides:
        raise Refusal("tournament-tie-decided")
    tournament = _noted(tournament, tie=number)
    # In a knockout, who wins another tie moves nobody else up.
    if tournament.by_points or tournament.side_of(by) in tie.sides:
        tournament = _ruled_against(tournament, tie.opponent(side), by)
    return progress.advanced(tournament.with_tie(number, decision="award", winner=side))


def remove(tournament: Tournament, person: int, by: int) -> Tournament:
    """To remove oneself is to drop out."""
    progress.require_entrant(tournament, person, "tournament-person-gone")
    progress.require_more_to_play(tournament, person)
    side, partner = tournament.side_of(person), entries.partner_of(tournament, person)
    ties = {
        n: tie for n, tie in enumerate(tournament.ties) if side is not None and side in tie.sides
    }
    tournament = _noted(
        tournament,
        person=person,
        partner=partner,
        decided=tuple(number for number, tie in ties.items() if tie.decision),
        dealt=sum(tie.begun for tie in ties.values()),
    )
    tournament = replace(tournament, removed=(*tournament.removed, person))
    if person == by:
        return progress.leave(tournament, person)
    return progress.without(_ruled_against(tournament, tournament.side_of(person), by), person)


def cancel(tournament: Tournament) -> Tournament:
    """No more matches are dealt. A champion stays one, and a match in play may yet make one."""
    progress.require_open(tournament)
    return progress.advanced(replace(tournament, stage=Stage.CANCELLED, ruling=None))


def _noted(tournament: Tournament, **what: Any) -> Tournament:
    if tournament.sides and tournament.edition == FIRST_EDITION:
        return tournament
    ruling = Ruling(tournament.version, tournament.judges, tournament.round, **what)
    return replace(tournament, ruling=ruling)


def _ruled_against(tournament: Tournament, side: int | None, by: int) -> Tournament:
    """Nobody judges their own match, or wins a title by a ruling against a rival."""
    own = tournament.side_of(by)
    if side is None or own is None or own == side:
        return tournament
    ties = tournament.ties_of(side)
    meeting = next((tie for tie in ties if own in tie.sides and tie.decision is None), None)
    if meeting and meeting.begun:
        raise Refusal("tournament-own-match")
    knocked_out = tournament.format == "knockout" and any(tie.loser == side for tie in ties)
    contends = not knocked_out and any(tie.lead_of(side) > 0 for tie in ties)
    if meeting or contends:
        return replace(tournament, judges=(*tournament.judges, own))
    return tournament
