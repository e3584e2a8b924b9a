"""Each game's review, on real matches and on positions whose answer is known."""

from dataclasses import replace
from random import Random

import pytest

from engine.cards import DECK, without
from engine.games import GAMES
from engine.match import Match
from engine.players import computer
from engine.review.analyst import analyst_of
from engine.review.course import course_of
from engine.review.decisions import decisions_of, judge, verdict_of
from engine.review.report import report
from engine.steps import steps_of
from tests.engine.helpers import after, dealt, states
from tests.engine.review.endgames import endgame_choices
from tests.games import TABLES, every_game


def verdict(match, played):
    return judge(match.view(match.deciders[0]), played, Random(0))


def test_every_thrown_endgame_is_found_with_its_exact_cost():
    choices = list(endgame_choices(50))
    assert all(agrees for _, agrees in choices)
    assert sum(loss > 0 for loss, _ in choices) >= 5


def with_hidden_cards_swapped(match, seat):
    """The same match with two cards exchanged that `seat` has had no news of, if there are such."""
    (deal, actions), view = match.history[-1], match.view(seat)
    hidden = without(sum(deal.dealt, ()), [*deal.dealt[seat], *view.played])
    others = without(match.game.deck(match.options), [*deal.dealt[seat], deal.turned, *view.played])
    for one, other in ((a, b) for a in hidden for b in others if a[0] != b[0]):
        trade = {one: other, other: one}
        swapped = replace(
            deal,
            dealt=tuple(tuple(trade.get(card, card) for card in cards) for cards in deal.dealt),
            stock=tuple(trade.get(card, card) for card in deal.stock),
        )
        twin = replace(match, history=(*match.history[:-1], (swapped, actions)))
        *_, last = steps_of(twin)
        if last.after.view(seat) == view and last.after.hand.cards != match.hand.cards:
            return last.after
    raise AssertionError("every swap shows")


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_verdicts_do_not_change_with_cards_that_the_seat_could_not_see(game, players):
    played = states(game, {"players": players}, 3, computer(game, "easy"))
    match = next(match for match in played if match.deciders and match.hand.tricks)
    seat = match.hand.tricks[0].plays[-1].seat
    judged = list(decisions_of(match, seat))
    assert judged
    assert list(decisions_of(with_hidden_cards_swapped(match, seat), seat)) == judged


def each_option_once():
    """Every table, with its other options all on, and then each of them alone."""
    for game, players in TABLES:
        changed = {o.name: o.choices[-1] for o in GAMES[game].options if o.name != "players"}
        yield game, {"players": players, **changed}
        if players == max(GAMES[game].sizes):
            yield from ((game, {"players": players, name: changed[name]}) for name in changed)


@pytest.mark.parametrize(("game", "options"), list(each_option_once()), ids=str)
def test_every_option_is_reviewed(game, options):
    *_, match = states(game, options, 5)
    analyst, rng = analyst_of(game), Random(0)
    steps = [step for step in steps_of(match) if step.action in step.before.legal(step.seat)]
    odd = [step for step in steps if step.action not in DECK]
    for step in rng.sample(steps, 4) + rng.sample(odd, min(4, len(odd))):
        trial = analyst.trial(step.before.view(step.seat), step.action)
        chances = dict(zip(trial.actions, trial.run(rng), strict=True))
        assert step.action in chances
        assert chances.keys() <= set(step.before.legal(step.seat))
        assert all(0 <= chance <= 1 for chance in chances.values())
        assert sum(analyst.in_hand(step.before, rng)) == pytest.approx(1)


@every_game
def test_the_course_runs_from_even_to_the_result_and_one_sides_luck_is_anothers_loss(game):
    *_, match = states(game, {}, 1, computer(game, "easy"))
    course, sides = course_of(match), len(match.score)
    assert course.points[0].chances == pytest.approx([1 / sides] * sides)
    ahead = [side for side, chance in enumerate(course.points[-1].chances) if chance]
    assert ahead == sorted({match.sides[seat] for seat in match.winners})
    assert sum(course.luck) == pytest.approx(0, abs=1e-6)
    assert any(course.luck)


@every_game
def test_a_match_with_no_deal_has_nothing_to_judge(game):
    seat = report(Match.start(GAMES[game]))["seats"][0]
    assert seat == {"seat": 0, "decisions": 0, "loss": 0, "luck": 0, "mistakes": []}


def test_the_best_cards_are_good_luck():
    assert course_of(dealt("briscola", ["Ad 3d Kd", "2c 4h 5s"], "2d")).luck[0] > 0.2
    assert course_of(dealt("truco", ["4d 5h 6s", "Ac Ah As"], "Kc", score=(9, 9))).luck[1] > 0.05


def test_running_with_a_sure_win_throws_the_match_away():
    match = dealt("truco", ["Ac Ah 4d", "3d 3h 5s"], "Kc", score=(9, 9), leader=1)
    judged = verdict(after(match, "raise"), "run")
    assert judged.chances["accept"] == 1
    assert judged.better in ("accept", "raise")
    assert judged.loss == pytest.approx(1 - judged.chances["run"])
    assert 0.3 < judged.chances["run"] < 0.5


def test_cards_that_cannot_change_the_hand_are_priced_alike():
    match = dealt("truco", ["Ac Ah As", "3d 3h 5s"], "Kc", score=(11, 11))
    assert [verdict(match, card).loss for card in ("Ac", "Ah", "As", "raise")] == [0] * 4


def test_the_iron_hand_is_all_luck():
    match = dealt("truco", ["Ac Ah As", "3d 3h 5s"], "Kc", score=(11, 11), eleven=True)
    first, second = report(after(match, "pick:0 pick:0 pick:0 pick:0"))["seats"]
    assert (first["decisions"], first["loss"], first["luck"], second["luck"]) == (2, 0, 0.5, -0.5)


def test_letting_an_ace_go_by_is_a_mistake():
    match = after(dealt("briscola", ["Ac 4s 5s", "2d 3h 4h"], "7d"), "Ac")
    assert verdict(match, "3h").better == "2d"
    assert verdict(match, "2d").better is None


def test_a_swap_is_priced_as_the_card_that_it_brings():
    match = dealt("briscola", ["Ac 7d 5s", "2c 4h 5h"], "Ad", swap=True, stock="6s 6h")
    trial = analyst_of("briscola").trial(after(match, "Ac 2c").view(0), "swap")
    assert "swap" in verdict_of(trial, "7d", Random(0)).sound


def test_a_hopeless_bid_is_a_mistake_and_so_is_the_wrong_trump():
    mine = "Ad Kd Qd Jd 7d 4c 5h 6s"
    rest = without(DECK, mine.split())
    hands = [mine, *(" ".join(rest[seat::4]) for seat in range(4))]
    match = dealt("chiamata", hands)
    assert verdict(after(match, "call:3 pass pass pass pass"), "trump:c").better == "trump:d"
    assert verdict(after(match, "call:3 call:2 pass pass pass"), "call:2:120").better
