"""A Truco position as the network sees it: only what the seat that decides knows."""

from engine.cards import DECK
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
    STEP,
    TAKERS,
    TIE,
    count_of,
    weakest,
)
from engine.truco.odds import ODDS, ODDS_CLASSES
from engine.truco.variant import TARGET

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
_SCORE = FACT.take(2 * 2 * 12)
_BOTH_SCORES = FACT.take(2 * 12 * 12)
_BRINK = FACT.take(5 * 5)
_HOUSE_RULES = FACT.take(2 * 4 + 1)
_LOUDNESS = FACT.take(7 * 7)
_ANSWERS = FACT.take(4 * 4 * 4)
_OUR_LOUDNESS = FACT.take(4 * 4)
_OUR_ANSWERS = FACT.take(3 * 3 * 3)
_ODDS = FACT.take(2 * 2 * ODDS_CLASSES)
_SHORT_DECK = FACT.take(2)
_SIGN = FACT.take(2 * 3 * 6)
_SIGN_EFFECT = FACT.take(3 * 4)

_FULL_DECK = len(DECK)
_LEADS, _BEATS, _TIES, _LOSES = range(4)


@compiled
def look(state: Ints, seat: int, sight: Ints) -> None:
    sight[FACT_COUNT] = sight[ACTION_COUNT] = 0
    _note_table(state, seat, sight)
    _note_cards(state, seat, sight)
    _note_sign(state, seat, sight)
    _note_betting(state, seat, sight)
    _note_match(state, seat, sight)
    _note_reputations(state, seat, sight)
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
    hand, partners = state[HANDS + seat], fast.shown_to(state, seat)
    out = fast.unseen_by(state, seat)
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
        unseen = count_of(out, card)
        stronger += unseen
        if card >= MANILHA:
            manilhas = manilhas * 2 + (unseen > 0)
    note(sight, _UNSEEN_MANILHAS + manilhas)


@inlined
def _note_sign(state: Ints, seat: int, sight: Ints) -> None:
    sign = fast.sign_for(state, seat)
    if sign != NOBODY:
        trick, place = divmod(state[PLAYED], 4)
        to_play = state[fast.TABLE + 4 * trick + (seat + 2) % 4] == NOBODY
        note(sight, _SIGN + (to_play * 3 + trick) * 6 + clamp(sign - MANILHA + 2, 0, 5))
        if sign and to_play and place:
            note(sight, _SIGN_EFFECT + trick * 4 + effect(state, sign))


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
    while step < LAST_STEP and state[SCORE + team] + fast.stake_at(state, step) < TARGET:
        step += 1
    return step - int(state[STEP])


@inlined
def _note_match(state: Ints, seat: int, sight: Ints) -> None:
    us, them = seat % 2, 1 - seat % 2
    ours, theirs = state[SCORE + us], state[SCORE + them]
    ladder, eleven = state[fast.LADDER], state[fast.ELEVEN]
    note(sight, _SCORE + ladder * 24 + ours)
    note(sight, _SCORE + ladder * 24 + 12 + theirs)
    note(sight, _BOTH_SCORES + (ladder * 12 + ours) * 12 + theirs)
    note(sight, _BRINK + _raises_to_win(state, us) * 5 + _raises_to_win(state, them))
    note(sight, _HOUSE_RULES + eleven * 4 + _whose(state[fast.ON_ELEVEN], seat))
    if state[fast.MAY_COVER]:
        note(sight, _HOUSE_RULES + 8)
    if state[fast.DECK_SIZE] < _FULL_DECK:
        note(sight, _SHORT_DECK + state[fast.DECK_SIZE] % 2)
    # What each team needs to accept the next raise that it could face.
    step, asked = state[STEP], state[ASKED] | state[ELEVEN_OPEN]
    odds, rows = ODDS[ladder, eleven], _ODDS + asked * 2 * ODDS_CLASSES
    note(sight, rows + odds[ours, theirs, step])
    note(sight, rows + ODDS_CLASSES + odds[theirs, ours, step + asked])


@inlined
def _note_reputations(state: Ints, seat: int, sight: Ints) -> None:
    """Theirs, and more roughly ours, which is what they play against."""
    _note_reputation(state, 1 - seat % 2, sight, _LOUDNESS, 7, _ANSWERS, 4)
    _note_reputation(state, seat % 2, sight, _OUR_LOUDNESS, 4, _OUR_ANSWERS, 3)


@inlined
def _note_reputation(
    state: Ints, team: int, sight: Ints, loudness: int, hands: int, answers: int, calls: int
) -> None:
    at = fast.REPUTATION + team * fast.HABITS
    loud, quiet = state[at + fast.LOUD_HANDS], state[at + fast.QUIET_HANDS]
    note(sight, loudness + clamp(loud, 0, hands - 1) * hands + clamp(quiet, 0, hands - 1))
    row = 0
    for habit in range(fast.RERAISES, fast.HABITS):
        row = row * calls + clamp(state[at + habit], 0, calls - 1)
    note(sight, answers + row)


@inlined
def _offer_cards(state: Ints, seat: int, sight: Ints) -> None:
    hand = state[HANDS + seat]
    for card in range(1, LEVELS):
        if count_of(hand, card):
            _offer(state, seat, sight, card, sight[ACTION_COUNT])
    if state[fast.MAY_COVER] and state[PLAYED] // state[PLAYERS] == 1:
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
