"""A hand of Truco, compiled. Tests hold it to the engine's rules.

A card is its level: 0 face down, 1 to 10 for the plain ranks, 11 to 14 for the manilhas. A deck
with fewer plain ranks spreads them over the same range, so that a level is about as good in every
variant. A set of cards is a count of three bits for each level. A state is an array with the
fields below. The iron hand is left out: it has no decisions.
"""

from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np

from engine.cards import Card
from engine.compiled import Ints, compiled, inlined, lowest_bit
from engine.game import Options
from engine.truco.cards import SIGNS, WEAKEST_MANILHA, Manilhas, strengths
from engine.truco.variant import MINEIRO_STAKES, PAULISTA_STAKES, TARGET, Variant, variant_of

Levels = Mapping[Card | None, int]

LEVELS, MANILHA = 15, 11
# Actions below COVER play that level; COVER + level plays it face down. The hand of eleven is
# played with ACCEPT and folded with RUN.
COVER, RAISE, ACCEPT, RUN = LEVELS, 2 * LEVELS, 2 * LEVELS + 1, 2 * LEVELS + 2
NOBODY, TIE = -1, 2
LADDERS = (PAULISTA_STAKES, MINEIRO_STAKES)
STAKES = np.array(LADDERS)
LAST_STEP = len(PAULISTA_STAKES) - 1

# What a team has done in the earlier hands of the match.
LOUD_HANDS, QUIET_HANDS, RERAISES, ACCEPTS, RUNS = range(5)
HABITS = 5

PLAYERS, LADDER, ELEVEN, MAY_COVER, WITH_SIGNS, DECK_SIZE, SCORE = range(7)
REPUTATION = SCORE + 2
HAND_FIELDS = REPUTATION + 2 * HABITS
(
    LEADER,
    TURN,
    TRICK_LEADER,
    PLAYED,
    UNPLAYED,  # the deck, less the vira and the cards played face up
    WEAKEST_SIGNED,  # the lowest level that has a sign
    BEST,
    HOLDER,  # the first seat to play BEST
    TIED,
    STEP,  # the stake, as a place in the ladder
    ASKED,
    RAISER,
    ANSWERER,
    ON_ELEVEN,
    ELEVEN_OPEN,
    WINNER,  # NOBODY while the hand goes on, then a team or TIE
    CALL_COUNT,
    CALLS,  # seat, action and cards played, for each
) = range(HAND_FIELDS, HAND_FIELDS + 18)
HANDS = CALLS + 3 * 8
COVERED = HANDS + 4  # by seat
TABLE = COVERED + 4  # by trick, then seat; NOBODY until played
TAKERS = TABLE + 3 * 4  # by trick: NOBODY, a team or TIE
STATE_SIZE = TAKERS + 3


@cache
def levels(variant: Variant, manilhas: Manilhas) -> Levels:
    strength = strengths(manilhas)
    plain = sorted({strength[card] for card in variant.deck if card not in manilhas}, reverse=True)
    spread = {power: 10 - place * 9 // (len(plain) - 1) for place, power in enumerate(plain)}
    spread |= {WEAKEST_MANILHA + place: MANILHA + place for place in range(4)}
    return {None: 0} | {card: spread[strength[card]] for card in variant.deck}


def set_of(cards: Iterable[Card], level: Levels) -> int:
    return sum(1 << 3 * level[card] for card in cards)


@cache
def pack_of(variant: Variant, vira: Card | None) -> tuple[int, int]:
    """What `begin` needs to know of the cards: UNPLAYED and WEAKEST_SIGNED."""
    manilhas = variant.manilhas(vira)
    level, strength = levels(variant, manilhas), strengths(manilhas)
    signed = min(level[card] for card in variant.deck if strength[card] in SIGNS.values())
    return set_of((card for card in variant.deck if card != vira), level), signed


def new_match(options: Options) -> Ints:
    state, variant = np.zeros(STATE_SIZE, np.int64), variant_of(options)
    state[PLAYERS], state[MAY_COVER] = options["players"], options["face_down"]
    state[LADDER], state[ELEVEN] = LADDERS.index(variant.stakes), variant.special_at is not None
    state[WITH_SIGNS] = options["signs"] and options["players"] == 4
    state[DECK_SIZE] = len(variant.deck)
    return state


@inlined
def count_of(cards: int, level: int) -> int:
    return cards >> 3 * level & 7


@inlined
def weakest(cards: int) -> int:
    return lowest_bit(cards) // 3


@inlined
def strongest(cards: int) -> int:
    """0 for no cards."""
    card = LEVELS - 1
    while card and not cards >> 3 * card:
        card -= 1
    return card


@compiled
def stake_at(state: Ints, step: int) -> int:
    stake: int = STAKES[state[LADDER], step]
    return stake


@compiled
def is_special(state: Ints, team: int) -> bool:
    return bool(state[ELEVEN] != 0 and state[SCORE + team] + stake_at(state, 0) >= TARGET)


@compiled
def sign_for(state: Ints, seat: int) -> int:
    """The level that the partner's sign tells of: 0 for none, NOBODY without signs."""
    if not state[WITH_SIGNS]:
        return NOBODY
    best = strongest(state[HANDS + (seat + 2) % 4])
    return best if best >= state[WEAKEST_SIGNED] else 0


@inlined
def shown_to(state: Ints, seat: int) -> int:
    """The partner's cards, in the special hand."""
    if state[PLAYERS] == 4 and state[ON_ELEVEN] == seat % 2:
        return int(state[HANDS + (seat + 2) % 4])
    return 0


@inlined
def unseen_by(state: Ints, seat: int) -> int:
    """The cards that `seat` cannot place."""
    known, sign = shown_to(state, seat), sign_for(state, seat)
    if sign > 0 and not known:
        known = 1 << 3 * sign
    return int(state[UNPLAYED] - state[HANDS + seat] - state[COVERED + seat] - known)


@compiled
def begin(state: Ints, leader: int, pack: int, weakest_signed: int) -> None:
    """A hand with empty hands, at the state's score."""
    for field in range(HAND_FIELDS, STATE_SIZE):
        state[field] = 0 if field < TABLE else NOBODY
    state[LEADER] = state[TURN] = state[TRICK_LEADER] = leader
    state[UNPLAYED], state[WEAKEST_SIGNED] = pack, weakest_signed
    state[RAISER] = state[ON_ELEVEN] = state[WINNER] = NOBODY
    for team in range(2):
        if is_special(state, team):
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
    if shown:
        state[UNPLAYED] -= 1 << 3 * card
    else:
        state[COVERED + seat] += 1 << 3 * card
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
        state[WINNER] = winner_of(state[TAKERS], state[TAKERS + 1], state[TAKERS + 2])


@inlined
def winner_of(first: int, second: int, third: int) -> int:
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
