"""Truco's statistics and achievements."""

from itertools import accumulate

from bot.standings.awards import Achievement, SeatInHand, in_a_hand, in_a_win
from bot.standings.games.base import GameStats
from bot.tables.finished import Participant, RecordedHand
from engine.cards import rank_of, without
from engine.game import Play
from engine.truco.rules import DOWN
from engine.truco.view import CALLS, TrucoOutcome
from storage.careers import Tally

COUNTED_CALLS = ("raise", "accept", "run")


def stake_won_with_the_zap(hand: TrucoOutcome, me: SeatInHand) -> int:
    zap = Play(me.seat, hand.manilhas[0])
    return hand.points[me.side] if hand.why == "tricks" and zap in hand.tricks[-1].plays else 0


def bluffed(hand: TrucoOutcome, me: SeatInHand) -> bool:
    if hand.why != "run" or hand.calls[-2].seat != me.seat:
        return False
    # A card of theirs that lies in the open trick is still at work, so it counts as held.
    played = [action.removeprefix(DOWN) for action in me.actions if action not in CALLS]
    held = without(me.dealt, played[: len(hand.tricks)])
    return not any(rank_of(card) in "32" or card in hand.manilhas for card in held)


def stake_won(hand: TrucoOutcome, me: SeatInHand) -> int:
    return hand.points[me.side]


def to_nil(player: Participant) -> bool:
    return player.match.score[1 - player.side] == 0


def furthest_behind(player: Participant) -> int:
    steps = [player.match.start_score, *(hand.gains for hand in player.match.outcomes)]
    return max(accumulate(step[1 - player.side] - step[player.side] for step in steps))


class TrucoStats(GameStats):
    achievements = (
        Achievement("zap", in_a_hand(TrucoOutcome, stake_won_with_the_zap), 6),
        Achievement("blefe", in_a_hand(TrucoOutcome, bluffed)),
        Achievement("doze", in_a_hand(TrucoOutcome, stake_won), 12),
        Achievement("lavada", in_a_win(to_nil)),
        Achievement("virada", in_a_win(furthest_behind), 8),
    )

    def count_hand(self, hand: RecordedHand, player: Participant) -> Tally:
        own = (move.action for move in hand.moves if move.person == player.person)
        calls = Tally(action for action in own if action in COUNTED_CALLS)
        return calls + Tally(truco_hands=int(hand.outcome is not None))


STATS = TrucoStats()
