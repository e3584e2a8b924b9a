"""A Briscola or chiamata position as the network sees it: only what the player to move knows."""

from engine.briscola.cards import ALL_POINTS
from engine.compiled import Ints, clamp, compiled, inlined, lowest_bit
from engine.network import ACTION_COUNT, FACT_COUNT, Numbering, note, offer
from engine.trick_play.fast import (
    ALL_CARDS,
    BEST,
    CALLED,
    CALLER,
    COUNT_IN_SUIT,
    FAVOURS,
    GONE,
    HANDS,
    HOLDER,
    IN_TRICK,
    LAST_PLAY,
    NOBODY,
    PARTNER,
    PLAYED,
    PLAYERS,
    POT,
    SIGNALS,
    STOCK_LEFT,
    SUIT,
    TAKEN,
    TARGET,
    TURN,
    TURNED,
    TURNED_HOLDER,
    WORTH,
    beats,
    kind,
    lead_for,
    side_of,
    signs,
)

FACT, TRAIT = Numbering(), Numbering()

# The first three traits of each card in hand are facts too, under the same numbers.
_CARD = TRAIT.take(3 * 20)
_THREATS = TRAIT.take(3 * 2 * 3 * 8)
_DECIDES = TRAIT.take(3 * 2 * 4)
FACT.take(TRAIT.size)
_BETTER_UNSEEN = TRAIT.take(3 * 2 * 10)
_COMPANY = TRAIT.take(3 * 2 * 3 * 3)

_MOMENT = FACT.take(40)
_PLACE = FACT.take(5 * 5)
_UNSEEN_TRUMP = FACT.take(10)
_UNSEEN_TRUMPS = FACT.take(11)
_UNSEEN_HONOURS = FACT.take(2 * 32)
_BEST = FACT.take(20)
_POT = FACT.take(32)
_TURNED = FACT.take(3 * 10)
_TURNED_HELD = FACT.take(4 * 10)
_NEED = FACT.take(2 * 17)
_EXACT_NEED = FACT.take(2 * 26)
_AHEAD = FACT.take(31)
_LAST_PLAY = FACT.take(80)
_SIGN = FACT.take(2 * 6)
_ROLE = FACT.take(6 * 5)
_CALLER_AT = FACT.take(2 * 5 * 5)
_PARTNER_AT = FACT.take(2 * 5 * 5)
_CALLED = FACT.take(10)
_SUSPECT = FACT.take(5 * 7)
_SUSPECT_POINTS = FACT.take(5 * 6)
_HELD_BY = FACT.take(9)
_FOES_TO_PLAY = FACT.take(5 * 5)

# Each table has a network of its own, so those for three and six reuse the rows of chiamata.
_OTHER_TABLES = Numbering()
_OTHER_TABLES.take(_ROLE)
_PLACE_OF_SIX = _OTHER_TABLES.take(6 * 6)
_TURNED_HELD_OF_SIX = _OTHER_TABLES.take(6 * 10)
_SIGN_OF_SIX = _OTHER_TABLES.take(2 * 2 * 6)
_AHEAD_OF_RIVAL = _OTHER_TABLES.take(3 * 31)
_POINTS_LEFT = _OTHER_TABLES.take(25)
assert _OTHER_TABLES.size <= FACT.size

_FRIEND, _FOE, _STRANGER = range(3)


@compiled
def look(state: Ints, sight: Ints) -> None:
    seat, players, place = state[TURN], state[PLAYERS], state[IN_TRICK]
    sight[FACT_COUNT] = sight[ACTION_COUNT] = 0
    unseen = ALL_CARDS & ~state[GONE] & ~state[HANDS + seat]
    note(sight, _MOMENT + state[PLAYED])
    holder = (seat - state[HOLDER]) % players if place else 0
    note(sight, (_PLACE_OF_SIX + place * 6 if players == 6 else _PLACE + place * 5) + holder)
    if place:
        note(sight, _BEST + kind(state[BEST]))
        note(sight, _POT + clamp(state[POT], 0, 31))
    if state[CALLER] == NOBODY:
        unseen = _note_stock_and_signs(state, sight, unseen)
    else:
        _note_sides(state, sight)
    _note_unseen(state, sight, unseen)
    need, they_need = _note_rivals(state, sight) if players == 3 else _needs(state)
    note(sight, _NEED + clamp((need + 3) // 4, 0, 16))
    note(sight, _NEED + 17 + clamp((they_need + 3) // 4, 0, 16))
    note(sight, _EXACT_NEED + clamp(need, 0, 25))
    note(sight, _EXACT_NEED + 26 + clamp(they_need, 0, 25))
    note(sight, _AHEAD + clamp((they_need - need + 62) // 4, 0, 30))
    _offer_cards(state, sight, unseen, need, they_need)


@inlined
def _note_stock_and_signs(state: Ints, sight: Ints, unseen: int) -> int:
    """Returns the unseen cards that an opponent may yet hold unannounced."""
    seat, players, turned = state[TURN], state[PLAYERS], state[TURNED]
    note(sight, _LAST_PLAY + state[LAST_PLAY + (seat + 1) % players])
    if state[STOCK_LEFT]:
        note(sight, _TURNED + clamp(state[STOCK_LEFT] // players - 1, 0, 2) * 10 + turned)
        unseen &= ~(1 << turned)
    elif unseen >> turned & 1:
        held = _TURNED_HELD_OF_SIX if players == 6 else _TURNED_HELD
        note(sight, held + (state[TURNED_HOLDER] - seat) % players * 10 + turned)
    for step in range(2, players if state[SIGNALS] else 0, 2):
        given = signs(state[HANDS + (seat + step) % players])
        unseen &= ~((given & 7) << 7)
        partner = _SIGN_OF_SIX + (step - 2) * 6 if players == 6 else _SIGN
        for sign in range(6):
            if (given | 32) >> sign & 1:
                note(sight, partner + (state[IN_TRICK] + step < players) * 6 + sign)
    return unseen


@inlined
def _note_rivals(state: Ints, sight: Ints) -> tuple[int, int]:
    """Among three. Returns the points that would put the mover, or a rival, out of reach."""
    seat = state[TURN]
    mine, left = state[TAKEN + seat], ALL_POINTS - state[TAKEN + seat]
    for step in range(1, 3):
        rival = (seat + step) % 3
        left -= state[TAKEN + rival]
        ahead = clamp((mine - state[TAKEN + rival] + 46) // 3, 0, 30)
        note(sight, _AHEAD_OF_RIVAL + step * 31 + ahead)
        if state[IN_TRICK] and rival == state[HOLDER]:
            note(sight, _AHEAD_OF_RIVAL + ahead)
    note(sight, _POINTS_LEFT + left // 5)
    lead = lead_for(state, seat)
    return (left - lead) // 2 + 1, (left + lead) // 2 + 1


@inlined
def _standing(state: Ints, other: int) -> int:
    """What the player to move knows `other` to be."""
    seat, caller = state[TURN], state[CALLER]
    sides_known = caller == NOBODY or state[GONE] >> state[CALLED] & 1 or seat == state[PARTNER]
    if sides_known or other in (seat, caller):
        return _FRIEND if side_of(state, other) == side_of(state, seat) else _FOE
    return _STRANGER


@inlined
def _note_sides(state: Ints, sight: Ints) -> None:
    seat, place, caller = state[TURN], state[IN_TRICK], state[CALLER]
    revealed = state[GONE] >> state[CALLED] & 1
    calling = side_of(state, seat) > 0
    role = 0 if seat == caller else 1 if calling else 2
    note(sight, _ROLE + (role * 2 + revealed) * 5 + place)
    note(sight, _CALLER_AT + (calling * 5 + (caller - seat) % 5) * 5 + place)
    if revealed or seat == state[PARTNER]:
        note(sight, _PARTNER_AT + (calling * 5 + (state[PARTNER] - seat) % 5) * 5 + place)
    if not revealed:
        note(sight, _CALLED + state[CALLED])
    foes = strangers = 0
    for step in range(1, 5):
        other = (seat + step) % 5
        standing = _standing(state, other)
        if step < 5 - place:
            foes += standing == _FOE
            strangers += standing == _STRANGER
        if standing == _STRANGER:
            favours = clamp((state[FAVOURS + other] + 17) // 5, 0, 6)
            note(sight, _SUSPECT + step * 7 + favours)
            note(sight, _SUSPECT_POINTS + step * 6 + clamp((state[TAKEN + other] + 7) // 8, 0, 5))
            if place and other == state[HOLDER]:
                note(sight, _HELD_BY + _STRANGER + favours)
        elif place and other == state[HOLDER]:
            note(sight, _HELD_BY + standing)
    note(sight, _FOES_TO_PLAY + foes * 5 + strangers)


@inlined
def _note_unseen(state: Ints, sight: Ints, unseen: int) -> None:
    trumps = unseen & SUIT
    note(sight, _UNSEEN_TRUMPS + COUNT_IN_SUIT[trumps])
    while trumps:
        note(sight, _UNSEEN_TRUMP + lowest_bit(trumps))
        trumps &= trumps - 1
    for suit in range(1, 4):
        holds_trick = state[IN_TRICK] > 0 and state[BEST] // 10 == suit
        note(sight, _UNSEEN_HONOURS + holds_trick * 32 + (unseen >> (suit * 10 + 5) & 31))


@inlined
def _needs(state: Ints) -> tuple[int, int]:
    """The points that each side lacks, going by the seats whose side is known."""
    need = state[TARGET] if side_of(state, state[TURN]) > 0 else 121 - state[TARGET]
    they_need = 121 - need
    if state[CALLER] == NOBODY:
        need = they_need = 61
    for seat in range(state[PLAYERS]):
        standing = _standing(state, seat)
        need -= state[TAKEN + seat] * (standing == _FRIEND)
        they_need -= state[TAKEN + seat] * (standing == _FOE)
    return need, they_need


@inlined
def _offer_cards(state: Ints, sight: Ints, unseen: int, need: int, they_need: int) -> None:
    hand = rest = state[HANDS + state[TURN]]
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        suit_from, strength = card // 10 * 10, card % 10
        effect = 0 if state[IN_TRICK] == 0 else 1 if beats(card, state[BEST]) else 2
        role = effect * 2 + (card < 10)
        better = (unseen >> suit_from & SUIT) >> strength << strength
        mine = hand >> suit_from & SUIT
        above, in_all = COUNT_IN_SUIT[mine >> (strength + 1)], COUNT_IN_SUIT[mine]
        pot = state[POT] + WORTH[card]
        traits = (
            _CARD + effect * 20 + kind(card),
            _THREATS + (role * 3 + (strength > 4) + (strength > 7)) * 8 + (better >> 7),
            _DECIDES + role * 4 + (pot >= need) * 2 + (pot >= they_need),
            _BETTER_UNSEEN + role * 10 + COUNT_IN_SUIT[better],
            _COMPANY + role * 9 + clamp(above, 0, 2) * 3 + clamp(in_all - above - 1, 0, 2),
        )
        offer(sight, card, traits)
        for number in range(3):
            note(sight, traits[number])
