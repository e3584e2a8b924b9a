"""Briscola's part in a review: simulation, and for two without a stock, the exact result."""

from functools import cache, partial
from random import Random

import numpy as np

from engine.briscola.belief import imagine
from engine.briscola.cards import swapped_for
from engine.briscola.hard import EFFORT, states_of
from engine.briscola.view import SWAP, BriscolaView
from engine.compiled import Floats, Ints, Reals, compiled, copy, seed_thread
from engine.game import Action, Score
from engine.match import Match
from engine.network import Network, shipped, workspace
from engine.review.analyst import Chances, Trial
from engine.trick_play import fast
from engine.trick_play.fast import NOBODY, PLAYERS
from engine.trick_play.simulation import deal_into, finish, likely_deals

# For a match of one hand. A longer one shares them out among its hands.
DEALS_A_BATCH = 72
PLAYOUTS_A_POINT = 400

Move = tuple[bool, int]  # whether it swaps first, and the card; NOBODY leaves it to the network


def trial(view: BriscolaView, played: Action) -> Trial:
    assert view.seat is not None
    states, exact = states_of(view), view.players == 2 and not view.stock
    worth = _worth_of_endings(view)[:, view.sides[view.seat]]
    recent = states[-EFFORT[view.players].recalled - 1 :]

    def run(moves: list[Move], rng: Random, count: int = DEALS_A_BATCH) -> Reals:
        seed_thread(rng.getrandbits(32))
        deals = likely_deals(_network(view), recent, partial(imagine, view), count, rng)
        chances: Reals = worth[_endings(view, states[-1], deals, moves)].mean(axis=0)
        return chances

    moves = {card: (False, fast.number(card, view.trump)) for card in view.hand}
    if SWAP in view.legal:
        # A swap is worth what the best card after it is worth.
        held = [view.turned if card == swapped_for(view.turned) else card for card in view.hand]
        sequels = [(True, fast.number(card, view.trump)) for card in held]
        moves[SWAP] = sequels[run(sequels, Random(0), 4 * DEALS_A_BATCH).argmax()]
    count = 1 if exact else DEALS_A_BATCH // _hands_to_win(view)
    work = count * len(moves) * (sum(view.held) + view.stock)
    return Trial(tuple(moves), partial(run, list(moves.values()), count=count), exact, work=work)


def between_hands(match: Match) -> Chances:
    return _chances(match.score, match.options["best_of"])


def in_hand(match: Match, rng: Random) -> Chances:
    return before_draw(match, "", rng)


def before_draw(match: Match, card: Action, rng: Random) -> Chances:
    view = match.view(0)
    assert match.hand and isinstance(view, BriscolaView)
    seed_thread(rng.getrandbits(32))
    hands = [fast.mask_of(cards, view.trump) for cards in match.hand.cards]
    deals = np.tile(hands, (PLAYOUTS_A_POINT // view.options["best_of"] if view.stock else 1, 1))
    move = (False, fast.number(card, view.trump) if card else NOBODY)
    endings = _endings(view, states_of(view)[-1], deals, [move])
    return tuple(_worth_of_endings(view)[endings.ravel()].mean(axis=0).tolist())


def _hands_to_win(view: BriscolaView) -> int:
    return view.options["best_of"] // 2 + 1


def _network(view: BriscolaView) -> Network:
    return shipped(f"briscola{view.players}")


def _worth_of_endings(view: BriscolaView) -> Reals:
    """Each side's chance of the match (the columns) if each side wins this hand, or none."""
    best_of = view.options["best_of"]
    won = [_chances(score, best_of) for score in _after_a_win(view.score)]
    # With no hand won, that is an even split, as a drawn one-hand match is.
    return np.array([*won, _chances(view.score, best_of)])


@cache
def _chances(score: Score, best_of: int) -> Chances:
    """Every side is as likely as any other to win each hand to come."""
    if max(score) > best_of // 2:
        return tuple(float(hands > best_of // 2) for hands in score)
    return tuple(np.mean([_chances(won, best_of) for won in _after_a_win(score)], 0).tolist())


def _after_a_win(score: Score) -> list[Score]:
    return [(*score[:side], hands + 1, *score[side + 1 :]) for side, hands in enumerate(score)]


def _endings(view: BriscolaView, now: Ints, deals: Ints, moves: list[Move]) -> Ints:
    """The side that wins each deal (the rows) after each move (the columns), or NOBODY."""
    endings = np.empty((len(deals), len(moves)), np.int64)
    room = fast.blank(), fast.blank(), *workspace()
    _play_out(_network(view), now, deals, np.array(moves, np.int64), endings, *room)
    return endings


@compiled
def _play_out(
    network: Network,
    now: Ints,
    deals: Ints,
    moves: Ints,
    endings: Ints,
    dealt: Ints,
    state: Ints,
    sight: Ints,
    thought: Floats,
) -> None:
    for row in range(len(deals)):
        deal_into(now, deals[row], dealt)
        for column in range(len(moves)):
            copy(dealt, state)
            if moves[column, 0]:
                fast.swap(state)
            if moves[column, 1] != NOBODY:
                fast.play(state, moves[column, 1])
            lead = finish(network, state, sight, thought)
            winner = 0 if lead > 0 else 1 if lead < 0 else NOBODY
            if now[PLAYERS] == 3:
                winner = NOBODY
                for seat in range(3):
                    winner = seat if fast.lead_for(state, seat) > 0 else winner
            endings[row, column] = winner
