"""Truco's Hard player: a mixed strategy learnt by self-play, aware of the score."""

from random import Random

from engine.cards import Card
from engine.compiled import Ints
from engine.game import Action
from engine.network import ACTION_COUNT, ACTIONS, CHANCES, shipped, think, weigh, workspace
from engine.truco import fast
from engine.truco.habits import known_hands
from engine.truco.rules import DOWN
from engine.truco.sight import look
from engine.truco.view import TARGET, TrucoOutcome, TrucoView

CODES = {
    "raise": fast.RAISE,
    "accept": fast.ACCEPT,
    "play": fast.ACCEPT,
    "run": fast.RUN,
    "fold": fast.RUN,
}
# Learning keeps every action alive to explore it; one this rare beside the favourite is a slip.
_SLIP = 0.1


def choose(view: TrucoView, rng: Random) -> Action:
    if view.blind:
        return view.legal[0]
    chances = strategy(view)
    return rng.choices(list(chances), list(chances.values()))[0]


def strategy(view: TrucoView) -> dict[Action, float]:
    """The actions that it mixes here, with their weights."""
    assert view.seat is not None
    sight, thought = workspace()
    look(state_of(view), view.seat, sight)
    think(shipped(f"truco{view.players}"), sight, thought)
    weigh(sight, thought)
    named = {code_of(action, view.vira): action for action in view.legal}
    chances = {
        named[sight[ACTIONS + place]]: float(thought[CHANCES + place])
        for place in range(sight[ACTION_COUNT])
    }
    if view.score[1 - view.seat % 2] + view.stake >= TARGET and "run" in chances:
        chances["accept"] += chances.pop("run")  # running would lose the match
    least = _SLIP * max(chances.values())
    return {action: chance for action, chance in chances.items() if chance >= least}


def code_of(action: Action, vira: Card) -> int:
    if action in CODES:
        return CODES[action]
    return fast.level(action.removeprefix(DOWN), vira) + fast.COVER * action.startswith(DOWN)


def state_of(view: TrucoView) -> Ints:
    """The match so far, replayed; only the hands that this seat knows are filled in."""
    assert view.seat is not None
    options = view.options
    state = fast.new_match(view.players, bool(options["eleven"]), bool(options["face_down"]))
    for outcome in view.outcomes:
        assert isinstance(outcome, TrucoOutcome)
        for call in outcome.calls:
            fast.say(state, call.seat, CODES[call.action])
        fast.remember_calls(state)
    state[fast.SCORE : fast.SCORE + 2] = view.score
    fast.begin(state, view.leader, fast.level(view.vira, view.vira))

    plays = [play for trick in view.tricks for play in trick.plays] + list(view.trick)
    steps = [((call.cards_played, 0), call.seat, CODES[call.action]) for call in view.calls]
    for number, (seat, card) in enumerate(plays):
        steps.append(((number, 1), seat, fast.level(card, view.vira) if card else fast.COVER))
    for _, seat, code in sorted(steps, key=lambda step: step[0]):
        fast.act(state, seat, code)

    state[fast.HANDS : fast.HANDS + 4] = 0
    for seat, cards in known_hands(view).items():
        state[fast.HANDS + seat] = sum(1 << 3 * fast.level(card, view.vira) for card in cards)
    return state
