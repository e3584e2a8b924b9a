"""`python -m engine.training NAME` makes engine/weights/NAME.npz."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from engine.network import WEIGHTS, Network, copy_of, shipped, write
from engine.training import briscola, descent, league, truco
from engine.training.learner import learn

# The players, then each course in turn with the batches that made the shipped file.
RECIPES = {
    "briscola2": (2, [(briscola.course, 20_000)]),
    "briscola3": (3, [(briscola.course, 8_000)]),
    "briscola4": (4, [(briscola.course, 10_000)]),
    "briscola6": (6, [(briscola.course, 10_000)]),
    "chiamata": (5, [(briscola.course, 8_000)]),
    "truco4": (4, [(truco.course, 36_000), (league.course, 24_000)]),
    "truco2": (2, [(truco.course, 20_000), (league.course, 24_000), (descent.course, 3_000)]),
}
_REPORT_EVERY = 500


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(prog="python -m engine.training", description="Learns by self-play.")
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--batches", type=int, help="of each course; default: the shipped file's")
    parser.add_argument("--into", type=Path, default=WEIGHTS, help="the folder to write to")
    parser.add_argument(
        "--go-on", action="store_true", help="only the last course, from the shipped weights"
    )
    asked = parser.parse_args(arguments)
    if (asked.batches is not None and asked.batches < 1) or not 0 <= asked.seed < 2**32:
        parser.error("--batches must be at least 1, and --seed from 0 to 4294967295")
    if not (asked.into.is_dir() and os.access(asked.into, os.W_OK)):
        parser.error(f"cannot write to the folder {asked.into}")
    players, courses = RECIPES[asked.name]
    network = shipped(asked.name) if asked.go_on else None
    for number, (course, usual) in enumerate(courses, 1):
        if number == len(courses) or not asked.go_on:
            batches = asked.batches or usual
            progress = [batch / batches for batch in range(batches)]
            learning = learn(course(players), progress, asked.seed, network)
            network = _as_stored(_last(learning, batches, f"{asked.name}, course {number}"))
    assert network
    # Only now: a half-trained file would pass for a finished one.
    write(network, asked.into / f"{asked.name}.npz")


def _last(learning: Iterator[Network], batches: int, name: str) -> Network:
    for done in range(1, batches + 1):
        network = next(learning)
        if done == batches or done % _REPORT_EVERY == 0:
            print(f"{name}: {done} of {batches} batches", file=sys.stderr)
    return network


def _as_stored(network: Network) -> Network:
    """Rounded as in a file, so that a course gives the same from the saved one before it."""
    facts, second, traits = (layer.astype(np.float16).astype(np.float32) for layer in network)
    return copy_of((facts, second, traits))


if __name__ == "__main__":
    main(sys.argv[1:])
