"""`python -m engine.training NAME` makes engine/weights/NAME.npz."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from engine.network import WEIGHTS, write
from engine.training import briscola, truco
from engine.training.learner import train

# The course, its players, and the batches that made the shipped file.
RECIPES = {
    "briscola2": (briscola.course, 2, 80_000),
    "briscola4": (briscola.course, 4, 30_000),
    "chiamata": (briscola.course, 5, 25_000),
    "truco4": (truco.course, 4, 30_000),
    "truco2": (truco.course, 2, 10_000),
}
_SAVE_EVERY = 1000


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(prog="python -m engine.training", description="Learns by self-play.")
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--batches", type=int, help="default: as many as the shipped file had")
    parser.add_argument("--into", type=Path, default=WEIGHTS, help="the folder to write to")
    asked = parser.parse_args(arguments)
    course, players, batches = RECIPES[asked.name]
    batches = asked.batches or batches
    for done, network in enumerate(train(course(players), batches, asked.seed), 1):
        if done % _SAVE_EVERY == 0 or done == batches:
            write(network, asked.into / f"{asked.name}.npz")
            print(f"{asked.name}: {done} of {batches} batches", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1:])
