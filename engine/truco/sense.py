"""The moves that are pointless or surely worse than another, by what the seat can see.

Bluffs stay, and so does holding back a card that will win anyway.
"""

import numpy as np

from engine.compiled import Ints, compiled, copy, inlined
from engine.network import ACTION_COUNT, ACTIONS, withdraw
from engine.truco import fast
from engine.truco.fast import (
    ACCEPT,
    ASKED,
    BEST,
    COVER,
    HANDS,
    HOLDER,
    LEVELS,
    NOBODY,
    PLAYED,
    PLAYERS,
    RAISE,
    RUN,
    SCORE,
    STEP,
    TAKERS,
    TIE,
    TIED,
    TURN,
    WINNER,
    count_of,
    stake_at,
    strongest,
    weakest,
)
from engine.truco.variant import TARGET

_NEXT_CARD = fast.STATE_SIZE  # in a row of the search, after the state


def search_room() -> Ints:
    """A row for each card of a hand, and one for its start."""
    return np.zeros((13, fast.STATE_SIZE + 1), np.int64)


@compiled
def drop_plain_mistakes(state: Ints, seat: int, sight: Ints, room: Ints) -> None:
    """Takes them out of the actions that `sight` offers. One action always stays."""
    if _raise_is_pointless(state, seat):
        withdraw(sight, RAISE)
    if state[ASKED] or state[fast.ELEVEN_OPEN]:
        running_loses = state[SCORE + 1 - seat % 2] + stake_at(state, state[STEP]) >= TARGET
        if running_loses or is_sure(state, seat, seat % 2, NOBODY, room):
            withdraw(sight, RUN)
        elif is_sure(state, seat, 1 - seat % 2, NOBODY, room):
            withdraw(sight, ACCEPT)
    elif state[PLAYED] < 2 * state[PLAYERS]:
        _drop_wasted_cards(state, seat, sight)
        if state[PLAYED] >= state[PLAYERS]:
            _keep_the_hand_alive(state, seat, sight)
            _keep_a_sure_win(state, seat, sight, room)


@inlined
def _raise_is_pointless(state: Ints, seat: int) -> bool:
    """The stake already wins the match, or the whole table can see that the hand is lost."""
    if state[SCORE + seat % 2] + stake_at(state, state[STEP] + state[ASKED]) >= TARGET:
        return True
    trick, place = divmod(state[PLAYED], state[PLAYERS])
    if not trick or not place:
        return False
    we_play_on = place < state[PLAYERS] - 1 or state[TURN] % 2 == seat % 2
    return _loses_the_hand(state, seat, strongest(state[fast.UNPLAYED]) if we_play_on else 0)


@inlined
def _taker_after(state: Ints, seat: int, card: int) -> int:
    """Who would have the trick if nobody played after this card: a team, or TIE."""
    if state[PLAYED] % state[PLAYERS] == 0 or card > state[BEST]:
        return seat % 2
    if state[TIED] or (card == state[BEST] and (seat - state[HOLDER]) % 2):
        return TIE
    return int(state[HOLDER] % 2)


@inlined
def _loses_the_hand(state: Ints, seat: int, card: int) -> bool:
    """Whether the hand is lost if nobody betters this card, in the second or third trick."""
    taker = _taker_after(state, seat, card)
    if state[TAKERS + 1] == NOBODY:
        return fast.winner_of(state[TAKERS], taker, NOBODY) == 1 - seat % 2
    return fast.winner_of(state[TAKERS], state[TAKERS + 1], taker) == 1 - seat % 2


@inlined
def _drop_wasted_cards(state: Ints, seat: int, sight: Ints) -> None:
    """Those that do no more to the trick than a lower card would."""
    hand, place = state[HANDS + seat], state[PLAYED] % state[PLAYERS]
    top, lower = strongest(hand), weakest(hand)
    # After a tie this trick decides the hand, so there is nothing to keep a card for.
    if state[TAKERS] == TIE and (not place or top > state[BEST]):
        for action in range(RAISE):
            if action != top:
                withdraw(sight, action)
        return
    if not place:
        return
    for card in range(lower + 1, top + 1):
        if count_of(hand, card):
            if card > state[BEST]:
                wasted = lower > state[BEST] and place == state[PLAYERS] - 1
            else:
                wasted = _taker_after(state, seat, card) == _taker_after(state, seat, lower)
            if wasted:
                withdraw(sight, card)
            lower = card


@inlined
def _keep_the_hand_alive(state: Ints, seat: int, sight: Ints) -> None:
    """With no partner to come who might save the trick, it plays a card that does."""
    top = strongest(state[HANDS + seat])
    if state[PLAYED] % state[PLAYERS] < state[PLAYERS] - 2:
        partners_best = strongest(_partners_cards(state, seat, True))
        if not _loses_the_hand(state, seat, partners_best):
            return
    if state[PLAYED] % state[PLAYERS] and not _loses_the_hand(state, seat, top):
        for action in range(1, RAISE):
            if _loses_the_hand(state, seat, action if action < COVER else 0):
                withdraw(sight, action)


@inlined
def _keep_a_sure_win(state: Ints, seat: int, sight: Ints, room: Ints) -> None:
    safe = risky = 0
    for place in range(sight[ACTION_COUNT]):
        action = sight[ACTIONS + place]
        if action < RAISE and is_sure(state, seat, seat % 2, action, room):
            safe += 1
        elif action < RAISE:
            risky |= 1 << action
    for action in range(RAISE if safe else 0):
        if risky >> action & 1:
            withdraw(sight, action)


@inlined
def _cards_left(state: Ints, seat: int) -> int:
    trick = state[PLAYED] // state[PLAYERS]
    return int(3 - trick - (state[fast.TABLE + 4 * trick + seat] != NOBODY))


@inlined
def _extreme(cards: int, count: int, best: bool) -> int:
    """The `count` strongest or weakest of these cards."""
    chosen = 0
    for _ in range(count):
        left = cards - chosen
        chosen += 1 << 3 * (strongest(left) if best else weakest(left))
    return chosen


@compiled
def _partners_cards(state: Ints, seat: int, best: bool) -> int:
    """The best or the worst that the partner may hold."""
    shown = fast.shown_to(state, seat)
    if shown:
        return shown
    unseen, sign = fast.unseen_by(state, seat), fast.sign_for(state, seat)
    held = _cards_left(state, (seat + 2) % 4)
    if sign > 0:
        return (1 << 3 * sign) + _extreme(unseen & (1 << 3 * (sign + 1)) - 1, held - 1, best)
    if sign == 0:
        unseen &= (1 << 3 * state[fast.WEAKEST_SIGNED]) - 1
    return _extreme(unseen, held, best)


@compiled
def is_sure(state: Ints, seat: int, team: int, action: int, room: Ints) -> bool:
    """Whether `team` can win however badly for it the unseen cards lie, after `action` if any."""
    world, ours, players = room[0], team == seat % 2, state[PLAYERS]
    copy(state, world)
    left, right = (seat + 1) % players, (seat + players - 1) % players
    held = _cards_left(state, left)
    if players == 4:
        world[HANDS + (seat + 2) % 4] = _partners_cards(state, seat, not ours)
        held += _cards_left(state, right)
    # Either opponent may hold any of these, so in the search both play from the one heap.
    world[HANDS + left] = world[HANDS + right] = _extreme(fast.unseen_by(state, seat), held, ours)
    if action != NOBODY:
        fast.act(world, seat, action)
    return _can_force_a_win(room, team, left % 2)


@inlined
def _can_force_a_win(room: Ints, team: int, heaped_team: int) -> bool:
    """Minimax from the state in the first row, with a row for each card played."""
    depth, room[0, _NEXT_CARD] = 0, LEVELS - 1
    while True:
        state = room[depth]
        seat, card = state[TURN], state[_NEXT_CARD]
        while card and not count_of(state[HANDS + seat], card):
            card -= 1
        if state[WINNER] == NOBODY and card:
            state[_NEXT_CARD] = card - 1
            depth += 1
            child = room[depth]
            copy(state, child)
            fast.act(child, seat, card)
            if seat % 2 == heaped_team:
                child[HANDS + (seat + 2) % state[PLAYERS]] = child[HANDS + seat]
            child[_NEXT_CARD] = LEVELS - 1
            continue
        # The hand is over, or no card gave this seat what it wanted.
        won = bool(state[WINNER] == team if state[WINNER] != NOBODY else seat % 2 != team)
        depth -= 1
        while depth >= 0 and (room[depth, TURN] % 2 == team) == won:
            depth -= 1
        if depth < 0:
            return won
