"""Every achievement. To add one, write its measure, a line in ACHIEVEMENTS, and its words."""

from itertools import accumulate

from bot.standings.awards import Achievement, Place, in_a_career, in_a_hand, in_a_win
from bot.standings.finished import Part
from engine.briscola.cards import ALL_POINTS, TO_WIN
from engine.cards import rank_of, without
from engine.chiamata.view import ChiamataOutcome
from engine.game import Outcome, Play
from engine.truco.cards import manilhas
from engine.truco.rules import DOWN
from engine.truco.view import CALLS, TrucoOutcome

TRUCO, CHIAMATA, BRISCOLAS = ("truco",), ("chiamata",), ("briscola", "chiamata")


def against_hard_computers(part: Part) -> bool:
    return part.against_computers and part.finished.table.level == "hard"


def won_alone(hand: ChiamataOutcome, me: Place) -> bool:
    return hand.made and hand.caller == hand.partner == me.seat


def points_of_my_side(hand: Outcome, me: Place) -> int:
    if isinstance(hand, ChiamataOutcome):
        return hand.taken if me.seat in (hand.caller, hand.partner) else ALL_POINTS - hand.taken
    return hand.points[me.side]


def won_by_one_point(hand: Outcome, me: Place) -> bool:
    return hand.gains[me.side] > 0 and points_of_my_side(hand, me) == TO_WIN


def tricks_kept_secret(hand: ChiamataOutcome, me: Place) -> int:
    """The trick, from 1, in which a winning partner played the called card."""
    if not hand.made or me.seat == hand.caller:
        return 0
    shown = Play(me.seat, hand.called)
    return next((n for n, trick in enumerate(hand.tricks, 1) if shown in trick.plays), 0)


def stake_won_with_the_zap(hand: TrucoOutcome, me: Place) -> int:
    zap = Play(me.seat, manilhas(hand.vira)[0])
    return hand.points[me.side] if hand.why == "tricks" and zap in hand.tricks[-1].plays else 0


def bluffed(hand: TrucoOutcome, me: Place) -> bool:
    if hand.why != "run" or hand.calls[-2].seat != me.seat:
        return False
    # A card of theirs that lies in the open trick is still at work, so it counts as held.
    played = [action.removeprefix(DOWN) for action in me.actions if action not in CALLS]
    held = without(me.dealt, played[: len(hand.tricks)])
    return not any(rank_of(card) in "32" or card in manilhas(hand.vira) for card in held)


def stake_won(hand: TrucoOutcome, me: Place) -> int:
    return hand.points[me.side]


def to_nil(part: Part) -> bool:
    return part.match.score[1 - part.side] == 0


def furthest_behind(part: Part) -> int:
    steps = [part.match.start_score, *(hand.gains for hand in part.match.outcomes)]
    return max(accumulate(step[1 - part.side] - step[part.side] for step in steps))


ACHIEVEMENTS = (
    Achievement("first-win", in_a_career("win")),
    Achievement("five-in-a-row", in_a_career("streak"), 5, keeps_best=False),
    Achievement("a-hundred-matches", in_a_career("matches"), 100),
    Achievement("zap", in_a_hand(TrucoOutcome, stake_won_with_the_zap), 6, TRUCO),
    Achievement("blefe", in_a_hand(TrucoOutcome, bluffed), games=TRUCO),
    Achievement("doze", in_a_hand(TrucoOutcome, stake_won), 12, TRUCO),
    Achievement("lavada", in_a_win(to_nil), games=TRUCO),
    Achievement("virada", in_a_win(furthest_behind), 8, TRUCO),
    Achievement("asso-pigliatutto", in_a_win(against_hard_computers), games=BRISCOLAS),
    Achievement("cappotto", in_a_hand(Outcome, points_of_my_side), ALL_POINTS, BRISCOLAS),
    Achievement("per-un-punto", in_a_hand(Outcome, won_by_one_point), games=BRISCOLAS),
    Achievement("lone-caller", in_a_hand(ChiamataOutcome, won_alone), games=CHIAMATA),
    Achievement("socio-segreto", in_a_hand(ChiamataOutcome, tricks_kept_secret), 8, CHIAMATA),
)
