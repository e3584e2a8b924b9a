"""Measures one player against another on duplicate deals.

A *round* is one sequence of deals, played once with A on each side. Rounds depend only on the
seed and their number, so any number of workers gives the same result.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from math import ceil, sqrt
from multiprocessing import get_context
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from statistics import fmean, pvariance
from time import perf_counter
from typing import NamedTuple

from engine.game import Action, Options, Player, View
from engine.games import GAMES
from engine.match import Match
from engine.players import LEVELS, computer, warm_up

BUILT_IN = ("random", *LEVELS)
_OWN_PACKAGES = ("bot", "engine", "storage")
_Z = 1.96  # 95%
_ROUNDS_A_TASK = 4


class BadPlayer(ValueError):
    """A player that cannot be loaded, or that fails to give a legal action."""


@dataclass(frozen=True)
class Contest:
    game: str
    options: Options
    a: str | Player  # a name in BUILT_IN, "module:factory", or the player itself
    b: str | Player
    seed: int

    def start(self) -> Match:
        return Match.start(GAMES[self.game], self.options)

    @property
    def matches_a_round(self) -> int:
        return len(self.start().score)


class Round(NamedTuple):
    share: float  # of its matches, won by A
    moves: int  # the rest is A's thinking
    seconds: float
    longest: float


@dataclass(frozen=True)
class Result:
    matches: int
    win_rate: float
    interval: tuple[float, float]
    mean_ms: float
    worst_ms: float


def measure(
    contest: Contest, matches: int, jobs: int = 1, progress: Callable[[int], None] | None = None
) -> Result:
    """Plays whole rounds, at least `matches` matches. `progress` is told how many are done."""
    size = contest.matches_a_round
    # Here first, so that a mistake shows at once and the workers find the code compiled.
    for name in (contest.a, contest.b):
        load(name, contest.game)
    rounds = []
    for finished in _rounds(contest, ceil(matches / size), jobs):
        rounds.append(finished)
        if progress:
            progress(len(rounds) * size)
    shares = [each.share for each in rounds]
    return Result(
        matches=len(rounds) * size,
        win_rate=fmean(shares),
        interval=interval(shares),
        mean_ms=1000 * sum(each.seconds for each in rounds) / sum(each.moves for each in rounds),
        worst_ms=1000 * max(each.longest for each in rounds),
    )


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval, for as many independent matches as the rounds' spread is worth."""
    rate, rounds = fmean(shares), len(shares)
    # One imagined round won or lost outright keeps a short, even run from looking certain.
    spread = (rounds * pvariance(shares) + rate * (1 - rate)) / (rounds + 1)
    worth = rounds * rate * (1 - rate) / spread if spread else rounds
    pull = _Z**2 / worth
    middle = (rate + pull / 2) / (1 + pull)
    half = _Z * sqrt((rate * (1 - rate) + pull / 4) / worth) / (1 + pull)
    return max(0.0, min(rate, middle - half)), min(1.0, max(rate, middle + half))


@cache
def load(name: str | Player, game: str) -> Player:
    if not isinstance(name, str):
        return name
    if name in BUILT_IN:
        if name == "hard":
            warm_up([game])
        return computer(game, name)
    module, _, factory = name.partition(":")
    if not module or not factory:
        raise BadPlayer(f"player {name!r} must be {', '.join(BUILT_IN)} or module:factory")
    top, folder = module.partition(".")[0], Path.cwd()
    if top in _OWN_PACKAGES and (folder / f"{top}.py").exists():
        raise BadPlayer(f"Carteado has a package named {top}: rename {top}.py, say to my_{top}.py")
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        player: Player = resolve_name(name)()
    except Exception as error:
        raise BadPlayer(f"cannot load player {name}: {error!r}") from error
    if not callable(player):
        raise BadPlayer(f"{name}() must return a function of a view and a random generator")
    return player


def play_round(contest: Contest, number: int) -> Round:
    shares, times = [], []
    for side in range(contest.matches_a_round):
        match, seconds = play_match(contest, number, side)
        won = {match.sides[seat] for seat in match.winners or ()} or set(match.sides)
        shares.append((side in won) / len(won))
        times += seconds
    return Round(fmean(shares), len(times), sum(times), max(times))


def play_match(contest: Contest, number: int, side: int) -> tuple[Match, list[float]]:
    """The match of a round in which A has that side, and the seconds that A's moves took."""
    match, dealer, times = contest.start(), Random(f"{contest.seed} {number} deals"), []
    rngs = [Random(f"{contest.seed} {number} seat {seat}") for seat in range(match.players)]
    while not match.over:
        if match.needs_deal:
            match = match.deal(match.shuffle(dealer))
        seat = match.deciders[0]
        is_a = match.sides[seat] == side
        action, seconds = _ask(contest.a if is_a else contest.b, match.view(seat), rngs[seat])
        if is_a:
            times.append(seconds)
        match = match.apply(seat, action)
    return match, times


def _ask(name: str | Player, view: View, rng: Random) -> tuple[Action, float]:
    player, began = load(name, view.game), perf_counter()
    try:
        action = player(view, rng)
    except Exception as error:
        raise BadPlayer(f"player {name} failed: {error!r}") from error
    seconds = perf_counter() - began
    if action not in view.legal:
        raise BadPlayer(f"player {name} chose {action!r}, which is not in view.legal")
    return action, seconds


def _rounds(contest: Contest, count: int, jobs: int) -> Iterator[Round]:
    play, workers = partial(play_round, contest), min(jobs, ceil(count / _ROUNDS_A_TASK))
    if workers == 1:
        yield from map(play, range(count))
        return
    # Not forked: an outside player may hold threads, or a pipe to another program.
    pool = ProcessPoolExecutor(workers, get_context("spawn"))
    try:
        yield from pool.map(play, range(count), chunksize=_ROUNDS_A_TASK)
    finally:
        pool.shutdown(cancel_futures=True)
