"""Truco's compiled rules, played beside the engine's."""

import pytest

from engine.network import ACTION_COUNT, ACTIONS, AWAKE_COUNT, FACT_COUNT, FACTS, workspace
from engine.truco import fast
from engine.truco.hard import code_of, state_of
from engine.truco.sense import drop_plain_mistakes, search_room
from engine.truco.sight import FACT, look
from tests.engine.helpers import every_setup, states

SETUPS = pytest.mark.parametrize(
    "options", [options for game, options in every_setup() if game == "truco"], ids=str
)


def levels(hand):
    return fast.levels(hand.variant, hand.manilhas)


def hands_of(hand):
    return [fast.set_of(cards, levels(hand)) for cards in hand.cards]


def positions(options, matches):
    """Each position, with a compiled state that has followed it action by action."""
    for seed in range(matches):
        state = fast.new_match(options)
        for match in states("truco", options, f"{seed}{options}"):
            hand, (deal, actions) = match.hand, match.history[-1]
            if hand.blind:
                break
            if actions:
                seat, action = actions[-1]
                fast.act(state, seat, code_of(action, levels(hand)))
            else:
                state[fast.SCORE :][:2] = match.score
                fast.begin(state, deal.leader, *fast.pack_of(hand.variant, hand.vira))
                state[fast.HANDS :][: match.players] = hands_of(hand)
            yield match, state
            if hand.outcome:
                fast.remember_calls(state)


def seen(state, seat):
    sight, _ = workspace()
    look(state, seat, sight)
    drop_plain_mistakes(state, seat, sight, search_room())
    return sight[:AWAKE_COUNT]


@SETUPS
@pytest.mark.slow
def test_compiled_truco_is_the_engines(options):
    for match, state in positions(options, 2):
        hand = match.hand
        assert fast.stake_at(state, state[fast.STEP]) == hand.stake
        assert list(state[fast.HANDS :][: match.players]) == hands_of(hand)
        if hand.outcome:
            team = hand.outcome.team
            assert state[fast.WINNER] == (fast.TIE if team is None else team)
            continue
        assert state[fast.WINNER] == fast.NOBODY
        assert fast.decider(state) == match.deciders[0]
        for seat in match.deciders:
            assert fast.may_raise(state, seat) == ("raise" in match.legal(seat))


@SETUPS
@pytest.mark.slow
def test_truco_looks_the_same_from_a_view_as_it_did_in_training(options):
    """Training holds every hand and a view holds one, so the network saw no hidden card."""
    for match, state in positions(options, 1):
        for seat in match.deciders:
            view = match.view(seat)
            if view.shown and match.hand.covered:
                continue  # which of its cards the partner covered is a guess
            sight = seen(state_of(view), seat)
            assert list(sight) == list(seen(state, seat))
            legal = {code_of(action, levels(view)) for action in view.legal}
            assert legal >= set(sight[ACTIONS:][: sight[ACTION_COUNT]]) != set()
            facts = sight[FACTS:][: sight[FACT_COUNT]]
            assert facts.min() >= 0 and facts.max() < FACT.size
