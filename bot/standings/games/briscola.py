"""Briscola's statistics and achievements."""

from bot.standings.awards import Achievement, SeatInHand, in_a_hand, in_a_win
from bot.standings.games.base import GameStats
from bot.tables.finished import Participant, RecordedHand
from engine.briscola.cards import ALL_POINTS, TO_WIN
from engine.game import Outcome, Score
from engine.match import Match
from storage.careers import Tally


def against_hard_computers(player: Participant) -> bool:
    return player.against_computers and player.finished.table.level == "hard"


def points_of_my_side(hand: Outcome, me: SeatInHand) -> int:
    return hand.points_of(me.seat)


def won_by_one_point(hand: Outcome, me: SeatInHand) -> bool:
    # Among three, 61 can be a wide lead.
    close = len(hand.points) != 3 or TO_WIN - 2 in hand.points
    return close and hand.gains[me.side] > 0 and points_of_my_side(hand, me) == TO_WIN


class BriscolaStats(GameStats):
    achievements = (
        Achievement("asso-pigliatutto", in_a_win(against_hard_computers)),
        Achievement("cappotto", in_a_hand(Outcome, points_of_my_side), ALL_POINTS),
        Achievement("per-un-punto", in_a_hand(Outcome, won_by_one_point)),
    )

    def count_hand(self, hand: RecordedHand, player: Participant) -> Tally:
        if hand.outcome is None:
            return Tally()
        # Three share the points three ways, so their mean is kept apart.
        table = "three." if player.match.players == 3 else ""
        return Tally({f"{table}hands": 1, f"{table}points": hand.outcome.points[player.side]})

    def remembered_score(self, match: Match) -> Score:
        """A one-hand match is remembered by its points, not as 1 to 0."""
        if match.options["best_of"] == 1 and match.hand:
            return match.hand.points
        return match.deciding_score or match.score

    def live_score(self, match: Match) -> Score:
        if match.options["best_of"] == 1 and match.options["running_points"] and match.hand:
            return match.hand.points
        return match.score


STATS = BriscolaStats()
