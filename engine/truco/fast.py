"""A hand of Truco, compiled. Tests hold it to the engine's rules.

A card is its level: 0 face down, 1 to 9 for the plain ranks, 10 to 13 for the manilhas. A set
of cards is a count of three bits for each level. A state is an array with the fields below.
"""

import numpy as np

from engine.cards import Card
from engine.compiled import Ints, compiled, inlined, lowest_bit
from engine.truco.cards import WEAKEST_FIRST, WEAKEST_MANILHA, manilha_rank, strength
from engine.truco.view import STAKES, TARGET

LEVELS, MANILHA = 14, 10
# Actions below COVER play that level; COVER + level plays it face down. The hand of eleven is
# played with ACCEPT and folded with RUN.
COVER, RAISE, ACCEPT, RUN = LEVELS, 2 * LEVELS, 2 * LEVELS + 1, 2 * LEVELS + 2
NOBODY, TIE = -1, 2
STAKE_OF_STEP = np.array(STAKES)
LAST_STEP = len(STAKES) - 1

# What a team has done in the earlier hands of the match.
LOUD_HANDS, QUIET_HANDS, RERAISES, ACCEPTS, RUNS = range(5)
HABITS = 5

PLAYERS, ELEVEN, MAY_COVER, SCORE = range(4)
REPUTATION = SCORE + 2
HAND_FIELDS = REPUTATION + 2 * HABITS
(
    LEADER,
    TURN,
    TRICK_LEADER,
    PLAYED,
    SEEN,  # the vira and the cards played face up
    BEST,
    HOLDER,  # the first seat to play BEST
    TIED,
    STEP,  # the stake, as a place in STAKES
    ASKED,
    RAISER,
    ANSWERER,
    ON_ELEVEN,
    ELEVEN_OPEN,
    WINNER,  # NOBODY while the hand goes on, then a team or TIE
    CALL_COUNT,
    CALLS,  # seat, action and cards played, for each
) = range(HAND_FIELDS, HAND_FIELDS + 17)
HANDS = CALLS + 3 * 8
TABLE = HANDS + 4  # by trick, then seat; NOBODY until played
TAKERS = TABLE + 3 * 4  # by trick: NOBODY, a team or TIE
STATE_SIZE = TAKERS + 3


def level(card: Card | None, vira: Card) -> int:
    power = strength(card, vira)
    if power >= WEAKEST_MANILHA:
        return power
    return power + (power < WEAKEST_FIRST.index(manilha_rank(vira)))


def new_match(players: int, eleven: bool, may_cover: bool) -> Ints:
    state = np.zeros(STATE_SIZE, np.int64)
    state[PLAYERS], state[ELEVEN], state[MAY_COVER] = players, eleven, may_cover
    return state


@inlined
def count_of(cards: int, level: int) -> int:
    return cards >> 3 * level & 7


@inlined
def weakest(cards: int) -> int:
    return lowest_bit(cards) // 3


@compiled
def begin(state: Ints, leader: int, vira: int) -> None:
    """A hand with empty hands, at the state's score."""
    for field in range(HAND_FIELDS, STATE_SIZE):
        state[field] = 0 if field < TABLE else NOBODY
    state[LEADER] = state[TURN] = state[TRICK_LEADER] = leader
    state[SEEN] = 1 << 3 * vira
    state[RAISER] = state[ON_ELEVEN] = state[WINNER] = NOBODY
    for team in range(2):
        if state[ELEVEN] and state[SCORE + team] == TARGET - 1:
            state[ON_ELEVEN], state[ELEVEN_OPEN] = team, 1
            state[ANSWERER] = (leader + (leader % 2 != team)) % state[PLAYERS]


@compiled
def decider(state: Ints) -> int:
    seat: int = state[ANSWERER] if state[ASKED] or state[ELEVEN_OPEN] else state[TURN]
    return seat


@compiled
def may_raise(state: Ints, seat: int) -> bool:
    if state[ON_ELEVEN] != NOBODY or state[STEP] + state[ASKED] == LAST_STEP:
        return False
    return bool(state[RAISER] == NOBODY or state[RAISER] % 2 != seat % 2)


@compiled
def act(state: Ints, seat: int, action: int) -> None:
    if action < RAISE:
        _play(state, seat, action % COVER, 0 if action >= COVER else action)
        return
    say(state, seat, action)
    if action == RUN:
        state[WINNER] = 1 - seat % 2
    elif action == ACCEPT:
        state[STEP] += 1
        state[ASKED] = state[ELEVEN_OPEN] = 0
    else:
        state[ANSWERER] = state[RAISER] if state[ASKED] else (seat + 1) % state[PLAYERS]
        state[STEP] += state[ASKED]
        state[ASKED], state[RAISER] = 1, seat


@compiled
def say(state: Ints, seat: int, action: int) -> None:
    at = CALLS + 3 * state[CALL_COUNT]
    state[at], state[at + 1], state[at + 2] = seat, action, state[PLAYED]
    state[CALL_COUNT] += 1


@inlined
def _play(state: Ints, seat: int, card: int, shown: int) -> None:
    players = state[PLAYERS]
    trick, place = divmod(state[PLAYED], players)
    state[HANDS + seat] -= 1 << 3 * card
    state[SEEN] += 1 << 3 * shown if shown else 0
    state[TABLE + 4 * trick + seat] = shown
    if place == 0 or shown > state[BEST]:
        state[BEST], state[HOLDER], state[TIED] = shown, seat, 0
    elif shown == state[BEST] and (seat - state[HOLDER]) % 2:
        state[TIED] = 1
    state[PLAYED] += 1
    state[TURN] = (seat + 1) % players
    if place == players - 1:
        state[TAKERS + trick] = TIE if state[TIED] else state[HOLDER] % 2
        state[TURN] = state[TRICK_LEADER] = state[TRICK_LEADER] if state[TIED] else state[HOLDER]
        state[WINNER] = _winner(state[TAKERS], state[TAKERS + 1], state[TAKERS + 2])


@inlined
def _winner(first: int, second: int, third: int) -> int:
    if second == NOBODY:
        return NOBODY
    if first == TIE:
        return third if second == TIE else second
    return first if second in (first, TIE) or third == TIE else third


@compiled
def remember_calls(state: Ints) -> None:
    """Moves the calls of a finished hand into the teams' reputations."""
    loud, asked = 0, False
    for at in range(CALLS, CALLS + 3 * state[CALL_COUNT], 3):
        team, action = state[at] % 2, state[at + 1]
        if asked:
            state[REPUTATION + team * HABITS + RERAISES + action - RAISE] += 1
        asked = action == RAISE
        loud |= asked << team
    for team in range(2):
        state[REPUTATION + team * HABITS + (LOUD_HANDS if loud >> team & 1 else QUIET_HANDS)] += 1
    state[CALL_COUNT] = 0
