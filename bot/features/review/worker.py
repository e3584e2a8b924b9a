"""Works out one review in a process of its own, which yields to the bot's and then ends.

A thread would not do: at low priority it could be kept waiting while it held the interpreter lock.
"""

import asyncio
import os
import signal
import sys
from multiprocessing import get_context
from multiprocessing.connection import Connection

from engine.match import Match
from engine.review.report import Review, review_of

NICENESS = 10


async def review_apart(match: Match, seat: int) -> Review:
    """Raises EOFError if the process fails. Cancelling ends it."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs,), daemon=True)

    def ask() -> Review:
        with ours:
            ours.send((match, seat))
            review: Review = ours.recv()
        return review

    with theirs:
        process.start()
    if sys.platform != "win32" and process.pid:  # from here, so that its imports wait too
        os.setpriority(os.PRIO_PROCESS, process.pid, max(NICENESS, os.nice(0)))
    try:
        return await asyncio.to_thread(ask)
    finally:
        process.kill()


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    pipe.send(review_of(*pipe.recv()))
