"""What one match adds to a person's statistics."""

from collections import Counter
from collections.abc import Iterator

from bot.standings.games import STATS
from bot.tables.finished import Participant, RecordedHand
from storage.careers import Partnership, Tally

PEOPLE = "people"  # beside the computers' levels, as a kind of opponent


def with_result(tally: Tally, player: Participant) -> Tally:
    """A tally after one more match, apart from what its hands add."""
    against = player.finished.table.level if player.against_computers else PEOPLE
    after = tally + Tally(
        ["matches", player.result, f"{against}.matches", f"{against}.{player.result}"]
    )
    after["streak"] = tally["streak"] + 1 if player.result == "win" else 0
    after["best_streak"] = max(tally["best_streak"], after["streak"])
    return after


def from_hands(player: Participant) -> Tally:
    stats, hands = STATS[player.finished.table.game], player.finished.hands
    return sum(
        (stats.count_hand(hand, player) for hand in hands if player.played_in(hand)), Tally()
    )


def partnerships(player: Participant) -> list[Partnership]:
    """With each person who was on their side: for the match, or for a hand."""
    times = list(_times_together(player))
    played = Counter(partner for partner, _ in times)
    won = Counter(partner for partner, success in times if success)
    game = player.finished.table.game
    return [Partnership(player.person, game, other, played[other], won[other]) for other in played]


def _times_together(player: Participant) -> Iterator[tuple[int, bool]]:
    for other in player.finished.participants:
        if other.seat == player.seat:
            continue
        if other.side == player.side and not other.late:
            yield other.person, player.result == "win"
        for hand in player.finished.hands:
            if hand.outcome and _paired(hand, player, other):
                yield other.person, hand.outcome.gains[player.seat] > 0


def _paired(hand: RecordedHand, one: Participant, other: Participant) -> bool:
    seats = STATS[one.finished.table.game].paired_for_hand(hand)
    return seats == {one.seat, other.seat} and one.played_in(hand) and other.played_in(hand)
