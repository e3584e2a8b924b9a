"""How an achievement is declared, measured and awarded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bot.tables.finished import Participant, RecordedHand
from engine.cards import Card
from engine.game import Action, Outcome
from storage.careers import Progress, Tally

Ended = TypeVar("Ended", bound=Outcome)


class SeatInHand(NamedTuple):
    """One seat in one hand."""

    seat: int
    side: int
    dealt: tuple[Card, ...]
    actions: list[Action]


@dataclass(frozen=True)
class Achievement:
    """Earned when its measure reaches the goal. Its words are `achievement-NAME` and `…-how`."""

    name: str
    measure: Callable[
        [Participant, Tally], int
    ]  # the tally is of all their games, this match included
    goal: int = 1
    games: tuple[str, ...] = ()  # empty: any
    keeps_best: bool = True  # False where progress can be lost again


def in_a_hand(
    kind: type[Ended], measure: Callable[[Ended, SeatInHand], int]
) -> Callable[[Participant, Tally], int]:
    """The best of the hands in which the person made every move of their seat."""

    def best(player: Participant, _: Tally) -> int:
        measures = (
            measure(hand.outcome, _place_in(hand, player))
            for hand in player.finished.hands
            if isinstance(hand.outcome, kind)
            and not hand.outcome.void
            and player.played_all_of(hand)
        )
        return int(max(measures, default=0))

    return best


def in_a_win(measure: Callable[[Participant], int]) -> Callable[[Participant, Tally], int]:
    """For a match that the person won, making every move of their seat."""
    return lambda player, _: int(measure(player)) if player.won_by_own_hand else 0


def in_a_career(count: str) -> Callable[[Participant, Tally], int]:
    return lambda _, tally: tally[count]


def advance(
    achievements: tuple[Achievement, ...],
    player: Participant,
    tally: Tally,
    known: Mapping[tuple[int, str], Progress],
) -> dict[str, Progress]:
    """The progress that this match has changed. What is earned never changes again."""
    changed = {}
    for achievement in achievements:
        was = known.get((player.person, achievement.name), Progress())
        other_game = achievement.games and player.finished.table.game not in achievement.games
        if was.earned_at is not None or other_game:
            continue
        measured = min(achievement.measure(player, tally), achievement.goal)
        if player.hinted:  # it can end a run of wins, but gains nothing
            measured = min(measured, was.progress)
        progress = max(measured, was.progress) if achievement.keeps_best else measured
        if progress != was.progress:
            earned = progress == achievement.goal
            changed[achievement.name] = Progress(
                progress, player.finished.ended_at if earned else None
            )
    return changed


def _place_in(hand: RecordedHand, player: Participant) -> SeatInHand:
    actions = [move.action for move in hand.moves if move.seat == player.seat]
    return SeatInHand(player.seat, player.side, hand.deal.dealt[player.seat], actions)
