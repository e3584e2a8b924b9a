"""Live tables on one Telegram token: a steady load, a kill, and then more until it refuses."""

import asyncio
import gc
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from math import inf

from aiohttp import ClientSession, TCPConnector

from tests.benchmarks.capacity.crowd import remember
from tests.benchmarks.capacity.measures import Figure, cpu_seconds, megabytes, percentile, warmed_up
from tests.benchmarks.capacity.page_group import Arrivals, PageGroup
from tests.benchmarks.capacity.tables import CARD_EVERY, calls_to
from tests.fakes.players import Group, stand_in, watch
from tests.fakes.ports import free_port
from tests.fakes.process import Server, until

MATCH = 41 * CARD_EVERY  # with the pause before its rematch
NEWCOMERS = 4  # chat tables that open while the load is measured
AT_THE_TOP = 20  # seconds for which the greatest load is measured


@asynccontextmanager
async def live_tables(folder, tables, *, limits=True, pictures=True, **server_options):
    """The real process, and so many groups that have yet to open their tables."""
    url, port = f"sqlite:///{folder}/bench.db", free_port()
    address = f"http://127.0.0.1:{port}"
    settings = {"DATABASE_URL": url, "PUBLIC_URL": address, "WEB_PORT": str(port)}
    settings["PYTHONDONTWRITEBYTECODE"] = ""  # an installed bot starts from compiled sources
    async with (
        stand_in("telegram", limits=limits) as chat,
        ClientSession(connector=TCPConnector(limit=0)) as session,
    ):
        groups = [PageGroup(chat, session, address) for _ in range(tables)]
        watch(chat, groups)
        await remember(url, groups, pictures=pictures)
        # The first start ever compiles the computer players, and keeps the compiler's memory.
        async with Server(folder, chat, watched=False, **settings) as first:
            await warmed_up(first)
        async with Server(folder, chat, watched=False, **server_options, **settings) as server:
            await warmed_up(server)
            yield chat, server, groups
        assert not chat.violations, chat.violations
        assert '"error"' not in server.log, server.log


async def measure(folder, tables=500, goal=None, seconds=40):
    goal = 2 * tables if goal is None else max(goal, tables)
    async with live_tables(folder, goal) as (chat, server, groups), asyncio.TaskGroup() as tasks:
        gc.disable()  # this process's own collections would count as the bot's delay
        try:
            evening = Evening(chat, server, tasks)
            figures = await evening.steady(groups[:tables], seconds)
            figures += await evening.kill()
            if goal > tables:
                figures += await evening.grow(groups[tables:])
        finally:
            gc.enable()
        answered = sum(group.cards for group in groups)
        for task in evening.playing:
            task.cancel()
    with closing(sqlite3.connect(f"{folder}/bench.db")) as database:
        query = "SELECT count(person), count(*) FROM moves WHERE seat IS NOT NULL"
        ((by_people, in_all),) = database.execute(query)
    return [
        *figures,
        Figure("answered cards that are not stored", max(answered - by_people, 0), 0),
        Figure("turns lost to the clock", in_all - by_people, 0),
    ]


class Evening:
    def __init__(self, chat, server, tasks):
        self._chat, self._server, self._tasks = chat, server, tasks
        self._groups, self.playing = [], []

    async def steady(self, groups, seconds):
        chat = self._chat
        await self._open(groups)
        await until(lambda: all(group.cards or group.refused for group in groups), 120)
        newcomers = self._tasks.create_task(self._serve_newcomers(seconds))
        load = await self._watch(seconds)
        served, results = await newcomers, load.arrivals.results
        print(f"live, {len(groups)} tables on the page\n{load}")
        print(f"  {len(results)} results, on their boards within {max(results):.1f} s")
        print(f"  a new chat table held its cards within {served:.1f} s of its command")
        return [
            Figure("tables refused", sum(group.refused for group in groups), 0),
            Figure("a move reaches the other three, p95 in ms", load.p95, 100),
            Figure("share of a core", load.cores, 0.75),
            Figure("memory in MB", load.megabytes, 600),
            Figure("a result on its board, at worst in s", max(results), 15),
            Figure("a new chat table holds cards, at worst in s", served, 15),
            Figure("replies of 429 in 1,000 calls", 1000 * chat.floods / calls_to(chat), 1),
        ]

    async def kill(self):
        phones = [phone for group in self._groups for phone in group.phones]
        await self._server.kill()
        killed_at = time.monotonic()
        await self._server.start()
        await until(lambda: all(phone.connected_at > killed_at for phone in phones), 120)
        back = max(phone.connected_at for phone in phones) - killed_at
        print(f"  {len(phones):,} sockets had their tables again {back:.1f} s after a kill")
        return [Figure("sockets back after a kill, in s", back, 15)]

    async def grow(self, groups):
        """Every group tries once. Those that come past the ceiling are refused."""
        await asyncio.sleep(15)  # the restart's own work is not this load's
        await self._open(groups)
        await asyncio.sleep(CARD_EVERY)
        before = [group.cards for group in self._groups]
        load = await self._watch(AT_THE_TOP)
        opened = [group for group in self._groups if not group.refused]
        stalled = sum(
            group.cards == had and not group.refused
            for group, had in zip(self._groups, before, strict=True)
        )
        print(f"live, {len(self._groups)} groups asked and {len(opened)} got a table\n{load}")
        return [
            Figure("tables that neither play nor were refused", stalled, 0),
            Figure("tables at the top", len(opened), at_least=len(self._groups), is_goal=True),
            Figure("a move at the top, p95 in ms", load.p95, 100, is_goal=True),
            Figure("share of a core at the top", load.cores, 0.75, is_goal=True),
            Figure("memory at the top in MB", load.megabytes, 600, is_goal=True),
        ]

    async def _open(self, groups):
        """Over the length of a match, so that matches end at their steady rate."""
        began = time.monotonic()
        for number, group in enumerate(groups):
            await asyncio.sleep(began + MATCH * number / len(groups) - time.monotonic())
            self._groups.append(group)
            self.playing.append(self._tasks.create_task(group.play_for_ever()))

    async def _watch(self, seconds):
        arrivals = Arrivals(since=time.monotonic())
        for group in self._groups:
            group.arrivals = arrivals
        cpu, own, calls = cpu_seconds(self._server), time.process_time(), calls_to(self._chat)
        await asyncio.sleep(seconds)
        for group in self._groups:
            group.count_the_awaited()
            group.arrivals = Arrivals()
        return Load(
            arrivals,
            cards=len(arrivals.moves) / seconds,
            calls=(calls_to(self._chat) - calls) / seconds,
            cores=(cpu_seconds(self._server) - cpu) / seconds,
            own_cores=(time.process_time() - own) / seconds,
            megabytes=megabytes(self._server),
        )

    async def _serve_newcomers(self, seconds):
        """The longest that a group which stays in the chat takes from its command to its cards."""

        async def open_a_table(after):
            await asyncio.sleep(after)
            group, began = Group(self._chat, 4), time.monotonic()
            watch(self._chat, [group])
            try:
                async with asyncio.timeout(60):
                    await group.sit_down(["clock|0"])
                    await group.until(lambda: len(group.hands) == len(group.people))
            except TimeoutError:
                return inf
            return time.monotonic() - began

        return max(
            await asyncio.gather(*(open_a_table(seconds * n / NEWCOMERS) for n in range(NEWCOMERS)))
        )


@dataclass(frozen=True)
class Load:
    arrivals: Arrivals
    cards: float  # a second
    calls: float  # a second, to Telegram
    cores: float
    own_cores: float
    megabytes: float

    @property
    def p95(self):
        return 1000 * percentile(self.arrivals.moves, 0.95)

    def __str__(self):
        moves = self.arrivals.moves
        return (
            f"  {self.cards:.0f} cards and {self.calls:.0f} calls to Telegram a second\n"
            f"  a move reaches the other three: p50 {1000 * percentile(moves, 0.5):.0f} ms, "
            f"p95 {self.p95:.0f} ms, at worst {1000 * max(moves):.0f} ms\n"
            f"  {self.cores:.0%} of a core ({1000 * self.cores / self.cards:.1f} ms a card), "
            f"{self.megabytes:.0f} MB; the players took {self.own_cores:.0%} of a core"
        )
