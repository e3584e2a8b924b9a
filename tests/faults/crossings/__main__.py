"""Runs some seeds, and prints the first fault of each kind.

python -m tests.faults.crossings ROUNDS SEED [SEED ...]
"""

import argparse
import asyncio
import gc
import logging
import sys
import tempfile
import time

import structlog

from tests.faults.crossings.evening import Evening


async def main(rounds, seeds):
    structlog.configure(
        processors=[
            structlog.processors.format_exc_info,
            structlog.dev.ConsoleRenderer(colors=False),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR),
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    gc.freeze()
    gc.set_threshold(50_000)
    failed = False
    for seed in seeds:
        began = time.process_time()
        with tempfile.TemporaryDirectory() as folder:
            evening = Evening(f"sqlite:///{folder}/crossings.db", seed)
            faults = await evening.run(rounds)
        figures = ", ".join(f"{name}: {n}" for name, n in sorted(evening.venue.counts.items()))
        print(f"Seed {seed}, {time.process_time() - began:.0f} s of CPU. {figures}")
        print(f"Kinds of button pressed: {len(evening.crowd.pressed)}")
        for kind, found in faults.items():
            print(f"FAULT ({len(found)}) {kind}, first {found[0]}", flush=True)
        failed |= bool(faults)
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("rounds", type=int)
    parser.add_argument("seeds", type=int, nargs="+")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
