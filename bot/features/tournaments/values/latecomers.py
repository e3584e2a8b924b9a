"""Those who press Join after the draw: where there is room for them, and letting them in."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bot.base.errors import Refusal
from bot.features.tournaments.values import knockout, progress, swiss
from bot.features.tournaments.values.tournament import (
    FIRST_EDITION,
    MOST_IN_A_ROUND_ROBIN,
    MOST_PEOPLE,
    Stage,
    Substitute,
    Tie,
    Tournament,
)

MOST_ASKING = 8


class Opening(NamedTuple):
    # A free place in a side; the bye of a side; a new side in the standings.
    kind: Literal["seat", "bye", "side"]
    side: int


def openings(tournament: Tournament) -> list[Opening]:
    """The best first: beside a person, for computers, as a new side, in place of a whole side."""
    if tournament.stage != Stage.PLAYING or tournament.edition == FIRST_EDITION:
        return []
    if len(tournament.entered) + len(tournament.promised) >= MOST_PEOPLE:
        return []
    free = [side for side in range(len(tournament.sides)) if _has_a_seat(tournament, side)]
    free.sort(key=lambda side: (not tournament.people_of(side), _is_at_a_table(tournament, side)))
    gone = tournament.withdrawn
    return [
        *(Opening("seat", side) for side in free if side not in gone),
        *_as_a_new_side(tournament),
        *(Opening("seat", side) for side in free if side in gone),
    ]


def why_no_room(tournament: Tournament) -> str:
    """The key of the message."""
    if tournament.over:
        return "tournament-over"
    if tournament.edition == FIRST_EDITION:
        return "tournament-begun"
    if len(tournament.entered) + len(tournament.promised) >= MOST_PEOPLE:
        return "tournament-late-full"
    if not tournament.by_points:
        return "tournament-late-no-bye"
    return "tournament-late-last-round" if _is_last_round(tournament) else "tournament-late-full"


def ask(tournament: Tournament, person: int) -> Tournament:
    progress.require_open(tournament)
    if person in (*tournament.entered, *dict(tournament.promised)):
        return tournament
    if person in tournament.removed:
        raise Refusal("tournament-removed-you")
    if person in tournament.left:
        raise Refusal("tournament-late-dropped")
    if person in tournament.turned_away:
        raise Refusal("tournament-late-refused")
    if not openings(tournament):
        raise Refusal(why_no_room(tournament))
    if person in tournament.asking:
        return tournament
    if len(tournament.asking) >= MOST_ASKING:
        raise Refusal("tournament-late-many")
    return replace(tournament, asking=(*tournament.asking, person))


def turn_away(tournament: Tournament, person: int) -> Tournament:
    _require_asking(tournament, person)
    return replace(forget(tournament, person), turned_away=(*tournament.turned_away, person))


def forget(tournament: Tournament, person: int) -> Tournament:
    return replace(
        tournament,
        asking=tuple(other for other in tournament.asking if other != person),
        promised=tuple(one for one in tournament.promised if one[0] != person),
    )


def let_in(tournament: Tournament, person: int, opening: Opening | None) -> Tournament:
    _require_asking(tournament, person)
    if opening is None or opening not in openings(tournament):
        raise Refusal("tournament-late-place-gone")
    tournament = forget(tournament, person)
    if opening.kind == "seat":
        promised = (*tournament.promised, (person, opening.side))
        return keep_promises(replace(tournament, promised=promised))
    size, new = tournament.side_size, len(tournament.sides)
    # With no computers to be partners, a side is made of several who ask.
    people = (person, *tournament.asking)[: size if tournament.fill == "none" else 1]
    if tournament.fill == "none" and len(people) < size:
        raise Refusal("tournament-late-needs-partner")
    if len(tournament.entered) + len(people) > MOST_PEOPLE:
        raise Refusal("tournament-late-full")
    tournament = replace(
        tournament,
        sides=(*tournament.sides, (*people, *[None] * (size - len(people)))),
        entered=(*tournament.entered, *people),
        asking=tournament.asking[len(people) - 1 :],
    )
    if opening.kind == "side":
        return _with_missed_rounds(tournament, new)
    bye = _unused_byes(tournament)[opening.side]
    tournament = tournament.without_ties(knockout.following(tournament, bye))
    return tournament.with_tie(bye, sides=(opening.side, new), decision=None, winner=None)


def keep_promises(tournament: Tournament) -> Tournament:
    """Seats those who were let in, once their side is between matches.

    If that side has nothing more to play, they are put to the organiser again.
    """
    for person, side in tournament.promised:
        if not _is_at_a_table(tournament, side):
            tournament = forget(tournament, person)
            if tournament.stage == Stage.PLAYING and _has_a_seat(tournament, side):
                tournament = _seated(tournament, person, side)
            else:
                tournament = replace(tournament, asking=(*tournament.asking, person))
    return tournament


def _seated(tournament: Tournament, person: int, side: int) -> Tournament:
    place, members = tournament.lineup(side).index(None), list(tournament.sides[side])
    substitute = Substitute(person, side, members[place], tournament.wins_over_people(side))
    members[place], ruling = person, tournament.ruling
    if ruling and ruling.person is not None and ruling.person == substitute.replaces:
        ruling = None  # their place is taken
    tournament = replace(
        tournament,
        sides=(*tournament.sides[:side], tuple(members), *tournament.sides[side + 1 :]),
        entered=(*tournament.entered, person),
        substitutes=(*tournament.substitutes, substitute),
        ruling=ruling,
    )
    if (number := tournament.open_tie_of(person)) is not None:
        tournament = tournament.with_tie(number, waited=0)  # they have not been called yet
    return _with_missed_rounds(tournament, side) if tournament.by_points else tournament


def _with_missed_rounds(tournament: Tournament, side: int) -> Tournament:
    had = {tie.round for tie in tournament.ties_of(side)}
    missed = (
        Tie(round, len(tournament.sides), (side, None), decision="missed")
        for round in range(tournament.round + 1)
        if round not in had
    )
    return replace(tournament, ties=(*tournament.ties, *missed))


def _require_asking(tournament: Tournament, person: int) -> None:
    progress.require_open(tournament)
    if person not in tournament.asking:
        raise Refusal("admit-answered")


def _is_at_a_table(tournament: Tournament, side: int) -> bool:
    return any(tie.table for tie in tournament.ties_of(side))


def _is_last_round(tournament: Tournament) -> bool:
    return tournament.round == swiss.rounds(tournament) - 1


def _has_a_seat(tournament: Tournament, side: int) -> bool:
    promised = sum(own == side for _, own in tournament.promised)
    free = tournament.lineup(side).count(None) - promised
    system = progress.system_of(tournament)
    if free <= 0 or not system.has_more_to_play(tournament, side):
        return False
    last = tournament.ties_of(side)[-1]
    in_its_last_match = last.round == system.rounds(tournament) - 1 and tournament.length == 1
    if last.table and (in_its_last_match or side in tournament.withdrawn):
        return False
    return tournament.fill != "none" or free == 1


def _as_a_new_side(tournament: Tournament) -> list[Opening]:
    if not tournament.by_points:
        return [Opening("bye", side) for side in _unused_byes(tournament)]
    is_full = tournament.format == "league" and len(tournament.sides) >= MOST_IN_A_ROUND_ROBIN
    return [] if is_full or _is_last_round(tournament) else [Opening("side", 0)]


def _unused_byes(tournament: Tournament) -> dict[int, int]:
    """By side, the number of its bye, while its next tie has been neither dealt nor decided."""
    ties, gone = tournament.ties, knockout.out(tournament)
    return {
        tie.winner: number
        for number, tie in enumerate(ties)
        if (tie.round, tie.decision) == (0, "bye") and tie.winner is not None
        if tie.winner not in gone
        if not any(
            ties[n].begun or (ties[n].decision and tie.winner in ties[n].sides)
            for n in knockout.following(tournament, number)
        )
    }
