"""The process's resident memory, with many live tables and over many finished matches."""

import asyncio
import gc
import time
from contextlib import asynccontextmanager

from aiohttp import ClientSession
from aiohttp.test_utils import unused_port

from tests.benchmarks.capacity.club_night import raise_if_possible
from tests.benchmarks.capacity.crowd import remember
from tests.benchmarks.capacity.measures import Figure, megabytes, warmed_up
from tests.benchmarks.capacity.presses import UNLIMITED
from tests.fakes.players import Group, stand_in, watch
from tests.fakes.process import Server

AT_ONCE = 40


@asynccontextmanager
async def serving(folder, tables, make_group, *, pictures):
    """Half of the tables on each platform, with the limits off so that the run is short."""
    url = f"sqlite:///{folder}/bench.db"
    async with (
        stand_in("telegram", limits=False, latency=0) as first,
        stand_in("discord", limits=False, latency=0) as second,
    ):
        groups = [make_group((first, second)[n % 2]) for n in range(tables)]
        watch(first, groups[::2])
        watch(second, groups[1::2])
        await remember(url, groups, pictures=pictures)
        settings = {"DATABASE_URL": url, "METRICS_PORT": str(unused_port())}
        async with Server(
            folder, first, second, watched=False, command=UNLIMITED, **settings
        ) as server:
            await warmed_up(server)
            yield server, groups
        assert '"error"' not in server.log, server.log


async def measure_live(folder, tables=1000):
    def make_group(chat):
        return Group(chat, 4, best_of=5, clock=0)

    async with serving(folder, tables, make_group, pictures=True) as (server, groups):
        idle, room = megabytes(server), asyncio.Semaphore(AT_ONCE // 4)

        async def play_a_trick(group):
            async with room:
                await group.sit_down()
                for _ in group.people:
                    await group.move(await group.until(group.asked))

        await asyncio.gather(*map(play_a_trick, groups))
        busy, pause = megabytes(server), await longest_pause(server)
        print(f"memory: {idle:.0f} MB idle; {busy:.0f} MB with {tables:,} live tables")
        print(f"longest pause in a minute: {pause * 1000:.0f} ms")
        return [Figure("memory in MB", busy, 452), Figure("longest pause in ms", pause * 1000, 100)]


async def longest_pause(server):
    """As /health feels it, asked a hundred times a second."""
    url, longest = f"http://127.0.0.1:{server.settings['METRICS_PORT']}/health", 0
    await asyncio.sleep(10)  # the last tables' frames are still being sent
    until = time.monotonic() + 60
    gc.disable()  # the stand-ins' own collections would count
    async with ClientSession() as session:
        while (asked := time.monotonic()) < until:
            async with session.get(url):
                longest = max(longest, time.monotonic() - asked)
            await asyncio.sleep(0.01)
    gc.enable()
    return longest


async def measure_finished(folder, matches=5000):
    def make_group(chat):
        return Group(chat, 2, "/truco 2", "truco")

    async with serving(folder, AT_ONCE, make_group, pictures=False) as (server, groups):
        finished = 0
        print("memory after so many finished matches")

        async def play_on(group):
            nonlocal finished
            await group.sit_down()
            while finished < matches:
                found = await group.until(lambda: group.asked() or group.over)
                if found is not True:
                    await group.move(found, raise_if_possible(group.hands[found]))
                    continue
                finished += 1
                if finished % (matches // 10) == 0:
                    print(f"  {finished:,}: {megabytes(server):.0f} MB", flush=True)
                await group.rematch()

        await asyncio.gather(*map(play_on, groups))
