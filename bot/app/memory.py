"""Keeps a process that runs for months from growing."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# Enough that a call's objects are gone before they are looked at, and so never count as old.
YOUNG_OBJECTS = 20_000
TIDY_EVERY = 60


@asynccontextmanager
async def kept_tidy() -> AsyncIterator[None]:
    gc.freeze()  # the libraries' objects would lengthen every full collection
    gc.set_threshold(YOUNG_OBJECTS)
    tidying = asyncio.create_task(_tidy_for_ever())
    try:
        yield
    finally:
        tidying.cancel()


async def _tidy_for_ever() -> None:
    while True:
        await asyncio.sleep(TIDY_EVERY)
        tidy()


def tidy() -> None:
    # Finished tables and old interactions are cycles, and thousands would await a full collection.
    gc.collect()
    # glibc keeps the holes between blocks, which grow by some 8 kB a match.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
