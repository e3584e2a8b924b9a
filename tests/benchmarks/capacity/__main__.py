"""Runs every measure, or those named. It needs Linux and an otherwise idle machine."""

import asyncio
import os
import sys
import tempfile
import traceback
from argparse import ArgumentParser
from functools import partial

from bot.app.serve import new_loop
from bot.app.sockets import allow_many_sockets
from tests.benchmarks.capacity import live, memory, tables

# A chat's window lasts until its first tables have ended a hand and dealt the next.
MEASURES = {
    "live": live.measure,
    "hour": memory.measure,
    "telegram": partial(tables.measure, platform="telegram", tables=55, seconds=155),
    "discord": partial(tables.measure, platform="discord", tables=180, seconds=120),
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
    allow_many_sockets()
    for name in asked.names or MEASURES:
        # Not the system's temporary folder, which may be in memory and make commits free.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
            try:
                with asyncio.Runner(loop_factory=new_loop) as runner:
                    measured = runner.run(MEASURES[name](os.path.abspath(folder), **changes))
            except Exception:  # the other measures are still worth their time
                traceback.print_exc()
                broken.append(name)
                continue
        figures += [figure._replace(name=f"{name}: {figure.name}") for figure in measured]
        sys.stdout.flush()
    targets = [figure for figure in figures if not figure.is_goal]
    print("\nWhat must hold", *targets, *(f"BROKEN  {name}" for name in broken), sep="\n")
    if goals := [figure for figure in figures if figure.is_goal]:
        print("\nGoals", *goals, sep="\n")
    return int(bool(broken) or not all(figure.met for figure in targets))


sys.exit(main())
