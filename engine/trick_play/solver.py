"""Exact play for two once the stock is gone, when each can tell the other's cards."""

from engine.compiled import Ints, compiled, inlined, lowest_bit
from engine.trick_play.fast import (
    BEST,
    HANDS,
    IN_TRICK,
    TURN,
    WORTH,
    beats,
    lead_of,
    side_of,
)

_BEYOND_ANY_MARGIN = 200


@compiled
def exact_lead(state: Ints) -> int:
    """`lead_of` the finished hand, when both play the rest of it perfectly."""
    seat = state[TURN]
    leader = 1 - seat if state[IN_TRICK] else seat
    leads = 1 << state[BEST] if state[IN_TRICK] else state[HANDS + leader]
    ours, theirs = state[HANDS + leader] | leads, state[HANDS + 1 - leader]
    rest, points_left = ours | theirs, 0
    while rest:
        points_left += WORTH[lowest_bit(rest)]
        rest &= rest - 1
    return lead_of(state) + points_left + side_of(state, leader) * _margin(leads, ours, theirs)


@inlined
def _margin(leads: int, ours: int, theirs: int) -> int:
    """The leader's points less the other's in the last tricks, opening with one of `leads`."""
    best = -_BEYOND_ANY_MARGIN if leads else 0
    while leads:
        led, replies, worst = lowest_bit(leads), theirs, _BEYOND_ANY_MARGIN
        leads &= leads - 1
        while replies and worst > best:
            reply = lowest_bit(replies)
            replies &= replies - 1
            kept, they_kept = ours ^ 1 << led, theirs ^ 1 << reply
            pot = WORTH[led] + WORTH[reply]
            if beats(reply, led):
                margin = -pot - _margin_of_two(they_kept, kept)
            else:
                margin = pot + _margin_of_two(kept, they_kept)
            worst = margin if margin < worst else worst
        best = worst if worst > best else best
    return best


@compiled
def _margin_of_two(ours: int, theirs: int) -> int:
    """The same for up to two tricks, written out: numba cannot cache a recursion."""
    if not ours:
        return 0
    a, x = lowest_bit(ours), lowest_bit(theirs)
    if ours == 1 << a:
        return -int(WORTH[a] + WORTH[x]) if beats(x, a) else int(WORTH[a] + WORTH[x])
    b, y = lowest_bit(ours ^ 1 << a), lowest_bit(theirs ^ 1 << x)
    return max(min(_line(a, x, b, y), _line(a, y, b, x)), min(_line(b, x, a, y), _line(b, y, a, x)))


@inlined
def _line(led: int, reply: int, kept: int, they_kept: int) -> int:
    first: int = WORTH[led] + WORTH[reply]
    last: int = WORTH[kept] + WORTH[they_kept]
    if beats(reply, led):
        return -first + (last if beats(kept, they_kept) else -last)
    return first + (-last if beats(they_kept, kept) else last)
