"""Self-play at Truco. A hand's result is the change it makes to the chance of the match.

In some matches the second team is the same network with a bias in its betting. Those matches
teach the first team to read a reputation, and to punish a team that always runs or raises.
"""

from collections.abc import Callable, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from engine.cards import rank_of
from engine.compiled import Floats, Ints, below, clamp, compiled, copy, inlined
from engine.game import Action, Options
from engine.games import GAMES
from engine.network import ACTION_COUNT, ACTIONS, SCORES, Network, copy_of, note, think, weigh
from engine.training.learner import ACTOR, CHOICE, CRITIC, LEARNS, SIDE, Course, Learner, draw
from engine.training.mixing import brief_critic, follow, study
from engine.truco import fast
from engine.truco.fast import HANDS, LEVELS, NOBODY, PLAYERS, RAISE, SCORE, TIE, WINNER, strongest
from engine.truco.hard import consider, strategy
from engine.truco.odds import MATCH_CHANCES
from engine.truco.sense import drop_plain_mistakes, search_room
from engine.truco.sight import FACT, TRAIT, effect, look
from engine.truco.variant import TARGET, variant_of
from engine.truco.view import TrucoView

MATCHES_A_BATCH = 32
# How many matches in four have each option on.
_OPTIONS = {"eleven": 2, "face_down": 1, "signs": 1}
# Matches in 16 for each deck and ladder.
_REGIONS = (
    (9, ()),
    (1, ("clean_deck",)),
    (1, ("fixed_manilhas",)),
    (1, ("fixed_manilhas", "clean_deck")),
    (3, ("mineiro",)),
    (1, ("mineiro", "clean_deck")),
)
_ALWAYS = 60.0
# Matches in 32, then what is added to the scores of raising, re-raising, accepting and running.
_STYLES = np.array(
    [
        (22, 0, 0, 0, 0),
        (1, _ALWAYS, _ALWAYS, _ALWAYS / 2, 0),
        (1, -_ALWAYS, -_ALWAYS, 0, _ALWAYS),
        (2, -_ALWAYS, -_ALWAYS, _ALWAYS, 0),
        (3, -2, -2, 0, 2),
        (1, -3, -3, 3, 0),
        (1, 3, 2, 0, 2),
        (1, 3, 3, 3, 0),
    ],
    np.float32,
)
_STYLE_DRAW = np.repeat(np.arange(len(_STYLES)), _STYLES[:, 0].astype(int))
_EQUITY_RATE = 0.003
_ENTROPY = (0.06, 0.012)
# How hard the anchor draws the actor, and how much of the way it follows in each batch.
_PULL, _ANCHOR_RATE = 0.1, 0.01

_HIDDEN_CARD = FACT.size
_HIDDEN_EFFECT = _HIDDEN_CARD + 3 * 3 * LEVELS
_HIDDEN_EDGE = _HIDDEN_EFFECT + 3 * 3 * 4
_HIDDEN_STYLE = _HIDDEN_EDGE + 4 * 3
_HIDDEN_RIVAL = _HIDDEN_STYLE + 2 * len(_STYLES)  # rival 0 is the plain style
_POSITION = TRAIT.size
_CRITIC_TRAITS = _POSITION + 2 * (fast.LAST_STEP + 1)
_NO_RIVAL = -1
_VIRAS = 30  # a multiple of the ten ranks and of the clean deck's six


class Club(NamedTuple):
    """The tables to draw a match from, and room to play it in."""

    starts: Ints  # by table: a new match
    packs: Ints  # by table and vira: what `fast.begin` needs
    equity: Floats  # by style, ladder, eleven, leading team and both scores: -1 to 1, for team 0
    state: Ints
    deck: Ints
    room: Ints


class Coach:
    """Has a learner play matches at these tables, and study them."""

    def __init__(self, tables: Sequence[Options]) -> None:
        self._club = _club(tables)

    def self_play(self, learner: Learner, matches: int, entropy: float, anchor: Network) -> None:
        _play(learner, self._club, matches, entropy, anchor, _PULL, anchor, _NO_RIVAL)

    def against(
        self,
        rival: Network,
        number: int,
        learner: Learner,
        matches: int,
        entropy: float,
        anchor: Network | None = None,
    ) -> None:
        """Only team 0 learns. The critic tells rivals apart by `number`, which counts from 0."""
        pull = _PULL if anchor else 0.0
        _play(learner, self._club, matches, entropy, anchor or rival, pull, rival, number)


class Anchor:
    """The actor's recent average."""

    def __init__(self) -> None:
        self._network: Network | None = None

    def following(self, actor: Network) -> Network:
        self._network = self._network or copy_of(actor)
        for average, layer in zip(self._network, actor, strict=True):
            follow(average.ravel(), layer.ravel(), np.float32(_ANCHOR_RATE))
        return self._network


def every_table(players: int) -> list[Options]:
    """Each as many times as it is to be drawn."""
    return [
        {"players": players}
        | dict.fromkeys(region, True)
        | {name: turn < _OPTIONS[name] for name, turn in zip(_OPTIONS, turns, strict=True)}
        for matches, region in _REGIONS
        for _, *turns in product(range(matches), *[range(4)] * len(_OPTIONS))
    ]


def course_of(
    play: Callable[[Learner, float], None],
    entropy: tuple[float, float],
    rate: float,
    rivals: int = 0,
) -> Course:
    return Course(
        FACT.size, _HIDDEN_RIVAL + 2 * rivals, TRAIT.size, play, entropy, rate, _CRITIC_TRAITS
    )


def course(players: int) -> Course:
    coach, anchor = Coach(every_table(players)), Anchor()

    def play(learner: Learner, entropy: float) -> None:
        coach.self_play(learner, MATCHES_A_BATCH, entropy, anchor.following(learner.actor))

    return course_of(play, _ENTROPY, 2e-3)


def course_against(rival: Network, options: Options) -> Course:
    """Team 0 learns, at this one table, against a Hard that does not."""
    coach = Coach([options])

    def play(learner: Learner, entropy: float) -> None:
        coach.against(rival, 0, learner, MATCHES_A_BATCH, entropy)

    return course_of(play, (0.02, 0.002), 1e-3)


def respond(network: Network, view: TrucoView, rng: Random) -> Action:
    if view.blind:
        return view.legal[0]
    chances = strategy(view, network)
    return max(chances, key=chances.__getitem__)


def _club(tables: Sequence[Options]) -> Club:
    starts = np.array([fast.new_match(GAMES["truco"].checked_options(table)) for table in tables])
    even = 2 * MATCH_CHANCES[:, :, None, : TARGET + 1, : TARGET + 1] - 1
    equity = np.tile(even, (len(_STYLES), 1, 1, 2, 1, 1))
    packs = np.array([packs_of(table) for table in tables])
    return Club(starts, packs, equity, starts[0].copy(), np.zeros(40, np.int64), search_room())


def packs_of(options: Options) -> list[tuple[int, int]]:
    variant = variant_of(options)
    viras = [None] if variant.fixed_manilhas else {rank_of(c): c for c in variant.deck}.values()
    return [fast.pack_of(variant, vira) for vira in viras] * (_VIRAS // len(viras))


@compiled
def _play(
    learner: Learner,
    club: Club,
    matches: int,
    entropy: float,
    anchor: Network,
    pull: float,
    rival: Network,
    number: int,
) -> None:
    """`rival` plays team 1, unless its `number` is _NO_RIVAL."""
    state, as_rival = club.state, number != _NO_RIVAL
    for _ in range(matches):
        table = below(len(club.starts))
        copy(club.starts[table], state)
        ladder, eleven, unit = state[fast.LADDER], state[fast.ELEVEN], fast.stake_at(state, 0)
        if not as_rival and below(6) == 0:
            for team in range(2):
                state[SCORE + team] = below(TARGET // unit) * unit
        style = 0 if as_rival else _STYLE_DRAW[below(len(_STYLE_DRAW))]
        equity, even = club.equity[style, ladder, eleven], MATCH_CHANCES[ladder, eleven]
        leader = below(state[PLAYERS])
        while state[SCORE] < TARGET and state[SCORE + 1] < TARGET:
            if fast.is_special(state, 0) and fast.is_special(state, 1):
                break  # the iron hand is a toss of a coin
            ours, theirs = state[SCORE], state[SCORE + 1]
            deal(state, club.deck, leader, club.packs[table, below(_VIRAS)])
            steps = _play_hand(learner, club, style, rival, number)
            fast.remember_calls(state)
            if state[WINNER] != TIE:
                score = state[SCORE + state[WINNER]] + fast.stake_at(state, state[fast.STEP])
                state[SCORE + state[WINNER]] = clamp(score, 0, TARGET)
            after = equity[1 - leader % 2, state[SCORE], state[SCORE + 1]]
            change = after - equity[leader % 2, ours, theirs]
            equity[leader % 2, ours, theirs] += _EQUITY_RATE * change
            # In units of what a Truco swings here, so that every score is learnt as well.
            truco = fast.stake_at(state, 1)
            swing = even[ours + truco, theirs] - even[ours, theirs + truco]
            study(learner, steps, change / (swing + 0.05), entropy, anchor, pull)
            leader = (leader + 1) % state[PLAYERS]


@inlined
def deal(state: Ints, deck: Ints, leader: int, pack: Ints) -> None:
    fast.begin(state, leader, pack[0], pack[1])
    size = 0
    for card in range(1, LEVELS):
        for _ in range(fast.count_of(pack[0], card)):
            deck[size] = card
            size += 1
    for place in range(3 * state[PLAYERS]):
        pick = place + below(size - place)
        deck[pick], deck[place] = deck[place], deck[pick]
        state[HANDS + place // 3] += 1 << 3 * deck[place]


@inlined
def _play_hand(learner: Learner, club: Club, style: int, rival: Network, number: int) -> int:
    """Returns how many steps there are to study: a move with no choice in it is none."""
    state, step, as_rival = club.state, 0, number != _NO_RIVAL
    opponent = len(_STYLES) + number - 1 if number > 0 else style
    while state[WINNER] == NOBODY:
        seat = fast.decider(state)
        answering = state[fast.ASKED] or state[fast.ELEVEN_OPEN]
        if answering and not as_rival and below(8) == 0:
            seat = (seat + 2) % state[PLAYERS]  # either partner may be asked
        sight, thought = learner.sights[step, ACTOR], learner.thoughts[step, ACTOR]
        frozen, biased = as_rival and seat % 2 == 1, style > 0 and seat % 2 == 1
        if frozen:
            consider(rival, state, seat, sight, thought, club.room)
        else:
            look(state, seat, sight)
            drop_plain_mistakes(state, seat, sight, club.room)
        if sight[ACTION_COUNT] == 1:
            fast.act(state, seat, sight[ACTIONS])
            continue
        if not frozen:
            think(learner.actor, sight, thought)
            if biased and not state[fast.ELEVEN_OPEN]:
                _bias(state, style, sight, thought)
            weigh(sight, thought)
        brief_critic(learner, step, _POSITION + state[fast.STEP] * 2 + state[fast.ASKED])
        _note_hidden(state, seat, opponent, learner.sights[step, CRITIC])
        move = learner.moves[step]
        move[CHOICE], move[SIDE] = draw(sight, thought), 1 - seat % 2 * 2
        move[LEARNS] = not (biased or frozen)
        fast.act(state, seat, sight[ACTIONS + move[CHOICE]])
        step += 1
    return step


@inlined
def _bias(state: Ints, style: int, sight: Ints, thought: Floats) -> None:
    for place in range(sight[ACTION_COUNT]):
        call = sight[ACTIONS + place] - RAISE
        if call >= 0:
            thought[SCORES + place] += _STYLES[style, 2 + call if state[fast.ASKED] else 1]


@inlined
def _note_hidden(state: Ints, seat: int, opponent: int, sight: Ints) -> None:
    note(sight, _HIDDEN_STYLE + opponent * 2 + seat % 2)
    players = state[PLAYERS]
    ours = theirs = 0
    for step in range(players):
        hand, held = state[HANDS + (seat + step) % players], 0
        ours, theirs = (ours, theirs + hand) if step % 2 else (ours + hand, theirs)
        while step and hand:
            card = strongest(hand)
            note(sight, _HIDDEN_CARD + ((step - 1) * 3 + held) * LEVELS + card)
            note(sight, _HIDDEN_EFFECT + ((step - 1) * 3 + held) * 4 + effect(state, card))
            hand -= 1 << 3 * card
            held += 1
    # How our best two cards fare against their best two.
    our_best, their_best = strongest(ours), strongest(theirs)
    our_next = strongest(ours - (1 << 3 * our_best)) if ours else 0
    their_next = strongest(theirs - (1 << 3 * their_best)) if theirs else 0
    edges = (our_best - their_best, our_best - their_next, our_next - their_best)
    for number, edge in enumerate((*edges, our_next - their_next)):
        note(sight, _HIDDEN_EDGE + number * 3 + 1 + clamp(edge, -1, 1))
