"""Pages with 100,000 and with 1,000,000 results stored: python -m tests.benchmarks.standings.

People, chats and the asker's own past all grow with the results. A request is timed from its
intent to its finished reply, picture included. The two databases take turns, so that a busy
machine slows both alike. With TEST_POSTGRESQL_URL set it runs on that server.
"""

import asyncio
import gc
import os
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import count
from random import Random
from statistics import median, quantiles
from uuid import uuid4

from bot import art
from bot.app.wiring import application
from bot.chat.address import Address, Posted
from bot.chat.intents import Intent, Sender
from bot.standings.boards import month_of
from engine.games import GAMES
from storage.boards import merit_of
from storage.database import Database
from storage.schema import core
from storage.schema import standings as schema
from tests.fakes.clock import FakeClock

SIZES = (100_000, 1_000_000)
RESULTS_A_PERSON = 10
PEOPLE_A_CHAT = 50
ROWS_AT_ONCE = 50_000
ROUNDS = 40
MOST_RATIO = 3
MOST_MS = 100
ASKER = 1  # plays in one match of fifty, and stands near the bottom
NOW = 1_797_000_000
GROUP = Address("telegram", "-1")
PAGES = {
    "/leaderboard, this chat": {"command": "leaderboard"},
    "overall, all three games": {"data": "top|all|all|everyone|ever|1"},
    "overall, first page": {"data": "top|truco|all|everyone|ever|1"},
    "overall, last page": {"data": "top|truco|all|everyone|ever|999999"},
    "overall, My place": {"data": "top|truco|all|everyone|ever|me"},
    "overall, this month": {"data": "top|truco|all|everyone|month|1"},
    "/stats": {"command": "stats"},
    "/stats NAME": {"command": "stats", "argument": "Player 77"},
    "/history": {"command": "history"},
}


def rows_for(results):
    """Every table's rows, as `results` results of two-player matches would leave them."""
    rng, people, rows = Random(1), results // RESULTS_A_PERSON, defaultdict(list)
    for chat in range(1, people // PEOPLE_A_CHAT + 2):
        rows[core.chats].append((chat, "telegram", f"-{chat}", "en", {}))
    for id in range(1, people + 1):
        rows[core.people].append((id, "telegram", str(id), f"Player {id}", "", "en", True, {}))
        rows[schema.aliases] += [(alias, id) for alias in (f"player{id}", "player", str(id))]
    played, won, rating = Counter(), Counter(), defaultdict(lambda: 1000)
    for number in range(results // 2):
        game = rng.choice(("truco", *GAMES))
        pair = rng.sample(range(2, people + 1), 2)
        pair[1] = ASKER if number % 50 == 0 else pair[1]
        code, ended_at = f"M{number:06}", NOW - results + 2 * number
        rows[schema.matches].append((code, game, ended_at, "normal", pair, [12, 7], "{}"))
        for seat, person in enumerate(pair):
            key, change = (person, game), rng.randint(15, 75) * (-1 if seat else 1)
            rating[key] = max(rating[key] + change, rng.randint(750, 800))
            played[key] += 1
            won[key] += not seat
            outcome = "loss" if seat else "win"
            row = (code, person, game, ended_at, seat, outcome, False, rating[key], change)
            rows[schema.results].append(row)
        rows[schema.partnerships].append((pair[1], game, pair[0], 1, 1))
    rows[schema.partnerships] = sorted(set(rows[schema.partnerships]))
    counts = Counter()
    for (person, game), matches in sorted(played.items()):
        now, wins = rating[person, game], won[person, game]
        tally = {"matches": matches, "win": wins, "loss": matches - wins}
        rows[schema.careers].append((person, game, tally))
        for scope in (0, person // PEOPLE_A_CHAT + 1):
            for month in (0, month_of(NOW)):
                merit = merit_of(now, matches)
                row = (scope, game, month, person, 20, 3, now, matches, wins, False, merit)
                rows[schema.standings].append(row)
                counts[scope, game, month, merit] += 1
    rows[schema.rating_counts] = [(*key, total) for key, total in sorted(counts.items())]
    return rows


def fill(tx, rows):
    """Indexes are built after the rows are in, which is several times quicker."""
    sql = tx.connection
    if sql.dialect.name == "sqlite":  # the writer's alone: pages are read on other connections
        sql.exec_driver_sql("PRAGMA cache_size=-500000")
    for table in core.metadata.sorted_tables:
        names, waiting = table.c.keys(), rows.pop(table, [])
        for index in table.indexes:
            index.drop(sql)
        for start in range(0, len(waiting), ROWS_AT_ONCE):
            batch = waiting[start : start + ROWS_AT_ONCE]
            sql.execute(table.insert(), [dict(zip(names, row, strict=True)) for row in batch])
        for index in table.indexes:
            index.create(sql)


@asynccontextmanager
async def empty_database():
    async with AsyncExitStack() as stack:
        if server := os.environ.get("TEST_POSTGRESQL_URL"):
            import asyncpg

            name, connection = f"bench_{uuid4().hex}", await asyncpg.connect(server)
            stack.push_async_callback(connection.close)
            await connection.execute(f"CREATE DATABASE {name}")
            stack.push_async_callback(connection.execute, f"DROP DATABASE {name} WITH (FORCE)")
            url = f"{server.rpartition('/')[0]}/{name}"
        else:
            url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/bench.db"
        database = await Database.open(url)
        stack.push_async_callback(database.close)
        yield database


_requests = count()


async def time_page(app, request):
    pressed = Posted(GROUP, "1") if "data" in request else None
    sender = Sender(str(ASKER), f"Player {ASKER}")
    intent = Intent(str(next(_requests)), GROUP, sender, pressed=pressed, **request)
    began = time.perf_counter()
    page = (await app.router.handle(intent)).page
    if page.picture:
        await app.services.delivery.draw(page.picture)
    elapsed = 1000 * (time.perf_counter() - began)
    # The asker's own row or page; a history names only the others.
    named = request.get("argument") or f"Player {ASKER}"
    assert request.get("command") == "history" or re.search(rf"{named}\b", page.text), page.text
    return elapsed


async def main():
    gc.disable()  # while millions of rows are made
    times = defaultdict(list)
    async with AsyncExitStack() as stack:
        apps = {}
        for size in SIZES:
            database = await stack.enter_async_context(empty_database())
            await database.write(partial(fill, rows=rows_for(size)))
            if os.environ.get("TEST_POSTGRESQL_URL"):  # as its autovacuum would have by now
                await database.read(lambda tx: tx.connection.exec_driver_sql("VACUUM ANALYZE"))
            apps[size] = await stack.enter_async_context(
                application(database, clock=FakeClock(NOW))
            )
        gc.enable()
        art.warm_up()
        for _ in range(ROUNDS):
            for name, request in PAGES.items():
                for size, app in apps.items():
                    times[name, size].append(await time_page(app, request))
    print(f"{'median ms':28}{SIZES[0]:>10,}{SIZES[1]:>11,}  ratio    p95")
    passed = True
    for name in PAGES:
        small, large = (median(times[name, size]) for size in SIZES)
        slow = quantiles(times[name, SIZES[1]], n=20)[-1]
        print(f"{name:28}{small:10.1f}{large:11.1f}{large / small:7.2f}{slow:7.1f}")
        passed &= large <= MOST_RATIO * small and large < MOST_MS
    print("passed" if passed else f"FAILED: at most {MOST_RATIO} times, and under {MOST_MS} ms")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
