"""The compiled rules, played beside the engine's."""

import numpy as np
import pytest

from engine import compiled
from engine.briscola import hard as briscola_hard
from engine.briscola.view import SWAP, signed_trumps, signs_of
from engine.chiamata import belief
from engine.chiamata import hard as chiamata_hard
from engine.network import AWAKE_COUNT, FACT_COUNT, FACTS, workspace
from engine.trick_play import fast
from engine.trick_play import sight as briscola_sight
from engine.trick_play.simulation import deal_into
from tests.engine.helpers import states

TRICK_GAMES = pytest.mark.parametrize(
    ("game", "options"),
    [
        *(("briscola", {"players": players}) for players in (2, 3, 4, 6)),
        *(("briscola", {"players": n, "swap": True, "show_last": True}) for n in (2, 3, 4, 6)),
        *(("briscola", {"players": players, "signals": False}) for players in (4, 6)),
        ("chiamata", {}),
    ],
    ids=str,
)


def card_play(game, options, seeds):
    """Each position once trumps are known, with the view of the seat whose turn it is."""
    for seed in range(seeds):
        for match in states(game, options, seed):
            view = match.view(match.hand.turn)
            if view.trump:
                yield match, view


def public_state(view):
    return (briscola_hard if view.game == "briscola" else chiamata_hard).states_of(view)[-1]


def true_hands(match, trump):
    return np.array([fast.mask_of(cards, trump) for cards in match.hand.cards])


def true_state(match, view):
    state = fast.blank()
    deal_into(public_state(view), true_hands(match, view.trump), state)
    stock = [fast.number(card, view.trump) for card in getattr(match.hand, "stock", ())]
    state[fast.STOCK : fast.STOCK + len(stock)] = stock[::-1]
    return state


def imagined(view, count):
    if view.game == "briscola":
        return briscola_hard.imagine(view, count)
    return belief.imagine(view, view.trump, count)


def seen(look, *position):
    sight, _ = workspace()
    look(*position, sight)
    return sight[:AWAKE_COUNT]


@TRICK_GAMES
def test_compiled_tricks_draws_and_results_are_the_engines(game, options):
    finished, state = 0, None
    for match, view in card_play(game, options, 4 if game == "chiamata" else 15):
        hand, players = match.hand, match.players
        if view.played and match.history[-1].actions[-1][1] == SWAP:
            assert fast.swap(state)
            assert state[fast.TURNED] == fast.number(view.turned, view.trump)
        elif view.played:
            fast.play(state, fast.number(view.played[-1], view.trump))
        else:
            state = true_state(match, view)
        assert state[fast.TURN] == hand.turn
        assert fast.swap(state.copy()) == (SWAP in view.legal)
        assert list(state[fast.HANDS :][:players]) == list(true_hands(match, view.trump))
        taken = state[fast.TAKEN :][:players]
        sides = np.array(match.sides)
        assert tuple(taken[sides == side].sum() for side in sorted(set(sides))) == hand.points
        if getattr(hand, "turned_drawn_by", None) is not None:
            assert state[fast.TURNED_HOLDER] == hand.turned_drawn_by
        if outcome := hand.outcome:
            for seat, side in enumerate(sides):
                assert (fast.lead_for(state, seat) > 0) == (outcome.gains[side] > 0)
            finished += 1
    assert finished >= 15


def test_compiled_signs_are_the_engines():
    for match, view in card_play("briscola", {"players": 4}, 10):
        for cards in match.hand.cards:
            expected = sum(fast.SIGN_BITS[sign] for sign in signs_of(cards, view.trump))
            assert fast.signs(fast.mask_of(cards, view.trump)) == expected


@TRICK_GAMES
def test_imagined_deals_fit_all_that_the_seat_knows(game, options):
    compiled.seed_thread(1)
    for match, view in card_play(game, options, 2):
        if not match.deciders:
            continue
        for hands in imagined(view, 5).tolist():
            assert tuple(hand.bit_count() for hand in hands) == view.held
            assert hands[view.seat] == fast.mask_of(view.hand, view.trump)
            every = [*hands, fast.mask_of(view.played, view.trump)]
            if getattr(view, "stock", 0):
                every.append(fast.mask_of([view.turned], view.trump))
            assert sum(every) == np.bitwise_or.reduce(every)
            if game == "briscola" and not view.stock and view.turned not in view.played:
                assert hands[view.turned_drawn_by] >> fast.number(view.turned, view.trump) & 1
            assert not sum(every) & ~fast.mask_of(match.game.deck(match.options), view.trump)
            for seat, signs in getattr(view, "partner_signs", {}).items():
                assert fast.signs(hands[seat]) == sum(fast.SIGN_BITS[sign] for sign in signs)
            for seat, cards in getattr(view, "partner_cards", {}).items():
                assert hands[seat] == fast.mask_of(cards, view.trump)
            for seat, _, took, _ in getattr(view, "swaps", ()):
                assert took in view.played or hands[seat] & fast.mask_of([took], view.trump)


@TRICK_GAMES
def test_the_network_sees_no_hidden_card_in_a_playout(game, options):
    """Playouts hold every hand, so this is what keeps the imagined players honest."""
    compiled.seed_thread(1)
    other = fast.blank()
    for match, view in card_play(game, options, 3):
        if match.deciders:
            truth = seen(briscola_sight.look, true_state(match, view))
            deal_into(public_state(view), imagined(view, 1)[0], other)
            assert list(seen(briscola_sight.look, other)) == list(truth)
            facts = truth[FACTS:][: truth[FACT_COUNT]]
            assert facts.min() >= 0 and facts.max() < briscola_sight.FACT.size


def test_code_still_compiles_where_no_cache_can_be_written():
    homeless = {}
    exec("def double(x): return 2 * x", homeless)  # no file, so no place for a cache
    assert compiled.compiled(homeless["double"])(21) == 42


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_imagined_hands_cover_every_unseen_card(players):
    compiled.seed_thread(1)
    match, view = next(card_play("briscola", {"players": players}, 1))
    rivals = np.bitwise_or.reduce(imagined(view, 400)[:, (view.seat + 1) % players])
    signed = signed_trumps(sum(view.partner_signs.values(), ()), view.trump)
    unseen = set(match.game.deck(match.options)) - {*view.hand, view.turned, *signed}
    assert rivals == fast.mask_of(unseen, view.trump)
