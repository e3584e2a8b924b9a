from itertools import cycle, product
from random import Random

from engine.cards import without
from engine.game import Deal
from engine.games import GAMES
from engine.match import Match

# These change nothing in the play of a hand, so they take turns beside the other options.
TAKE_TURNS = {"briscola": ("best_of", "running_points")}


def every_setup():
    """Each game with each combination of its options."""
    for game in GAMES.values():
        aside = [o for o in game.options if o.name in TAKE_TURNS.get(game.name, ())]
        varied = [option for option in game.options if option not in aside]
        names = [option.name for option in varied + aside]
        turns = cycle(product(*(option.choices for option in aside)))
        for values in product(*(option.choices for option in varied)):
            yield game.name, dict(zip(names, values + next(turns), strict=True))


def states(game, options, seed, choose=None):
    """Every state of one match, played at random unless `choose(view, rng)` is given."""
    rng = Random(seed)
    match = Match.start(GAMES[game], options)
    while not match.over:
        if match.needs_deal:
            match = match.deal(match.shuffle(rng))
        else:
            seat = rng.choice(match.deciders)
            action = choose(match.view(seat), rng) if choose else _lively(match.legal(seat), rng)
            match = match.apply(seat, action)
        yield match


def _lively(legal, rng):
    # Uniform choice would hardly ever pass in an auction, or reach eleven in Truco.
    if "pass" in legal and rng.random() < 0.6:
        return "pass"
    if "raise" in legal and rng.random() < 0.7:
        legal = [action for action in legal if action != "raise"]
    return rng.choice(legal)


def dealt(game, hands, turned=None, *, leader=0, score=None, stock="", **options):
    """A match with these cards: `dealt("truco", ["3c 6s Kh", ...], "Kc")`."""
    cards = tuple(tuple(hand.split()) for hand in hands)
    rest = ()
    if GAMES[game].has_stock:
        top = tuple(stock.split())
        rest = top + without(
            GAMES[game].deck({"players": len(hands)}),
            [*(c for hand in cards for c in hand), turned, *top],
        )
    match = Match.start(GAMES[game], {"players": len(hands), **options}, score)
    return match.deal(Deal(leader, cards, turned, rest))


def after(match, moves):
    """Plays "Kh raise 3:accept": each by the usual seat unless one is named."""
    for move in moves.split():
        named = move[0].isdigit() and move[1] == ":"
        seat, action = (int(move[0]), move[2:]) if named else (match.deciders[0], move)
        match = match.apply(seat, action)
    return match
