"""The process's resident memory over a simulated hour of matches and rematches on the page."""

import asyncio
import sys

from tests.benchmarks.capacity import hurried
from tests.benchmarks.capacity.crowd import meanwhile
from tests.benchmarks.capacity.live import MATCH, live_tables
from tests.benchmarks.capacity.measures import Figure, megabytes
from tests.benchmarks.capacity.tables import CARD_EVERY

HURRIED = (sys.executable, "-m", hurried.__name__, "run")
READINGS = 6


async def measure(folder, tables=15, minutes=60):
    """Only the second half is judged: in the first, the bounded caches are still filling.

    The boards are in text, since the pictures' cache would be filling for longer than the hour.
    """
    options = {"limits": False, "pictures": False, "command": HURRIED}
    async with live_tables(folder, tables, **options) as (chat, server, groups):
        chat.latency /= hurried.SPEED

        async def play(group, after):
            group.card_every = CARD_EVERY / hurried.SPEED
            await asyncio.sleep(after / hurried.SPEED)
            await group.play_for_ever()

        async def read():
            readings = []
            for _ in range(READINGS):
                await asyncio.sleep(minutes * 60 / READINGS / hurried.SPEED)
                readings.append((sum(group.matches for group in groups), megabytes(server)))
            return readings

        playing = [play(group, MATCH * n / tables) for n, group in enumerate(groups)]
        readings = await meanwhile(playing, read())
    print(f"memory over {minutes} minutes of {tables} tables on the page")
    for matches, resident in readings:
        print(f"  {resident:.0f} MB after {matches} matches")
    (_, half_way), (matches, at_the_end) = readings[READINGS // 2 - 1], readings[-1]
    return [
        Figure("matches played", matches, at_least=int(0.8 * tables * minutes * 60 / MATCH)),
        Figure("growth in the second half, in %", 100 * (at_the_end / half_way - 1), 2),
    ]
