"""Chiamata's statistics and achievements."""

from bot.standings.awards import Achievement, SeatInHand, in_a_hand
from bot.standings.games.base import GameStats
from bot.standings.games.briscola import BriscolaStats
from bot.tables.finished import Participant, RecordedHand
from engine.chiamata.view import ChiamataOutcome
from engine.game import Play
from storage.careers import Tally

ROLES = ("caller", "partner", "defender")


def won_alone(hand: ChiamataOutcome, me: SeatInHand) -> bool:
    return hand.made and hand.caller == hand.partner == me.seat


def tricks_kept_secret(hand: ChiamataOutcome, me: SeatInHand) -> int:
    """The trick, from 1, in which a winning partner played the called card."""
    if not hand.made or me.seat == hand.caller:
        return 0
    shown = Play(me.seat, hand.called)
    return next((n for n, trick in enumerate(hand.tricks, 1) if shown in trick.plays), 0)


def role_of(seat: int, outcome: ChiamataOutcome) -> str:
    if seat == outcome.caller:
        return "caller"
    return "partner" if seat == outcome.partner else "defender"


class ChiamataStats(GameStats):
    achievements = (
        *BriscolaStats.achievements,
        Achievement("lone-caller", in_a_hand(ChiamataOutcome, won_alone)),
        Achievement("socio-segreto", in_a_hand(ChiamataOutcome, tricks_kept_secret), 8),
    )

    def count_hand(self, hand: RecordedHand, player: Participant) -> Tally:
        if not isinstance(hand.outcome, ChiamataOutcome):
            return Tally()
        role, won = role_of(player.seat, hand.outcome), hand.outcome.gains[player.seat] > 0
        return Tally({f"{role}.hands": 1, f"{role}.won": int(won)})

    def paired_for_hand(self, hand: RecordedHand) -> set[int]:
        outcome = hand.outcome
        return {outcome.caller, outcome.partner} if isinstance(outcome, ChiamataOutcome) else set()


STATS = ChiamataStats()
