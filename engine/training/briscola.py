"""Self-play at Briscola for two, three, four or six, and at the card play of chiamata."""

from random import Random

import numpy as np

from engine.briscola import hard
from engine.briscola.view import BriscolaView
from engine.compiled import Ints, below, compiled, inlined, lowest_bit
from engine.game import Action, Options
from engine.network import ACTION_COUNT, ACTIONS, Network, note, think, weigh, workspace
from engine.training.learner import (
    ACTOR,
    CHOICE,
    CRITIC,
    LEARNS,
    SIDE,
    WHIM,
    Course,
    Learner,
    brief_critic,
    draw,
    study,
)
from engine.trick_play import fast
from engine.trick_play.fast import HANDS, STOCK, SUIT, TURN
from engine.trick_play.sight import FACT, TRAIT, look
from engine.trick_play.solver import exact_lead

HANDS_A_BATCH = 64
_MOVES_A_WHIM = 25
_HIDDEN_CARD = FACT.size
_HIDDEN_SIDE = _HIDDEN_CARD + 4 * 3 * 20
_CRITIC_FACTS = _HIDDEN_SIDE + 4 * 2
_SIXTH_HAND = _CRITIC_FACTS
_SUIT_STRENGTH = np.array(
    [sum(7 + fast.WORTH[n] for n in range(10) if mask >> n & 1) for mask in range(SUIT + 1)]
)


def course(players: int) -> Course:
    state, deck = fast.blank(), np.arange(40)

    def play(learner: Learner, entropy: float) -> None:
        _play_batch(learner, players, state, deck, entropy)

    critic_facts = _CRITIC_FACTS + 3 * 20 * (players == 6)
    return Course(FACT.size, critic_facts, TRAIT.size, play, entropy=(0.04, 0.006))


def course_against(rival: Network, options: Options) -> Course:
    """For two. Seat 0 learns against Hard's network: Hard's simulation is too slow to train on."""
    state, deck = fast.blank(), np.arange(40)

    def play(learner: Learner, entropy: float) -> None:
        _play_against(learner, rival, state, deck, entropy)

    return Course(FACT.size, _CRITIC_FACTS, TRAIT.size, play, entropy=(0.01, 0.002), rate=5e-4)


def respond(network: Network, view: BriscolaView, rng: Random) -> Action:
    """Once the stock is gone Hard's play is exact, and no response can be better."""
    if not view.stock:
        return hard.choose(view, rng)
    sight, thought = workspace()
    look(hard.states_of(view)[-1], sight)
    best = sight[ACTIONS + think(network, sight, thought)]
    return next(card for card in view.hand if fast.number(card, view.trump) == best)


@compiled
def _play_against(
    learner: Learner, rival: Network, state: Ints, deck: Ints, entropy: float
) -> None:
    for _ in range(HANDS_A_BATCH):
        deal(state, 2, deck)
        step = 0
        while state[fast.STOCK_LEFT]:
            sight, thought = learner.sights[step, ACTOR], learner.thoughts[step, ACTOR]
            look(state, sight)
            choice = think(rival if state[TURN] else learner.actor, sight, thought)
            if not state[TURN]:
                weigh(sight, thought)
                brief_critic(learner, step, state[fast.PLAYED])
                _note_hidden(state, learner.sights[step, CRITIC])
                move, choice = learner.moves[step], draw(sight, thought)
                move[CHOICE], move[SIDE], move[LEARNS] = choice, 1, 1
                step += 1
            fast.play(state, sight[ACTIONS + choice])
        study(learner, step, fast.payoff(exact_lead(state)), entropy)


@compiled
def _play_batch(learner: Learner, players: int, state: Ints, deck: Ints, entropy: float) -> None:
    # A lesson has two sides, so among three one seat learns from a hand, and more are dealt.
    alone = players == 3
    for _ in range(HANDS_A_BATCH * (2 if alone else 1)):
        deal(state, players, deck)
        step = 0
        # The cards of the last trick play themselves.
        while state[fast.PLAYED] < 40 - players:
            sight, thought = learner.sights[step, ACTOR], learner.thoughts[step, ACTOR]
            look(state, sight)
            think(learner.actor, sight, thought)
            weigh(sight, thought)
            if alone and state[TURN]:
                fast.play(state, sight[ACTIONS + draw(sight, thought)])
                continue
            brief_critic(learner, step, state[fast.PLAYED])
            _note_hidden(state, learner.sights[step, CRITIC])
            move = learner.moves[step]
            move[CHOICE], move[LEARNS] = draw(sight, thought), 1
            if below(_MOVES_A_WHIM) == 0:
                move[CHOICE], move[LEARNS] = below(sight[ACTION_COUNT]), WHIM
            move[SIDE] = fast.side_of(state, state[TURN])
            fast.play(state, sight[ACTIONS + move[CHOICE]])
            step += 1
        for _ in range(players):
            fast.play(state, lowest_bit(state[HANDS + state[TURN]]))
        study(learner, step, fast.payoff(fast.lead_for(state, 0) * fast.side_of(state, 0)), entropy)


@inlined
def _note_hidden(state: Ints, sight: Ints) -> None:
    seat, players = state[TURN], state[fast.PLAYERS]
    for step in range(players - 1):
        other = (seat + step + 1) % players
        friend = fast.side_of(state, other) == fast.side_of(state, seat)
        if step < 4:
            note(sight, _HIDDEN_SIDE + step * 2 + friend)
        rows = _HIDDEN_CARD + step * 3 * 20 if step < 4 else _SIXTH_HAND
        hand = state[HANDS + other]
        while hand:
            card = lowest_bit(hand)
            hand &= hand - 1
            if players == 5:
                if card >= 10 and card % 10 < 7:
                    continue
                role = int(friend)
            else:
                role = 1 + fast.beats(card, state[fast.BEST]) if state[fast.IN_TRICK] else 0
            note(sight, rows + role * 20 + fast.kind(card))


@compiled
def deal(state: Ints, players: int, deck: Ints) -> None:
    fast.begin(state, players, below(players))
    for place in range(39, 0, -1):
        other = below(place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    size = 40 - 40 % players
    # The 2s that the table leaves out go to the end.
    for place in range(size, 40):
        other = 0
        while deck[other] != (place - size) * 10:
            other += 1
        deck[place], deck[other] = deck[other], deck[place]
    if state[fast.STOCK_LEFT]:
        # Suit 0 is trumps, so turn the suits round until the bottom card is of that suit.
        shift = 40 - deck[0] // 10 * 10
        for place in range(40):
            deck[place] = (deck[place] + shift) % 40
        state[fast.TURNED] = deck[0]
        state[fast.SIGNALS] = players in (4, 6) and below(4) > 0
    for place in range(size, 40):
        fast.leave_out(state, deck[place])
    for place in range(size):
        if place < state[fast.STOCK_LEFT]:
            state[STOCK + place] = deck[place]
        else:
            state[HANDS + place % players] |= 1 << deck[place]
    if players == 5:
        _invent_contract(state)


@inlined
def _invent_contract(state: Ints) -> None:
    """Roughly what auctions come to: the best suit calls, and rivals push the rank down."""
    best, caller, shift = 0, 0, 0
    for seat in range(5):
        for suit_from in range(0, 40, 10):
            strength = _SUIT_STRENGTH[state[HANDS + seat] >> suit_from & SUIT] + below(14)
            if strength > best:
                best, caller, shift = strength, seat, suit_from
    for seat in range(5):
        hand = state[HANDS + seat]
        state[HANDS + seat] = hand >> shift | (hand & ((1 << shift) - 1)) << (40 - shift)
    called = 9 - below(below(10) + 1) if below(4) else 0
    while state[HANDS + caller] >> called & 1 and below(40):
        called = (called - 1) % 10
    state[fast.CALLER], state[fast.CALLED] = caller, called
    state[fast.TARGET] = 61 if called else 61 + below(below(22) + 1)
    for seat in range(5):
        if state[HANDS + seat] >> called & 1:
            state[fast.PARTNER] = seat
