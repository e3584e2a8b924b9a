"""Keeps a process that runs for months from growing, with no pause that a player would feel."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

# Enough that a call's objects are gone before they are looked at, and so never count as old.
YOUNG_OBJECTS = 20_000
SWEEP_EVERY, TRIM_EVERY, THAW_EVERY = 2, 10, 6 * 3600  # seconds


@asynccontextmanager
async def kept_tidy() -> AsyncIterator[None]:
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    tidying = asyncio.create_task(_tidy_for_ever())
    try:
        yield
    finally:
        tidying.cancel()


async def _tidy_for_ever() -> None:
    for seconds in count(SWEEP_EVERY, SWEEP_EVERY):
        await asyncio.sleep(SWEEP_EVERY)
        if seconds % THAW_EVERY == 0:
            gc.unfreeze()  # for the few cycles that were still in use when they were swept
        sweep()
        if seconds % TRIM_EVERY == 0:
            trim()


def sweep() -> None:
    """Looks at each object once: a look at them all takes a second with a thousand tables.

    So whatever lives long, as a table does, must break its own cycles when it ends.
    """
    gc.collect()
    gc.freeze()


def trim() -> None:
    """glibc keeps the holes between blocks, which grow by some 8 kB a match."""
    if sys.platform == "linux" and (give_back := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        give_back(0)
