"""Truco's Hard player: a mixed strategy learnt by self-play, aware of the score."""

from math import inf, log
from random import Random

from engine.compiled import Floats, Ints, compiled
from engine.game import Action
from engine.network import (
    ACTION_COUNT,
    ACTIONS,
    CHANCES,
    SCORES,
    Network,
    shipped,
    think,
    weigh,
    workspace,
)
from engine.truco import fast
from engine.truco.cards import SIGNS
from engine.truco.habits import known_hands
from engine.truco.rules import DOWN
from engine.truco.sense import drop_plain_mistakes, search_room
from engine.truco.sight import look
from engine.truco.view import TrucoOutcome, TrucoView

CODES = {
    "raise": fast.RAISE,
    "accept": fast.ACCEPT,
    "play": fast.ACCEPT,
    "run": fast.RUN,
    "fold": fast.RUN,
}
# Learning keeps every action alive to explore it; one this rare beside the favourite is a slip.
_SLIP = 0.03


def choose(view: TrucoView, rng: Random) -> Action:
    if view.blind:
        return view.legal[0]
    chances = strategy(view)
    return rng.choices(list(chances), list(chances.values()))[0]


def strategy(view: TrucoView, network: Network | None = None) -> dict[Action, float]:
    """The actions that it mixes here, with their chances."""
    assert view.seat is not None
    sight, thought = workspace()
    network = network or shipped(f"truco{view.players}")
    consider(network, state_of(view), view.seat, sight, thought, search_room())
    level = fast.levels(view.variant, view.manilhas)
    named = {code_of(action, level): action for action in view.legal}
    return {
        named[sight[ACTIONS + place]]: float(thought[CHANCES + place])
        for place in range(sight[ACTION_COUNT])
        if thought[CHANCES + place]
    }


@compiled
def consider(
    network: Network, state: Ints, seat: int, sight: Ints, thought: Floats, room: Ints
) -> None:
    """Leaves Hard's actions in `sight`, and their chances in `thought`."""
    look(state, seat, sight)
    drop_plain_mistakes(state, seat, sight, room)
    thought[CHANCES] = 1
    if sight[ACTION_COUNT] > 1:
        favourite = think(network, sight, thought)
        for place in range(sight[ACTION_COUNT]):
            if thought[SCORES + place] < thought[SCORES + favourite] + log(_SLIP):
                thought[SCORES + place] = -inf
        weigh(sight, thought)


def code_of(action: Action, level: fast.Levels) -> int:
    if action in CODES:
        return CODES[action]
    return level[action.removeprefix(DOWN)] + fast.COVER * action.startswith(DOWN)


def history_of(view: TrucoView) -> list[tuple[int, int]]:
    """Each seat and action of this hand, in order. A card played face down is plain COVER."""
    level = fast.levels(view.variant, view.manilhas)
    plays = [play for trick in view.tricks for play in trick.plays] + list(view.trick)
    steps = [((call.cards_played, 0), call.seat, CODES[call.action]) for call in view.calls]
    for number, (seat, card) in enumerate(plays):
        steps.append(((number, 1), seat, level[card] or fast.COVER))
    return [(seat, code) for _, seat, code in sorted(steps, key=lambda step: step[0])]


def state_of(view: TrucoView) -> Ints:
    """The match so far, replayed; only the cards that this seat knows of are filled in."""
    assert view.seat is not None
    state, level = fast.new_match(view.options), fast.levels(view.variant, view.manilhas)
    for outcome in view.outcomes:
        assert isinstance(outcome, TrucoOutcome)
        for call in outcome.calls:
            fast.say(state, call.seat, CODES[call.action])
        fast.remember_calls(state)
    state[fast.SCORE : fast.SCORE + 2] = view.score
    fast.begin(state, view.leader, *fast.pack_of(view.variant, view.vira))

    for seat, code in history_of(view):
        fast.act(state, seat, code)

    state[fast.HANDS : fast.TABLE] = 0
    state[fast.COVERED + view.seat] = fast.set_of(view.covered, level)
    if view.sign in SIGNS:
        signed = next(card for card in view.variant.deck if view.strength[card] == SIGNS[view.sign])
        state[fast.HANDS + (view.seat + 2) % 4] = fast.set_of([signed], level)
    for seat, cards in known_hands(view).items():
        state[fast.HANDS + seat] = fast.set_of(cards, level)
    return state
