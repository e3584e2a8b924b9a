"""A Truco position as the network sees it: only what the seat that decides knows."""

from engine.compiled import Ints, clamp, compiled, inlined
from engine.network import ACTION_COUNT, FACT_COUNT, Numbering, note, offer
from engine.truco import fast
from engine.truco.fast import (
    ACCEPT,
    ASKED,
    BEST,
    COVER,
    ELEVEN_OPEN,
    HANDS,
    LAST_STEP,
    LEVELS,
    MANILHA,
    NOBODY,
    PLAYED,
    PLAYERS,
    RAISE,
    RUN,
    SCORE,
    STAKE_OF_STEP,
    STEP,
    TAKERS,
    TIE,
    count_of,
    weakest,
)
from engine.truco.view import TARGET

FACT, TRAIT = Numbering(), Numbering()

# Kinds of action: the three cards, weakest first, then these.
_COVERING, _RAISING, _RERAISING, _ACCEPTING, _RUNNING, _PLAYING_ELEVEN, _FOLDING = range(3, 10)
_KIND_AT_MOMENT = TRAIT.take(10 * 12)
_KIND_AT_STAKE = TRAIT.take(10 * 5)
_KIND_AT_BRINK = TRAIT.take(10 * 9)
_LEVEL_PLAYED = TRAIT.take(LEVELS)
_EFFECT_PLAYED = TRAIT.take(4 * 3 + 1)

_MOMENT = FACT.take(3 * 12)
_TAKERS = FACT.take(16 * 4)
_SEATS = FACT.take(4 * 4)
_CARD = FACT.take(3 * 3 * LEVELS)
_EFFECT = FACT.take(3 * 3 * 4)
_STRONGER_UNSEEN = FACT.take(3 * 13)
_PARTNER_CARD = FACT.take(3 * LEVELS)
_BEST = FACT.take(3 * 3 * LEVELS)
_TABLE = FACT.take(3 * 4 * LEVELS)
_UNSEEN_MANILHAS = FACT.take(16)
_STAKE = FACT.take(5 * 2 * 3)
_CALL = FACT.take(4 * 2 * 12)
_RAISED_TO = FACT.take(4 * 5)
_SCORE = FACT.take(2 * 12)
_BOTH_SCORES = FACT.take(12 * 12)
_BRINK = FACT.take(5 * 5)
_HOUSE_RULES = FACT.take(2 * 4 + 1)
_LOUDNESS = FACT.take(7 * 7)
_ANSWERS = FACT.take(4 * 4 * 4)

_LEADS, _BEATS, _TIES, _LOSES = range(4)


@compiled
def look(state: Ints, seat: int, sight: Ints) -> None:
    sight[FACT_COUNT] = sight[ACTION_COUNT] = 0
    _note_table(state, seat, sight)
    _note_cards(state, seat, sight)
    _note_betting(state, seat, sight)
    _note_match(state, seat, sight)
    if state[ELEVEN_OPEN]:
        _offer(state, seat, sight, ACCEPT, _PLAYING_ELEVEN)
        _offer(state, seat, sight, RUN, _FOLDING)
    elif state[ASKED]:
        _offer(state, seat, sight, ACCEPT, _ACCEPTING)
        _offer(state, seat, sight, RUN, _RUNNING)
    else:
        _offer_cards(state, seat, sight)
    if fast.may_raise(state, seat):
        _offer(state, seat, sight, RAISE, _RERAISING if state[ASKED] else _RAISING)


@inlined
def effect(state: Ints, card: int) -> int:
    if state[PLAYED] % state[PLAYERS] == 0:
        return _LEADS
    return _BEATS if card > state[BEST] else _TIES if card == state[BEST] else _LOSES


@inlined
def _whose(team: int, seat: int) -> int:
    return 3 if team == NOBODY else 2 if team == TIE else (team + seat) % 2


@inlined
def _note_table(state: Ints, seat: int, sight: Ints) -> None:
    players = state[PLAYERS]
    trick, place = divmod(state[PLAYED], players)
    note(sight, _MOMENT + (state[ASKED] + 2 * state[ELEVEN_OPEN]) * 12 + state[PLAYED])
    takers = _whose(state[TAKERS], seat) * 4 + _whose(state[TAKERS + 1], seat)
    note(sight, _TAKERS + takers * 4 + place)
    turn, leader = (state[fast.TURN] - seat) % players, (state[fast.LEADER] - seat) % players
    note(sight, _SEATS + turn * 4 + leader)
    if place:
        holder = _whose(TIE if state[fast.TIED] else state[fast.HOLDER] % 2, seat)
        note(sight, _BEST + (holder * 3 + place - 1) * LEVELS + state[BEST])
    for number in range(trick + 1):
        for step in range(players):
            card = state[fast.TABLE + 4 * number + (seat + step) % players]
            if card != NOBODY:
                note(sight, _TABLE + (number * 4 + step) * LEVELS + card)


@inlined
def _note_cards(state: Ints, seat: int, sight: Ints) -> None:
    hand = state[HANDS + seat]
    partners = 0
    if state[PLAYERS] == 4 and state[fast.ON_ELEVEN] == seat % 2:
        partners = state[HANDS + (seat + 2) % 4]
    known = state[fast.SEEN] + hand + partners
    trick = state[PLAYED] // state[PLAYERS]
    mine = shown = stronger = manilhas = 0
    for card in range(LEVELS - 1, 0, -1):
        for _ in range(count_of(hand, card)):
            note(sight, _CARD + (trick * 3 + mine) * LEVELS + card)
            note(sight, _EFFECT + (trick * 3 + mine) * 4 + effect(state, card))
            note(sight, _STRONGER_UNSEEN + mine * 13 + clamp(stronger, 0, 12))
            mine += 1
        for _ in range(count_of(partners, card)):
            note(sight, _PARTNER_CARD + shown * LEVELS + card)
            shown += 1
        unseen = (1 if card >= MANILHA else 4) - count_of(known, card)
        stronger += unseen
        if card >= MANILHA:
            manilhas = manilhas * 2 + (unseen > 0)
    note(sight, _UNSEEN_MANILHAS + manilhas)


@inlined
def _note_betting(state: Ints, seat: int, sight: Ints) -> None:
    raiser = 2 if state[fast.RAISER] == NOBODY else (state[fast.RAISER] + seat) % 2
    note(sight, _STAKE + (state[STEP] * 2 + state[ASKED]) * 3 + raiser)
    raises = 0
    for at in range(fast.CALLS, fast.CALLS + 3 * state[fast.CALL_COUNT], 3):
        step, raised = (state[at] - seat) % state[PLAYERS], state[at + 1] == RAISE
        note(sight, _CALL + (step * 2 + raised) * 12 + state[at + 2])
        if raised:
            raises += 1
            note(sight, _RAISED_TO + step * 5 + raises)


@inlined
def _raises_to_win(state: Ints, team: int) -> int:
    """How many steps above the present stake would win the match for `team`."""
    step: int = state[STEP]
    while step < LAST_STEP and state[SCORE + team] + STAKE_OF_STEP[step] < TARGET:
        step += 1
    return step - int(state[STEP])


@inlined
def _note_match(state: Ints, seat: int, sight: Ints) -> None:
    us, them = seat % 2, 1 - seat % 2
    ours, theirs = state[SCORE + us], state[SCORE + them]
    note(sight, _SCORE + ours)
    note(sight, _SCORE + 12 + theirs)
    note(sight, _BOTH_SCORES + ours * 12 + theirs)
    note(sight, _BRINK + _raises_to_win(state, us) * 5 + _raises_to_win(state, them))
    note(sight, _HOUSE_RULES + state[fast.ELEVEN] * 4 + _whose(state[fast.ON_ELEVEN], seat))
    if state[fast.MAY_COVER]:
        note(sight, _HOUSE_RULES + 8)
    at = fast.REPUTATION + them * fast.HABITS
    loud, quiet = state[at + fast.LOUD_HANDS], state[at + fast.QUIET_HANDS]
    note(sight, _LOUDNESS + clamp(loud, 0, 6) * 7 + clamp(quiet, 0, 6))
    answers = 0
    for habit in range(fast.RERAISES, fast.HABITS):
        answers = answers * 4 + clamp(state[at + habit], 0, 3)
    note(sight, _ANSWERS + answers)


@inlined
def _offer_cards(state: Ints, seat: int, sight: Ints) -> None:
    hand, trick = state[HANDS + seat], state[PLAYED] // state[PLAYERS]
    strongest = LEVELS - 1
    while not count_of(hand, strongest):
        strongest -= 1
    if trick == 1 and state[TAKERS] == TIE and effect(state, strongest) <= _BEATS:
        # This trick decides the hand, so there is nothing to keep a card for.
        _offer(state, seat, sight, strongest, 0)
        return
    for card in range(1, strongest + 1):
        if count_of(hand, card):
            _offer(state, seat, sight, card, sight[ACTION_COUNT])
    if state[fast.MAY_COVER] and trick == 1:
        _offer(state, seat, sight, COVER + weakest(hand), _COVERING)


@compiled
def _offer(state: Ints, seat: int, sight: Ints, action: int, kind: int) -> None:
    ours = clamp(_raises_to_win(state, seat % 2), 0, 2)
    theirs = clamp(_raises_to_win(state, 1 - seat % 2), 0, 2)
    is_card, trick = action < COVER, state[PLAYED] // state[PLAYERS]
    traits = (
        _KIND_AT_MOMENT + kind * 12 + state[PLAYED],
        _KIND_AT_STAKE + kind * 5 + state[STEP],
        _KIND_AT_BRINK + kind * 9 + ours * 3 + theirs,
        _LEVEL_PLAYED + (action if is_card else 0),
        _EFFECT_PLAYED + (1 + trick * 4 + effect(state, action) if is_card else 0),
    )
    offer(sight, action, traits)
