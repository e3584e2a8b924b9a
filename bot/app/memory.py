"""Keeps a process that runs for months from growing."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# Enough that a call's objects are gone before the collector looks, and so never count as old.
YOUNG_OBJECTS = 50_000
TRIM_EVERY = 10  # seconds


def collect_rarely() -> None:
    """Call it before the heavy imports, which it shortens too."""
    gc.set_threshold(YOUNG_OBJECTS)
    gc.collect()  # begins the count anew, or a full collection would fall in the midst of a start


@asynccontextmanager
async def kept_tidy() -> AsyncIterator[None]:
    trimming = asyncio.create_task(_trim_for_ever())
    try:
        yield
    finally:
        trimming.cancel()


async def _trim_for_ever() -> None:
    while True:
        await asyncio.sleep(TRIM_EVERY)
        trim()


def trim() -> None:
    """glibc keeps the holes between blocks, which grow by some 8 kB a match."""
    if sys.platform == "linux" and (give_back := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        give_back(0)
