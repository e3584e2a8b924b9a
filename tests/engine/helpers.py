from itertools import product
from random import Random

from engine.cards import DECK, without
from engine.game import Deal
from engine.games import GAMES
from engine.match import Match


def every_setup():
    """Each game with each combination of its options."""
    for game in GAMES.values():
        names = [option.name for option in game.options]
        for values in product(*(option.choices for option in game.options)):
            yield game.name, dict(zip(names, values, strict=True))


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
        rest = top + without(DECK, [*(c for hand in cards for c in hand), turned, *top])
    match = Match.start(GAMES[game], {"players": len(hands), **options}, score)
    return match.deal(Deal(leader, cards, turned, rest))


def after(match, moves):
    """Plays "Kh raise 3:accept": each by the usual seat unless one is named."""
    for move in moves.split():
        named = move[0].isdigit() and move[1] == ":"
        seat, action = (int(move[0]), move[2:]) if named else (match.deciders[0], move)
        match = match.apply(seat, action)
    return match
