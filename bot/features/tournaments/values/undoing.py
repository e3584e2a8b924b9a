"""Takes back the last award or removal. No rating moves, and what the cards have decided stands."""

from contextlib import suppress
from dataclasses import replace

from bot.base.errors import Refusal
from bot.features.tournaments.values import entries, latecomers, progress, swiss
from bot.features.tournaments.values.tournament import Ruling, Stage, Tournament


def can_undo(tournament: Tournament) -> bool:
    """Until a card that depends on the ruling has been dealt."""
    ruling = tournament.ruling
    if ruling is None or tournament.stage in (Stage.CANCELLED, Stage.EXPIRED):
        return False
    if ruling.person is not None:
        if (side := tournament.side_of(ruling.person)) is None:  # it was before the draw
            return not tournament.over and not any(tie.begun for tie in tournament.ties)
        if sum(tie.begun for tie in tournament.ties_of(side)) > ruling.dealt:
            return False
    return not any(tournament.ties[number].begun for number in _called_since(tournament, ruling))


def undo(tournament: Tournament, serial: int, by: int, *, seat_left: bool = False) -> Tournament:
    """`seat_left`: somebody is away from a match of `by`'s that is still in play."""
    ruling = tournament.ruling
    if ruling is None or ruling.serial != serial:
        raise Refusal("tournament-undo-nothing")
    if not can_undo(tournament):
        raise Refusal("tournament-undo-too-late")
    struck = _called_since(tournament, ruling)
    reopened = _decided_by(tournament, ruling) - struck
    own, judges = tournament.side_of(by), ruling.judges
    if own is not None and _gives_a_second_chance(tournament, own, reopened, struck, seat_left):
        judges = (*judges, own)
    tournament = replace(tournament.without_ties(struck), ruling=None, judges=judges)
    if ruling.person is not None:
        tournament = _back_in(tournament, ruling.person, ruling.partner)
    if not tournament.sides:
        return tournament
    for number in reopened:
        tournament = _reopened(tournament, number)
    return progress.advanced(replace(tournament, stage=Stage.PLAYING, champion=None))


def _decided_by(tournament: Tournament, ruling: Ruling) -> set[int]:
    if ruling.person is None:
        return {ruling.tie or 0}
    side = tournament.side_of(ruling.person)
    return {
        number
        for number, tie in enumerate(tournament.ties)
        if side is not None and side in tie.sides and number not in ruling.decided
        if tie.decision in ("withdrawal", "lot") or (tie.decision == "bye" and tie.winner is None)
    }


def _called_since(tournament: Tournament, ruling: Ruling) -> set[int]:
    """The ties that would be others, or not called yet, without the ruling."""
    side = None if ruling.person is None else tournament.side_of(ruling.person)
    if tournament.format == "swiss" and side in tournament.withdrawn:  # it was left out of them
        return swiss.after_round(tournament, ruling.round)
    following = progress.system_of(tournament).following
    return {n for number in _decided_by(tournament, ruling) for n in following(tournament, number)}


def _gives_a_second_chance(
    tournament: Tournament, own: int, reopened: set[int], struck: set[int], seat_left: bool
) -> bool:
    """To the side of whoever undoes: at a match that the ruling broke up, or a call it missed."""
    ties = tournament.ties
    theirs = [ties[number] for number in reopened if own in ties[number].sides]
    broken_up = any(tie.cut_short or (tie.table and seat_left) for tie in theirs)
    return broken_up or any(own in ties[number].absent for number in struck)


def _back_in(tournament: Tournament, person: int, partner: int | None) -> Tournament:
    tournament = replace(
        tournament,
        removed=tuple(other for other in tournament.removed if other != person),
        left=tuple(other for other in tournament.left if other != person),
    )
    if tournament.side_of(person) is not None:
        return replace(tournament, entered=(*tournament.entered, person))
    if tournament.sides:  # the draw was made without them
        tournament = latecomers.ask(tournament, person)
        return latecomers.let_in(tournament, person, latecomers.openings(tournament)[0])
    tournament = entries.enter(tournament, person)
    with suppress(Refusal):  # their partner has found another
        return entries.make_pair(tournament, person, partner) if partner else tournament
    return tournament


def _reopened(tournament: Tournament, number: int) -> Tournament:
    """A match that was played out meanwhile counts. One that was walked out of is played again."""
    tie = tournament.ties[number]
    if tie.cut_short:
        wins = tie.wins[0] - tie.cut_short[0], tie.wins[1] - tie.cut_short[1]
        empty = min(tie.empty_wins[0], wins[0]), min(tie.empty_wins[1], wins[1])
        tournament = tournament.with_tie(number, wins=wins, empty_wins=empty, again=True)
    waited = tie.waited if tie.table else 0
    tournament = tournament.with_tie(
        number, decision=None, winner=None, cut_short=None, ready=(), waited=waited
    )
    return progress.as_the_cards_say(tournament, number)
