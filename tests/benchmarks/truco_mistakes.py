"""Counts a player's plain mistakes at Truco, in the arena against Normal:

    python -m tests.benchmarks.truco_mistakes hard 5000 players=2 mineiro=1

It judges from the mover's view, by trying deals, and shares no code with Hard's own checks. A
result that no tried deal overturns is called sure, so it can count too many but not too few.
"""

import sys
from collections import Counter
from functools import lru_cache
from itertools import chain, combinations, islice
from random import Random

from engine.arena import Contest, measure
from engine.games import GAMES
from engine.players import computer
from engine.truco.cards import SIGNS, hand_winner, trick_teams

SEED = 7001
RANDOM_DEALS = 300


def taker_of(trick):
    """Of (seat, strength) pairs: the seat that takes them, or None."""
    best = max(power for _, power in trick)
    seats = [seat for seat, power in trick if power == best]
    return None if len({seat % 2 for seat in seats}) > 1 else seats[0]


def team_of(seat):
    return None if seat is None else seat % 2


@lru_cache(100_000)
def can_force(team, hands, turn, trick, teams):
    if len(trick) == len(hands):
        taker = taker_of(trick)
        teams = (*teams, team_of(taker))
        if hand_winner(teams) is not None or len(teams) == 3:
            return hand_winner(teams) == team
        return can_force(team, hands, trick[0][0] if taker is None else taker, (), teams)
    hand, following = hands[turn], (turn + 1) % len(hands)
    results = (
        can_force(
            team,
            (*hands[:turn], hand[:place] + hand[place + 1 :], *hands[turn + 1 :]),
            following,
            (*trick, (turn, hand[place])),
            teams,
        )
        for place in range(len(hand))
    )
    return any(results) if turn % 2 == team else all(results)


def deals(view, good_for_us):
    """Strengths for each seat that fit the view: the most one-sided deals, then random ones."""
    seen = {*view.hand, *view.played, *view.covered, *view.shown, view.vira}
    unseen = sorted(view.strength[card] for card in view.variant.deck if card not in seen)
    left, partner, right = ((view.seat + step) % view.players for step in (1, 2, -1))
    known = [view.strength[card] for card in view.shown]  # shown cards matter before any is played
    if view.sign in SIGNS and not known:
        known.append(unseen.pop(unseen.index(SIGNS[view.sign])))
    limit = SIGNS.get(view.sign, 8) if view.sign else 13
    rng, mine = Random(0), [view.strength[card] for card in view.hand]
    shuffles = (rng.sample(unseen, len(unseen)) for _ in range(RANDOM_DEALS))
    for pack in chain([unseen[:: -1 if good_for_us else 1]], shuffles):
        hands, pack = {view.seat: mine}, list(pack)
        if view.players == 4:
            drawn = [card for card in pack if card <= limit][: view.held[partner] - len(known)]
            hands[partner] = known + [pack.pop(pack.index(card)) for card in drawn]
        theirs = list(islice(reversed(pack), sum(view.held[seat] for seat in {left, right})))
        for places in combinations(range(len(theirs)), view.held[left]):
            hands[right] = [card for place, card in enumerate(theirs) if place not in places]
            hands[left] = [theirs[place] for place in places]
            yield tuple(tuple(sorted(hands[seat])) for seat in range(view.players))


def table(view):
    return tuple((seat, view.strength[card]) for seat, card in view.trick)


def is_sure(view, team):
    position = view.turn, table(view), trick_teams(view.tricks)
    return all(can_force(team, hands, *position) for hands in deals(view, team != view.seat % 2))


def judge(view, action):
    """The name of the mistake that `action` is, or None."""
    us, them = view.seat % 2, 1 - view.seat % 2
    running_loses = view.score[them] + view.stake >= 12
    if view.blind:
        return None
    if action in ("run", "fold"):
        if running_loses:
            return "runs when that loses the match"
        return "runs with a sure win" if is_sure(view, us) else None
    if action in ("accept", "play"):
        return "accepts with a sure loss" if not running_loses and is_sure(view, them) else None
    if action == "raise":
        enough = view.score[us] + (view.asked or view.stake) >= 12
        return "raises when it cannot gain" if enough else None
    return _judge_card(view, action)


def _judge_card(view, action):
    card, them = action.removeprefix("down:"), 1 - view.seat % 2
    to_come = view.players - 1 - len(view.trick)

    def taker(played):
        return team_of(taker_of((*table(view), (view.seat, view.strength[played]))))

    def loses_the_hand(played):
        return hand_winner((*trick_teams(view.tricks), taker(played))) == them

    shown = card if card == action else None
    if to_come < 2 and loses_the_hand(shown) and not all(map(loses_the_hand, view.hand)):
        return "ties or loses a trick that it had to win and could"
    lowest = min(view.strength[held] for held in view.hand)
    if not to_come and taker(shown) == them and view.strength[card] > lowest:
        return "throws a card other than its lowest to a lost trick"
    return None


def watched(player, counts):
    def choose(view, rng):
        action = player(view, rng)
        counts["decisions"] += len(view.legal) > 1
        if verdict := judge(view, action):
            counts[verdict] += 1
        return action

    return choose


def main(level, matches, *chosen):
    kinds = {option.name: type(option.choices[0]) for option in GAMES["truco"].options}
    options = {name: kinds[name](int(value)) for name, value in (c.split("=") for c in chosen)}
    counts = Counter()
    player = watched(computer("truco", level), counts)
    result = measure(Contest("truco", options, player, "normal", SEED), int(matches))
    low, high = result.interval
    print(f"{level} won {result.win_rate:.1%} ± {50 * (high - low):.1f} of {result.matches}")
    for name, count in counts.most_common():
        print(f"{count:8} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
