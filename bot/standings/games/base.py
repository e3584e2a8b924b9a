"""What a game adds to the statistics and achievements that all games share."""

from abc import ABC, abstractmethod

from bot.standings.awards import Achievement
from bot.tables.finished import Participant, RecordedHand
from engine.game import Score
from engine.match import Match
from storage.careers import Tally


class GameStats(ABC):
    achievements: tuple[Achievement, ...]

    @abstractmethod
    def count_hand(self, hand: RecordedHand, player: Participant) -> Tally:
        """What a hand in which they made a move adds to their statistics. Its keys are stored."""

    def paired_for_hand(self, hand: RecordedHand) -> set[int]:
        """The seats that were partners for this hand alone."""
        return set()

    def remembered_score(self, match: Match) -> Score:
        """The score that /history shows."""
        return match.deciding_score or match.score

    def live_score(self, match: Match) -> Score:
        """What anyone may know of how a match stands."""
        return match.score
