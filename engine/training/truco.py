"""Self-play at Truco. A hand's result is the change it makes to the chance of the match.

In some matches the second team is the same network with a bias in its betting. Those matches
teach the first team to read a reputation, and to punish a team that always runs or raises.
"""

import numpy as np

from engine.compiled import Floats, Ints, below, clamp, compiled, inlined
from engine.network import ACTION_COUNT, ACTIONS, SCORES, note, think, weigh
from engine.training.learner import (
    ACTOR,
    CHOICE,
    CRITIC,
    LEARNS,
    SIDE,
    Course,
    Learner,
    brief_critic,
    draw,
    study,
)
from engine.truco import fast
from engine.truco.fast import HANDS, LEVELS, NOBODY, PLAYERS, RAISE, SCORE, TIE, WINNER
from engine.truco.sight import FACT, TRAIT, effect, look
from engine.truco.view import TARGET

MATCHES_A_BATCH = 48
_ALWAYS = 60.0
# Matches in 32, then what is added to the scores of raising, re-raising, accepting and running.
_STYLES = np.array(
    [
        (18, 0, 0, 0, 0),
        (2, _ALWAYS, _ALWAYS, _ALWAYS / 2, 0),
        (1, -_ALWAYS, -_ALWAYS, 0, _ALWAYS),
        (3, -_ALWAYS, -_ALWAYS, _ALWAYS, 0),
        (2, -4, -4, 0, 3),
        (2, -4, -4, 3, 0),
        (2, 3, 2, 0, 2),
        (2, 3, 3, 3, 0),
    ],
    np.float32,
)
_STYLE_DRAW = np.repeat(np.arange(len(_STYLES)), _STYLES[:, 0].astype(int))
_EQUITY_RATE = 0.003

_HIDDEN_CARD = FACT.size
_HIDDEN_EFFECT = _HIDDEN_CARD + 3 * 3 * LEVELS
_HIDDEN_EDGE = _HIDDEN_EFFECT + 3 * 3 * 4
_HIDDEN_STYLE = _HIDDEN_EDGE + 4 * 3
_CRITIC_FACTS = _HIDDEN_STYLE + 2 * len(_STYLES)


def course(players: int) -> Course:
    state = fast.new_match(players, eleven=False, may_cover=False)
    deck = np.array([*range(1, fast.MANILHA)] * 4 + [*range(fast.MANILHA, LEVELS)])
    # By style, the rule of eleven, the leading team and both scores: from -1 to 1, for team 0.
    equity = np.zeros((len(_STYLES), 2, 2, TARGET + 1, TARGET + 1), np.float32)
    equity += np.subtract.outer(range(TARGET + 1), range(TARGET + 1)) / (TARGET + 1)
    equity[..., TARGET, :], equity[..., TARGET] = 1, -1

    def play(learner: Learner, entropy: float) -> None:
        _play_batch(learner, state, deck, equity, entropy)

    return Course(FACT.size, _CRITIC_FACTS, TRAIT.size, play, entropy=(0.08, 0.008))


@compiled
def _play_batch(learner: Learner, state: Ints, deck: Ints, equity: Floats, entropy: float) -> None:
    for _ in range(MATCHES_A_BATCH):
        state[fast.ELEVEN], state[fast.MAY_COVER] = below(2), below(5) == 0
        for field in range(SCORE, fast.HAND_FIELDS):
            state[field] = 0
        if below(6) == 0:
            state[SCORE], state[SCORE + 1] = below(TARGET), below(TARGET)
        style, leader = _STYLE_DRAW[below(len(_STYLE_DRAW))], below(state[PLAYERS])
        chances, even = equity[style, state[fast.ELEVEN]], equity[0, state[fast.ELEVEN], 0]
        while state[SCORE] < TARGET and state[SCORE + 1] < TARGET:
            ours, theirs = state[SCORE], state[SCORE + 1]
            if state[fast.ELEVEN] and ours == theirs == TARGET - 1:
                break  # the iron hand is a toss of a coin
            _deal(state, deck, leader)
            steps = _play_hand(learner, state, style)
            fast.remember_calls(state)
            if state[WINNER] != TIE:
                score = state[SCORE + state[WINNER]] + fast.STAKE_OF_STEP[state[fast.STEP]]
                state[SCORE + state[WINNER]] = clamp(score, 0, TARGET)
            after = chances[1 - leader % 2, state[SCORE], state[SCORE + 1]]
            change = after - chances[leader % 2, ours, theirs]
            chances[leader % 2, ours, theirs] += _EQUITY_RATE * change
            # In units of what a Truco swings here, so that every score is learnt as well.
            swing = even[clamp(ours + 3, 0, TARGET), theirs]
            swing -= even[ours, clamp(theirs + 3, 0, TARGET)]
            study(learner, steps, 2 * change / (abs(swing) + 0.1), entropy)
            leader = (leader + 1) % state[PLAYERS]


@inlined
def _deal(state: Ints, deck: Ints, leader: int) -> None:
    # A vira that is a 3 is the top plain card, and so is one that is a 2.
    vira = clamp(1 + below(10), 1, 9)
    fast.begin(state, leader, vira)
    pick = 0
    while deck[pick] != vira:
        pick += 1
    deck[pick], deck[39] = deck[39], deck[pick]
    for place in range(3 * state[PLAYERS]):
        pick = place + below(39 - place)
        deck[pick], deck[place] = deck[place], deck[pick]
        state[HANDS + place // 3] += 1 << 3 * deck[place]


@inlined
def _play_hand(learner: Learner, state: Ints, style: int) -> int:
    step = 0
    while state[WINNER] == NOBODY:
        seat = fast.decider(state)
        if (state[fast.ASKED] or state[fast.ELEVEN_OPEN]) and below(8) == 0:
            seat = (seat + 2) % state[PLAYERS]  # either partner may be asked
        sight, thought = learner.sights[step, ACTOR], learner.thoughts[step, ACTOR]
        look(state, seat, sight)
        think(learner.actor, sight, thought)
        biased = style > 0 and seat % 2 == 1
        for place in range(sight[ACTION_COUNT] if biased and not state[fast.ELEVEN_OPEN] else 0):
            call = sight[ACTIONS + place] - RAISE
            if call >= 0:
                thought[SCORES + place] += _STYLES[style, 2 + call if state[fast.ASKED] else 1]
        weigh(sight, thought)
        brief_critic(learner, step, state[fast.STEP] * 2 + state[fast.ASKED])
        _note_hidden(state, seat, style, learner.sights[step, CRITIC])
        move = learner.moves[step]
        move[CHOICE], move[SIDE], move[LEARNS] = draw(sight, thought), 1 - seat % 2 * 2, not biased
        fast.act(state, seat, sight[ACTIONS + move[CHOICE]])
        step += 1
    return step


@inlined
def _note_hidden(state: Ints, seat: int, style: int, sight: Ints) -> None:
    note(sight, _HIDDEN_STYLE + style * 2 + seat % 2)
    players = state[PLAYERS]
    ours = theirs = 0
    for step in range(players):
        hand, held = state[HANDS + (seat + step) % players], 0
        ours, theirs = (ours, theirs + hand) if step % 2 else (ours + hand, theirs)
        for card in range(LEVELS - 1, 0, -1):
            for _ in range(fast.count_of(hand, card) if step else 0):
                note(sight, _HIDDEN_CARD + ((step - 1) * 3 + held) * LEVELS + card)
                note(sight, _HIDDEN_EFFECT + ((step - 1) * 3 + held) * 4 + effect(state, card))
                held += 1
    # How our best two cards fare against their best two.
    our_best, their_best = _strongest(ours), _strongest(theirs)
    our_next = _strongest(ours - (1 << 3 * our_best))
    their_next = _strongest(theirs - (1 << 3 * their_best))
    edges = (our_best - their_best, our_best - their_next, our_next - their_best)
    for number, edge in enumerate((*edges, our_next - their_next)):
        note(sight, _HIDDEN_EDGE + number * 3 + 1 + clamp(edge, -1, 1))


@inlined
def _strongest(cards: int) -> int:
    card = LEVELS - 1
    while card and (cards <= 0 or not fast.count_of(cards, card)):
        card -= 1
    return card
