"""Counts a player's plain mistakes at Briscola or chiamata, in the arena against Normal:

    python -m tests.benchmarks.briscola_mistakes briscola hard 2400 players=4 swap=1

It judges from the mover's view, by trying cards, and shares no code with Hard's own checks.
"""

import sys
from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

from engine.arena import Contest, measure
from engine.briscola.cards import POINTS, STRENGTH, beats, best_play
from engine.game import Play
from engine.games import GAMES
from engine.players import computer

SEED = 7001
DEALS_TRIED = 3000
EXCUSED = "wasteful, but better in some deal of the last tricks (no mistake)"


class Position:
    def __init__(self, view):
        self.view, self.me, self.seats = view, view.seat, range(view.players)
        self.chiamata = view.game == "chiamata"
        self.known = [self._known(seat) for seat in self.seats]
        seen = {*view.played, getattr(view, "turned", None), *sum(self.known, ())}
        self.unseen = [card for card in GAMES[view.game].deck(view.options) if card not in seen]
        self.taken = [0] * view.players
        for plays, taker in view.tricks:
            self.taken[taker] += worth(plays)
        self.takers = cache(self._takers)

    def _known(self, seat):
        if self.chiamata:
            return self.view.hand if seat == self.me else ()
        return self.view.known_cards(seat)

    def pairings(self, hands=None):
        """Each way in which the seats may be divided into sides."""
        view = self.view
        if not self.chiamata:
            return [view.sides]
        holders = [seat for seat in self.seats if view.called in (hands or self.known)[seat]]
        others = [seat for seat in self.seats if seat != self.me]
        partners = holders or (others if view.partner is None else [view.partner])
        return [[int(s in (view.contract.seat, p)) for s in self.seats] for p in partners]

    def result(self, taken, sides):
        """1, 0 or -1 for the mover, with these points at the end."""
        points = Counter()
        for seat in self.seats:
            points[sides[seat]] += taken[seat]
        if self.chiamata:
            return 1 if (points[1] >= self.view.contract.target) == sides[self.me] else -1
        lead = points.pop(sides[self.me]) - max(points.values())
        return (lead > 0) - (lead < 0)

    def _takers(self, card):
        holder, best = best_play((*self.view.trick, Play(self.me, card)), self.view.trump)
        found = {holder}
        for step in range(1, self.view.players - len(self.view.trick)):
            seat = (self.me + step) % self.view.players
            hidden = self.unseen if len(self.known[seat]) < self.view.held[seat] else []
            if any(beats(later, best, self.view.trump) for later in (*self.known[seat], *hidden)):
                found.add(seat)
        return found

    def results(self, card=None):
        """The results if all the points still unplayed went to any one seat: the extremes."""
        found, pairings = set(), self.pairings()
        for taker in self.takers(card) if card else [self.me]:
            taken = list(self.taken)
            taken[taker] += worth(self.view.trick) + POINTS[card] if card else 0
            for lucky in self.seats:
                final = [had + (120 - sum(taken)) * (s == lucky) for s, had in enumerate(taken)]
                found |= {self.result(final, sides) for sides in pairings}
                if found >= {1, -1}:
                    return found
        return found

    def is_lost(self, card):
        """The trick surely goes to the other side; among three, to the rival who leads."""
        takers = self.takers(card)
        if self.view.players == 3:
            top = max(self.taken[seat] for seat in self.seats if seat != self.me)
            return all(seat != self.me and self.taken[seat] == top for seat in takers)
        return all(sides[seat] != sides[self.me] for sides in self.pairings() for seat in takers)

    def waste(self, card, other):
        view, suit = self.view, card[1]
        if POINTS[card] > POINTS[other] and self.is_lost(card) and self.is_lost(other):
            if POINTS[card] >= 10 and not POINTS[other] and other[1] != view.trump:
                return "gives a carico to a lost trick while holding a liscio"
            if other[1] == suit:
                return "gives more points to a lost trick than another card of the suit"
        last = len(view.trick) == view.players - 1
        swappable = view.options.get("swap") and view.stock and other[0] == "2"
        low_trumps = suit == other[1] == view.trump and STRENGTH[other] < STRENGTH[card] < 5
        if last and low_trumps and not swappable and self.takers(card) == self.takers(other):
            return "spends a higher trump where a lower does the same"
        return None

    def can_do_better(self, card, other):
        """Whether in some deal of the last two tricks `card` can end better than `other` can."""
        rng = Random(0)
        for _ in range(DEALS_TRIED):
            rest = iter(rng.sample(self.unseen, len(self.unseen)))
            hands = [
                (*known, *(next(rest) for _ in range(held - len(known))))
                for known, held in zip(self.known, self.view.held, strict=True)
            ]
            (sides,) = self.pairings(hands)
            first, second = (
                [self.result(taken, sides) for taken in self._endings(hands, self.view.trick, c)]
                for c in (card, other)
            )
            if max(first) > min(second):
                return True
        return False

    def _endings(self, hands, trick, card):
        players, trump = self.view.players, self.view.trump
        trick = (*trick, Play((trick[-1].seat + 1) % players if trick else self.me, card))
        if len(trick) < players:
            for reply in hands[(trick[-1].seat + 1) % players]:
                yield from self._endings(hands, trick, reply)
            return
        taken, taker = list(self.taken), best_play(trick, trump)[0]
        order = [(taker + step) % players for step in range(players)]
        last = [Play(s, c) for s in order for c in hands[s] if Play(s, c) not in trick]
        taken[taker] += worth(trick)
        taken[best_play(last, trump)[0]] += worth(last)
        yield taken

    def exact_leads(self, card):
        """For two, from the last draw on: the mover's final lead in each deal, with best play."""
        view, them = self.view, 1 - self.me
        lacking, leads = view.held[them] - len(self.known[them]), []
        for cards in permutations(self.unseen) if view.stock else [self.unseen]:
            theirs = frozenset((*self.known[them], *cards[:lacking]))
            stock = (cards[-1], view.turned) if view.stock else ()
            led = view.trick[0].card if view.trick else None
            rest = _after(card, frozenset(view.hand), theirs, led, stock, view.trump)
            leads.append(self.taken[self.me] - self.taken[them] + rest)
        return leads


def worth(plays):
    return sum(POINTS[card] for _, card in plays)


@cache
def _best(mine, theirs, led, stock, trump):
    return max((_after(card, mine, theirs, led, stock, trump) for card in mine), default=0)


def _after(card, mine, theirs, led, stock, trump):
    """The mover's points less the other's, from playing `card` to the end of the hand."""
    mine = mine - {card}
    if led is None:
        return -_best(theirs, mine, card, stock, trump)
    trick = (Play(0, led), Play(1, card))
    sign, taker, loser = (1, mine, theirs) if best_play(trick, trump)[0] else (-1, theirs, mine)
    return sign * (
        worth(trick) + _best(taker.union(stock[:1]), loser.union(stock[1:]), None, (), trump)
    )


def judge(view, action):
    """The name of the mistake that `action` is, EXCUSED, or None."""
    if "swap" in view.legal:
        return None if action == "swap" else "does not swap"
    if action not in view.hand or action not in view.legal or len(view.hand) == 1:
        return None
    at, others = Position(view), [card for card in view.hand if card != action]
    wastes = {other: waste for other in others if (waste := at.waste(action, other))}
    if view.players == 2 and view.stock <= 2 * len(view.trick):
        return _judge_exactly(at, action, others, wastes)
    if len(at.results()) > 1:
        results = {card: at.results(card) for card in view.hand}
        if results[action] != {1} and {1} in results.values():
            return "passes up a card that wins the hand"
        if results[action] == {-1} and any(found != {-1} for found in results.values()):
            return "gives the hand away"
    if len(view.hand) == 2 and wastes and at.can_do_better(action, others[0]):
        return EXCUSED
    return next(iter(wastes.values()), None)


def _judge_exactly(at, action, others, wastes):
    _best.cache_clear()
    leads = {card: at.exact_leads(card) for card in at.view.hand}
    for other in others:
        pairs = zip(leads[action], leads[other], strict=True)
        gains = [(a > 0) - (a < 0) - (b > 0) + (b < 0) for a, b in pairs]
        if max(gains) <= 0 and min(gains) < 0:
            return "throws an endgame"
    for other, waste in wastes.items():
        if all(a <= b for a, b in zip(leads[action], leads[other], strict=True)):
            return waste
    return EXCUSED if wastes else None


COUNTS = Counter()


def watched(level):
    def choose(view, rng):
        action = computer(view.game, level)(view, rng)
        COUNTS["decisions"] += len(view.legal) > 1
        if verdict := judge(view, action):
            COUNTS[verdict] += 1
        return action

    return choose


def hard():
    return watched("hard")


def normal():
    return watched("normal")


def main(game, level, matches, *chosen):
    kinds = {option.name: type(option.choices[0]) for option in GAMES[game].options}
    options = {name: kinds[name](int(value)) for name, value in (c.split("=") for c in chosen)}
    result = measure(Contest(game, options, f"{__name__}:{level}", "normal", SEED), int(matches))
    low, high = result.interval
    print(f"{level} won {result.win_rate:.1%} ± {50 * (high - low):.1f} of {result.matches}")
    for name, count in COUNTS.most_common():
        print(f"{count:8} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
