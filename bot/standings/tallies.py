"""What one match adds to a person's statistics."""

from collections import Counter
from collections.abc import Iterator

from bot.standings.finished import Part, Round
from engine.chiamata.view import ChiamataOutcome
from engine.game import Outcome
from engine.truco.view import TrucoOutcome
from storage.careers import Partnership, Tally

PEOPLE = "people"  # beside the computers' levels, as a kind of opponent
TRUCO_CALLS = ("raise", "accept", "run")
ROLES = ("caller", "partner", "defender")


def with_result(tally: Tally, part: Part) -> Tally:
    """A tally after one more match, apart from what its hands add."""
    against = part.finished.table.level if part.against_computers else PEOPLE
    after = tally + Tally(
        ["matches", part.result, f"{against}.matches", f"{against}.{part.result}"]
    )
    after["streak"] = tally["streak"] + 1 if part.result == "win" else 0
    after["best_streak"] = max(tally["best_streak"], after["streak"])
    return after


def from_hands(part: Part) -> Tally:
    """Their own calls, and the outcome of each hand that they played in."""
    tally = Tally()
    for hand in part.finished.rounds:
        tally.update(
            d.action for d in hand.deeds if d.person == part.person and d.action in TRUCO_CALLS
        )
        match hand.outcome if part.played_in(hand) else None:
            case TrucoOutcome():
                tally["truco_hands"] += 1
            case ChiamataOutcome() as outcome:
                role = role_of(part.seat, outcome)
                tally[f"{role}.hands"] += 1
                tally[f"{role}.won"] += outcome.gains[part.seat] > 0
            case Outcome(void=False) as outcome:
                tally.update(hands=1, points=outcome.points[part.side])
    return tally


def role_of(seat: int, outcome: ChiamataOutcome) -> str:
    if seat == outcome.caller:
        return "caller"
    return "partner" if seat == outcome.partner else "defender"


def partnerships(part: Part) -> list[Partnership]:
    """With each person who was on their side: for the match, or in chiamata for a hand."""
    times = list(_times_together(part))
    played = Counter(partner for partner, _ in times)
    won = Counter(partner for partner, success in times if success)
    game = part.finished.table.game
    return [Partnership(part.person, game, other, played[other], won[other]) for other in played]


def _times_together(part: Part) -> Iterator[tuple[int, bool]]:
    for other in part.finished.parts:
        if other.seat == part.seat:
            continue
        if other.side == part.side and not other.late:
            yield other.person, part.result == "win"
        for hand in part.finished.rounds:
            if hand.outcome and _called_together(hand, part, other):
                yield other.person, hand.outcome.gains[part.seat] > 0


def _called_together(hand: Round, one: Part, other: Part) -> bool:
    outcome = hand.outcome
    return (
        isinstance(outcome, ChiamataOutcome)
        and {outcome.caller, outcome.partner} == {one.seat, other.seat}
        and one.played_in(hand)
        and other.played_in(hand)
    )
