"""`python -m engine.training NAME` makes engine/weights/NAME.npz."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from engine.network import WEIGHTS, Network, copy_of, write
from engine.training import briscola, league, truco
from engine.training.learner import learn, train

# The course, its players, and the batches that made the shipped file.
RECIPES = {
    "briscola2": (briscola.course, 2, 20_000),
    "briscola3": (briscola.course, 3, 8_000),
    "briscola4": (briscola.course, 4, 10_000),
    "briscola6": (briscola.course, 6, 10_000),
    "chiamata": (briscola.course, 5, 8_000),
    "truco4": (truco.course, 4, 36_000),
    "truco2": (truco.course, 2, 20_000),
}
# Batches of a second course, in the league.
IN_THE_LEAGUE = {"truco4": 24_000, "truco2": 24_000}
_REPORT_EVERY = 1000


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(prog="python -m engine.training", description="Learns by self-play.")
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--batches", type=int, help="of each course; default: the shipped file's")
    parser.add_argument("--into", type=Path, default=WEIGHTS, help="the folder to write to")
    asked = parser.parse_args(arguments)
    course, players, batches = RECIPES[asked.name]
    batches = batches if asked.batches is None else asked.batches
    if batches < 1 or not 0 <= asked.seed < 2**32:
        parser.error("--batches must be at least 1, and --seed from 0 to 4294967295")
    if not (asked.into.is_dir() and os.access(asked.into, os.W_OK)):
        parser.error(f"cannot write to the folder {asked.into}")
    network = _last(train(course(players), batches, asked.seed), batches, asked.name)
    if asked.name in IN_THE_LEAGUE:
        batches = asked.batches or IN_THE_LEAGUE[asked.name]
        progress = (batch / batches for batch in range(batches))
        learning = learn(league.course(players), progress, asked.seed, _as_stored(network))
        network = _last(learning, batches, f"{asked.name} in the league")
    # Only now: a half-trained file would pass for a finished one.
    write(network, asked.into / f"{asked.name}.npz")


def _last(learning: Iterator[Network], batches: int, name: str) -> Network:
    for done in range(1, batches + 1):
        network = next(learning)
        if done == batches or done % _REPORT_EVERY == 0:
            print(f"{name}: {done} of {batches} batches", file=sys.stderr)
    return network


def _as_stored(network: Network) -> Network:
    """Rounded as in a file, so that the league gives the same from a saved first course."""
    facts, second, traits = (layer.astype(np.float16).astype(np.float32) for layer in network)
    return copy_of((facts, second, traits))


if __name__ == "__main__":
    main(sys.argv[1:])
