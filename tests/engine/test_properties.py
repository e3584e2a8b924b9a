"""What holds in every state of seeded whole matches, for every game and option."""

from dataclasses import replace
from random import Random

import pytest

from engine.briscola.rules import Briscola
from engine.cards import without
from engine.events import Dealt, Drew, HandOver, Played, Swapped, TrickTaken
from engine.game import Deal
from engine.games import GAMES
from engine.match import Match
from engine.record import replay, to_record
from engine.truco.cards import sign_of
from tests.engine.helpers import every_setup, states

SETUPS = pytest.mark.parametrize(("game", "options"), list(every_setup()), ids=str)


def seeds(options):
    return [f"{seed}{options}" for seed in range(2)]


@SETUPS
def test_no_card_is_lost_or_doubled_and_points_add_up(game, options):
    for seed in seeds(options):
        deck = GAMES[game].deck(options)
        for step, match in enumerate(states(game, options, seed)):
            assert step < 2000
            hand, deal = match.hand, match.history[-1].deal
            now = [card for cards in hand.cards for card in cards] + [*match.view(None).played]
            now += [*getattr(hand, "stock", ()), *getattr(hand, "covered", ())]
            assert sorted(now) == sorted(sum(deal.dealt, ()) if game == "truco" else deck)
        assert match.score == tuple(map(sum, zip(*(o.gains for o in match.outcomes), strict=True)))
        for outcome in match.outcomes:
            stakes = (0, 2, 4, 6, 10, 12) if options.get("mineiro") else (0, 1, 3, 6, 9, 12)
            allowed = stakes if game == "truco" else (0 if outcome.void else 120,)
            assert sum(outcome.points) in allowed
        again = replay(to_record(match))
        assert (again.history, again.score) == (match.history, match.score)
        assert again.winners == match.winners is not None


def with_unseen_cards_swapped(match, seat, rng):
    """The same hand replayed from a deal that differs only where `seat` cannot see."""
    view = match.view(seat)
    deal, actions = match.history[-1]
    seen = [*view.hand, *view.played, deal.turned]
    seen += [*getattr(view, "shown", ()), *getattr(view, "covered", ())]
    seen += [swap.gave for swap in getattr(view, "swaps", ())]
    seen += [card for cards in getattr(view, "partner_cards", {}).values() for card in cards]
    unseen = without(match.game.deck(match.options), seen)
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    before = len(match.history) - 1
    gains = match.hand.outcome.gains if match.hand.outcome else [0] * len(match.score)
    score = tuple(now - gain for now, gain in zip(match.score, gains, strict=True))
    other = Match(
        match.game, match.options, score, score, match.history[:-1], match.outcomes[:before]
    )
    other = other.deal(
        Deal(deal.leader, tuple(map(swapped, deal.dealt)), deal.turned, swapped(deal.stock))
    )
    for actor, action in actions:
        if action.startswith("down:"):
            action = "down:" + swapped([action[5:]])[0]
        other = other.apply_recorded(actor, action)
    return other


@SETUPS
def test_no_view_and_no_event_changes_when_unseen_cards_are_swapped(game, options):
    rng = Random(7)
    for seed in seeds(options):
        for match in states(game, options, seed):
            if rng.random() > 0.15:
                continue
            seat = rng.choice([None, *range(match.players)])
            swapped = with_unseen_cards_swapped(match, seat, rng)
            assert swapped.events(seat) == match.events(seat)
            view, other = match.view(seat), swapped.view(seat)
            if game == "briscola":  # the rules tell of these
                assert other.partner_signs.keys() == view.partner_signs.keys()
                other = replace(other, partner_signs=view.partner_signs)
            if game == "truco" and view.sign:
                partners = match.hand.cards[(seat + 2) % 4]
                assert view.sign == sign_of(partners, view.manilhas)
                other = replace(other, sign=view.sign)
            assert other == view


@SETUPS
def test_a_seats_events_only_grow_and_tell_its_cards_and_the_tricks(game, options):
    before = ()
    for match in states(game, options, seeds(options)[0]):
        events, view = match.events(0), match.view(0)
        if match.history[-1].actions:
            assert events[: len(before)] == before != events
            assert before + match.events(0, after=len(before)) == events
        before, held, played, takers = events, set(), [], []
        for event in events:
            match event:
                case Dealt():
                    held = set(event.cards)
                case Drew(0, card):
                    held.add(card)
                case Swapped(0, gave, took):
                    held ^= {gave, took}
                case Played(_, card, face_down):
                    held.discard(card)
                    played += [] if face_down else [card]
                case TrickTaken(seat):
                    takers.append(seat)
        assert (held, tuple(played)) == (set(view.hand), view.played)
        assert takers == [trick.taker for trick in view.tricks]
        assert isinstance(events[-1], HandOver) == (not view.deciders)


def test_a_game_with_a_stock_and_no_turned_card_is_dealt_the_whole_deck():
    class NoTrumps(Briscola):
        def turns_a_card(self, options):
            return False

    deal = NoTrumps().shuffle({"players": 2}, 0, Random(1))
    assert len({*deal.dealt[0], *deal.dealt[1], *deal.stock}) == 40
