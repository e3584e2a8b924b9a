"""How soon a process serves: at start-up with many paused matches, and as a standby."""

import asyncio
import os
import signal
import time
from dataclasses import replace
from statistics import median

from bot.app.wiring import application
from bot.chat.address import Address
from bot.chat.intents import Sender
from bot.tables import seating
from bot.tables.setup import new_table
from bot.upkeep.idle_tables import REST_SOON
from storage.database import Database
from tests.benchmarks.capacity.crowd import remember
from tests.benchmarks.capacity.measures import warmed_up
from tests.fakes.clock import FakeClock
from tests.fakes.players import Group, stand_in, watch
from tests.fakes.process import Server, until

STARTS = 5
LISTENING = 10  # seconds after each start in which its messages are counted


async def pause_matches(url, users):
    """Each user deals a hand against computers and leaves, and the table goes to rest."""
    database, clock = await Database.open(url), FakeClock(time.time() - 3600)
    async with application(database, clock=clock) as app:
        services = app.services

        async def pause(user):
            person = await services.directory.meet("telegram", Sender(str(user.id), user.name))
            home = Address("telegram", str(user.id), private=True)
            table = replace(new_table("truco", {}, person.id), home=home)
            async with services.tables.hold(await services.tables.create(table, user.name)) as live:
                await services.dealer.deal(
                    live, seating.leave(seating.start(live.table), person.id)
                )

        for first in range(0, len(users), 500):
            await asyncio.gather(*map(pause, users[first : first + 500]))
        await clock.advance(REST_SOON + 1)
        assert not services.tables.in_memory
    await database.close()


async def measure_start(folder, paused=10_000):
    url, times, unasked = f"sqlite:///{folder}/paused-{paused}.db", [], 0
    async with stand_in("telegram") as chat:
        users = [chat.user(f"Player {n}") for n in range(paused)]
        await pause_matches(url, users)
        for user in users[:STARTS]:
            resuming, began = asyncio.create_task(user.send("/resume")), time.monotonic()
            async with Server(folder, chat, watched=False, DATABASE_URL=url):
                await until(lambda user=user: user.hand)
                times.append(time.monotonic() - began)
                await asyncio.sleep(LISTENING)
                await resuming
        unasked = sum(len(user.dm.messages) for user in users[STARTS:])
    print(f"start-up with {paused:,} paused matches: /resume shows a hand after")
    print(f"  {median(times):.2f} s (median of {STARTS}); messages to anybody else: {unasked}")


async def measure_takeover(folder, tables=20):
    url = os.environ.get("TEST_POSTGRESQL_URL")
    if not url:
        print("takeover: not measured; run it under .ci/with-postgresql")
        return
    async with stand_in("telegram") as chat:
        groups = [Group(chat, 4, best_of=5) for _ in range(tables)]
        watch(chat, groups)
        await remember(url, groups)
        async with Server(folder, chat, watched=False, DATABASE_URL=url) as first:
            await warmed_up(first)
            for group in groups:
                await group.sit_down()
                await group.until(group.asked)
            serving, standbys = first, []
            try:
                for death in (signal.SIGKILL, signal.SIGSTOP):
                    standbys.append(
                        standby := Server(folder, chat, watched=False, DATABASE_URL=url)
                    )
                    await standby.spawn()
                    await warmed_up(standby)
                    serving.process.send_signal(death)
                    await _time_takeover(groups, death)
                    serving = standby
            finally:
                for standby in standbys:
                    await standby.kill()


async def _time_takeover(groups, death):
    async def play_a_card(group):
        assert not (await group.move(group.asked())).text
        answered = time.monotonic()
        await group.until(group.asked)
        return answered

    began = time.monotonic()
    answered = max(await asyncio.gather(*map(play_a_card, groups)))
    print(f"takeover after {death.name}: a card was taken at all {len(groups)} tables")
    print(f"  within {answered - began:.1f} s, and shown within {time.monotonic() - began:.1f} s")
