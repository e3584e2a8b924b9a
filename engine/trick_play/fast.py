"""The play of Briscola and chiamata, compiled. Tests hold it to the engine's rules.

A card is suit * 10 + strength, with trumps as suit 0. A set of cards is a bit mask, and a
state is an array of integers with the fields below.
"""

from collections.abc import Iterable

import numpy as np

from engine.briscola.cards import ALL_POINTS, RANK_POINTS, STRENGTH, STRONGEST_FIRST
from engine.cards import SUITS, Card, suit_of
from engine.compiled import Ints, compiled, inlined

NOBODY = -1
(
    PLAYERS,
    TURN,
    PLAYED,  # how many cards, in the whole hand; those left out of the deck count as played
    IN_TRICK,
    GONE,  # the cards played
    BEST,  # the card that holds the trick
    HOLDER,
    POT,
    STOCK_LEFT,
    TURNED,
    TURNED_HOLDER,
    SIGNALS,
    CALLER,
    CALLED,
    PARTNER,  # the truth, which only its holder knows until the called card is gone
    TARGET,
    SWAPS,  # whether the turned card may be swapped
    TAKERS,  # a bit for each seat that has taken a trick
    HANDS,
) = range(19)
MOST_SEATS = 6
TAKEN = HANDS + MOST_SEATS
FAVOURS = TAKEN + MOST_SEATS  # the points by which each seat has helped the caller, or hindered
LAST_PLAY = FAVOURS + MOST_SEATS
STOCK = LAST_PLAY + MOST_SEATS  # drawn from the far end: the turned card comes first
STATE_SIZE = STOCK + 34

ALL_CARDS, SUIT = (1 << 40) - 1, (1 << 10) - 1
WORTH = np.array([RANK_POINTS.get(rank, 0) for rank in STRONGEST_FIRST[::-1]] * 4)
COUNT_IN_SUIT = np.array([mask.bit_count() for mask in range(SUIT + 1)])
PLAIN_CARICHI = sum(3 << (suit * 10 + 8) for suit in (1, 2, 3))
POINT_CARDS = sum(1 << card for card in range(40) if WORTH[card])
SIGNED_TRUMPS = 7 << 7
SIGN_BITS = {"re": 1, "tre": 2, "asso": 4, "carico": 8, "liscio": 16}
TWO, SEVEN = 0, 4  # of trumps
LED, OVERTOOK, DUCKED, DUCKED_A_CARICO = range(4)


def number(card: Card, trump: str) -> int:
    return (SUITS.index(suit_of(card)) - SUITS.index(trump)) % 4 * 10 + STRENGTH[card]


def mask_of(cards: Iterable[Card], trump: str) -> int:
    return sum(1 << number(card, trump) for card in cards)


def blank() -> Ints:
    return np.zeros(STATE_SIZE, np.int64)


@compiled
def begin(state: Ints, players: int, leader: int) -> None:
    """A hand with nothing dealt, turned or called."""
    for field in range(STATE_SIZE):
        state[field] = 0
    state[PLAYERS], state[TURN], state[TARGET] = players, leader, 61
    state[TURNED] = state[TURNED_HOLDER] = state[CALLER] = state[PARTNER] = NOBODY
    state[STOCK_LEFT] = 0 if players == 5 else 40 - 3 * players


@compiled
def leave_out(state: Ints, card: int) -> None:
    """Takes a card out of the deck, before the deal."""
    state[GONE] |= 1 << card
    state[PLAYED] += 1
    state[STOCK_LEFT] -= 1


@inlined
def beats(card: int, best: int) -> bool:
    return card > best if card // 10 == best // 10 else card < 10


@inlined
def kind(card: int) -> int:
    """0 to 9 for trumps, 10 to 19 for the rest."""
    return card if card < 10 else 10 + card % 10


@compiled
def signs(hand: int) -> int:
    carico, liscio = hand & PLAIN_CARICHI != 0, hand != 0 and hand & POINT_CARDS == 0
    return (hand >> 7 & 7) + 8 * carico + 16 * liscio


@compiled
def play(state: Ints, card: int) -> None:
    seat, players = state[TURN], state[PLAYERS]
    takes = state[IN_TRICK] == 0 or beats(card, state[BEST])
    _remember(state, card, takes)
    if takes:
        state[BEST], state[HOLDER] = card, seat
    state[HANDS + seat] &= ~(1 << card)
    state[GONE] |= 1 << card
    state[POT] += WORTH[card]
    state[PLAYED] += 1
    state[IN_TRICK] += 1
    state[TURN] = seat + 1 if seat + 1 < players else 0
    if state[IN_TRICK] < players:
        return
    taker = state[TURN] = state[HOLDER]
    state[TAKEN + taker] += state[POT]
    state[TAKERS] |= 1 << taker
    state[POT] = state[IN_TRICK] = 0
    if state[STOCK_LEFT]:
        for step in range(players):
            state[STOCK_LEFT] -= 1
            state[HANDS + (taker + step) % players] |= 1 << state[STOCK + state[STOCK_LEFT]]
        if not state[STOCK_LEFT]:
            state[TURNED_HOLDER] = (taker + players - 1) % players


@compiled
def swap(state: Ints) -> bool:
    """Has the player to move swap for the turned card, if they may. Says whether they did."""
    seat, turned = state[TURN], state[TURNED]
    if not (state[SWAPS] and state[STOCK_LEFT] and state[TAKERS] >> seat & 1):
        return False
    given = SEVEN if turned > SEVEN else TWO
    if not state[HANDS + seat] >> given & 1:
        return False
    state[HANDS + seat] ^= 1 << given | 1 << turned
    state[TURNED] = state[STOCK] = given
    return True


@inlined
def _remember(state: Ints, card: int, takes: bool) -> None:
    """What an attentive opponent would note about this play."""
    seat, caller = state[TURN], state[CALLER]
    if state[IN_TRICK] == 0:
        state[LAST_PLAY + seat] = LED * 20 + kind(card)
        return
    manner = OVERTOOK if takes else DUCKED_A_CARICO if state[POT] >= 10 else DUCKED
    state[LAST_PLAY + seat] = manner * 20 + kind(card)
    if caller == NOBODY:
        return
    if state[HOLDER] == caller:
        state[FAVOURS + seat] += -2 - state[POT] if takes else WORTH[card]
    elif not takes:
        caller_has_played = (seat - caller) % 5 <= state[IN_TRICK]
        state[FAVOURS + seat] += -WORTH[card] if caller_has_played else WORTH[card] // 3


@inlined
def side_of(state: Ints, seat: int) -> int:
    """+1 for the even seats, or for the calling side; -1 for the others. Not for three."""
    if state[CALLER] == NOBODY:
        return 1 - 2 * (seat % 2)
    return 1 if seat == state[CALLER] or seat == state[PARTNER] else -1


@compiled
def lead_of(state: Ints) -> int:
    """By how much side +1 has passed the mark: above 0 it has won, below 0 it has lost."""
    points = 0
    for seat in range(state[PLAYERS]):
        points += state[TAKEN + seat] * (side_of(state, seat) > 0)
    if state[CALLER] == NOBODY:
        return 2 * points - ALL_POINTS
    target: int = state[TARGET]
    return 2 * (points - target) + 1


@compiled
def lead_for(state: Ints, seat: int) -> int:
    """The lead of that seat's side at any table: among three, over the better of its rivals."""
    if state[PLAYERS] != 3:
        return side_of(state, seat) * lead_of(state)
    lead: int = state[TAKEN + seat] - max(
        state[TAKEN + (seat + 1) % 3], state[TAKEN + (seat + 2) % 3]
    )
    return lead


@inlined
def payoff(lead: int) -> float:
    """Winning is what counts; the margin only tells near misses from routs."""
    return (lead > 0) - (lead < 0) + lead / 200
