"""Whether a night against Easy passes better players: python -m tests.benchmarks.grinding.

A simulated person plays like one of the computer levels. Real matches are played once for each
pairing; nights are then drawn from them, and rated by the code that rates the bot's matches.
"""

from functools import cache
from random import Random
from statistics import median

from bot.standings.boards import rate_on_boards
from engine.games import GAMES
from engine.match import Match
from engine.players import computer
from tests.bot.standings.helpers import finished

ALL_NIGHT = 150
REGULAR = 30
MATCHES_A_PAIRING = 300
NIGHTS = 100
PERSON = 1
SETUPS = [(name, size) for name, game in GAMES.items() for size in sorted(game.sizes)]


class Slate:
    """Stands in for the store of standings."""

    def __init__(self):
        self.standings = {}

    def get(self, boards, people):
        return dict(self.standings)

    def replace(self, old, new):
        self.standings |= new


@cache
def pairing(game, players, strength, level, size):
    """Matches of a person of `strength` at a table of computers of `level`."""
    rng, pool = Random(f"{game} {players} {strength} {level}"), []
    for _ in range(size):
        match = Match.start(GAMES[game], {"players": players})
        while not match.over:
            if match.needs_deal:
                match = match.deal(match.shuffle(rng))
            seat = match.deciders[0]
            choose = computer(game, level if seat else strength)
            match = match.apply(seat, choose(match.view(seat), rng))
        pool.append(finished(match, PERSON, level=level))
    return pool


def ratings_after(pool, matches, nights):
    rng, ratings = Random(matches), []
    for _ in range(nights):
        slate = Slate()
        for ended in rng.choices(pool, k=matches):
            report = rate_on_boards(slate, ended, ended.participants, ())[PERSON]
        ratings.append(report.rating)
    return ratings


def share_passed(grinders, regulars):
    return sum(g > r for g in grinders for r in regulars) / (len(grinders) * len(regulars))


def main():
    print(f"Median ratings of {NIGHTS} nights, from {MATCHES_A_PAIRING} matches a pairing")
    print("game | Easy-like grinder | Normal-like regular | passed | unbeaten grinder | its best")
    for game, players in SETUPS:
        easy = pairing(game, players, "easy", "easy", MATCHES_A_PAIRING)
        normal = pairing(game, players, "normal", "normal", MATCHES_A_PAIRING)
        wins = [ended for ended in easy if ended.participants[0].result == "win"]
        grinders, unbeaten = (ratings_after(pool, ALL_NIGHT, NIGHTS) for pool in (easy, wins))
        regulars = ratings_after(normal, REGULAR, NIGHTS)
        passed = f"{share_passed(grinders, regulars):.1%}"
        figures = (median(grinders), median(regulars), passed, median(unbeaten), max(unbeaten))
        print(f"{game} {players}", *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
