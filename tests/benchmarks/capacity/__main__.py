"""Runs every measure, or those named. It needs Linux and an otherwise idle machine."""

import asyncio
import os
import sys
import tempfile
import traceback
from argparse import ArgumentParser
from functools import partial

from tests.benchmarks.capacity import memory, overload, presses, restarts, tables

MEASURES = {
    "telegram": partial(tables.measure, platform="telegram", tables=58),
    "telegram-hard": partial(tables.measure, platform="telegram", tables=58, hard=20, seconds=90),
    "discord": partial(tables.measure, platform="discord", tables=250),
    "discord-hard": partial(tables.measure, platform="discord", tables=250, hard=20, seconds=90),
    "telegram-overload": partial(overload.measure, platform="telegram", tables=116, opening=90),
    "discord-overload": partial(overload.measure, platform="discord", tables=500, opening=300),
    "telegram-presses": partial(presses.measure, platform="telegram"),
    "discord-presses": partial(presses.measure, platform="discord"),
    "live-memory": memory.measure_live,
    "finished-memory": memory.measure_finished,
    "start-1000": partial(restarts.measure_start, paused=1000),
    "start-10000": partial(restarts.measure_start, paused=10_000),
    "takeover": restarts.measure_takeover,
}


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks.capacity", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--set", action="append", default=[], metavar="NAME=NUMBER")
    asked = parser.parse_args()
    if unknown := set(asked.names) - MEASURES.keys():
        parser.error(f"no such measure: {', '.join(unknown)}")
    changes = {name: int(number) for name, _, number in (s.partition("=") for s in asked.set)}
    figures, broken = [], []
    for name in asked.names or MEASURES:
        # Not the system's temporary folder, which may be in memory and make commits free.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
            try:
                measured = asyncio.run(MEASURES[name](os.path.abspath(folder), **changes)) or []
            except Exception:  # the other measures are still worth their hour
                traceback.print_exc()
                broken.append(name)
                continue
        figures += [figure._replace(name=f"{name}: {figure.name}") for figure in measured]
        sys.stdout.flush()
    if changes:  # the targets are for the usual loads
        figures = []
    for line in [*figures, *(f"BROKEN {name}" for name in broken)]:
        print(line)
    return int(bool(broken) or not all(figure.met for figure in figures))


sys.exit(main())
