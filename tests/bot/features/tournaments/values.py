"""Tournaments as values, with people numbered from 1."""

from random import Random

from bot.features.tournaments.values import entries, progress
from bot.features.tournaments.values.tournament import Tournament

ADMIN = 99  # who does not play


def entered(people, players=2, **choices):
    everyone = tuple(range(1, people + 1))
    return Tournament("ABC234", "truco", {"players": players}, 1, 0, entered=everyone, **choices)


def drawn(people, players=2, seed=0, **choices):
    return entries.start(entered(people, players, **choices), Random(seed))


def all_ready(tournament, number):
    tie = tournament.ties[number]
    for person in tournament.awaited(tie):
        tournament = progress.ready(tournament, person, number, tie.begun)
    return tournament


def played(tournament, number, winners, score=None):
    tournament = progress.seat(all_ready(tournament, number), number, "TABLE")
    return progress.record(tournament, "TABLE", winners, score)


def played_on(tournament, ties=1000):
    """The side named first wins, in so many ties."""
    for _ in range(ties):
        if tournament.over:
            break
        tournament = played(tournament, next(tournament.open_ties)[0], (0,), (12, 7))
    return tournament


def round_at_random(tournament, rng):
    """Plays the ties that are open now, each to its end."""
    for number, _ in list(tournament.open_ties):
        while tournament.ties[number].decision is None:
            winner, made = rng.randrange(2), rng.randrange(12)
            tournament = played(tournament, number, (winner,), (made, 12) if winner else (12, made))
    return tournament


def played_at_random(tournament, rng):
    while not tournament.over:
        tournament = round_at_random(tournament, rng)
    return tournament
