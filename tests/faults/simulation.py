"""Many matches through the real tables, storage and delivery, while everything goes wrong.

    python -m tests.faults.simulation [MATCHES_OF_EACH_GAME] [SEED] [--database disk|memory]
                                      [--tournaments N]

The seed fixes the stream of faults; the database's threads may still order two runs differently.
"""

import argparse
import asyncio
import gc
import heapq
import logging
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from itertools import count, cycle
from random import Random

import structlog

from bot.app.wiring import application
from bot.chat.address import Posted
from bot.chat.intents import Intent, Sender
from bot.chat.traits import Traits
from bot.delivery.retries import LONGEST_PAUSE
from bot.features.tournaments.service import TournamentService
from storage.database import Database
from tests.fakes.clock import FakeClock
from tests.fakes.secrets import Watch
from tests.faults.audit import audit
from tests.faults.cups import Entrants, Steward
from tests.faults.network import Network
from tests.faults.party import COMMANDS, Party
from tests.faults.weather import CALM_FOR, OUTAGES, Closures, Outages
from tests.faults.witness import Witness

TICK = 1.5
LONGEST_MATCH = 4 * 3600
RESULT_WITHIN = LONGEST_PAUSE + 600  # of a board's being open again; outages may add to the pause
# A file either way, so that it outlives the crashes. /tmp may be either.
FOLDERS = {"disk": "/var/tmp", "memory": "/dev/shm"}


class BusyClock(FakeClock):
    """Fires the timers of a whole tick together, so that their work interleaves."""

    def fire(self, seconds):
        self._elapsed += seconds
        while self._timers and self._timers[0][0] <= self._elapsed:
            timer = heapq.heappop(self._timers)[2]
            if timer.callback:
                timer.callback()


class World:
    def __init__(self, database_url, seed, tables_at_once=200, crash_rate=0.004, mischief=1):
        self.database_url, self.rng, self._crash_rate = database_url, Random(seed), crash_rate
        self.mischief = mischief  # multiplies how often outages, blocks and the like happen
        self.clock = BusyClock()
        self._ids = count()
        self.fakes = {name: Network(name, self.rng, 0.01, self._ids) for name in ("north", "south")}
        networks = list(self.fakes.values())
        networks[1].traits = Traits(shows_pictures=False)
        self.watch = Watch(networks)
        self.witness, self.closures = Witness(self), Closures(self)
        self.steward, self.tournaments = Steward(self), []
        kinds = cycle(OUTAGES)
        self.outages = {
            network: Outages(network, self.rng, self.clock.now(), CALM_FOR / mischief**1.1, kinds)
            for network in networks
        }
        self._awaiting_result = {}  # by party: since when
        self._idle_friends = [
            [self.rng.choice(networks).user(f"P{group}{'abcde'[n]}") for n in range(5)]
            for group in range(tables_at_once)
        ]
        self.pressed, self.answered, self.finished = set(), Counter(), []
        self.counts, self.surprises = Counter(), []
        self.peeks = {}  # by name: the presses of a hand that was shown to them alone, in a group
        self._on_the_way, self._being_handled = [], {}

    def send(self, person, room, id=None, message=None, **what):
        """Each update takes its own time, so they overtake each other; some come twice."""
        place = person.platform.address(room)
        pressed = Posted(place, str(message.id)) if message else None
        sender = Sender(str(person.id), person.name)
        intent = Intent(id or str(next(self._ids)), place, sender, pressed=pressed, **what)
        for copy in range(1 + (self.rng.random() < 0.1)):
            self.counts["updates repeated"] += copy
            self._post(intent, self.rng.expovariate(1) * (10 if self.rng.random() < 0.05 else 1))

    def press(self, person, message, data):
        self.pressed.add((person.name, data))
        self.send(person, message.room, message=message, data=data)

    async def run(self, matches_of_each_game, tournaments=0, most_entrants=16):
        games = list(COMMANDS) * matches_of_each_game
        await self._start()
        parties = {}
        self.tournaments = [Entrants(self, number, most_entrants) for number in range(tournaments)]
        cups = self.tournaments
        while games or parties or self._awaiting_result or cups:
            cups = [cup for cup in cups if not (cup.finished and self._has_rested(cup))]
            for cup in cups:
                cup.act()
            while games and self._idle_friends:
                friends = self._idle_friends.pop()
                parties[Party(self, games.pop(), friends)] = friends
            for party in list(parties):
                if party.finished:
                    self._retire(party, parties.pop(party))
                else:
                    assert self.clock.now() - party.began < LONGEST_MATCH, f"{party.code} is stuck"
                    party.act()
            self._check_boards()
            await self._tick()
        try:
            return await audit(self)
        finally:
            await self._process.aclose()

    def _has_rested(self, cup):
        return cup.code not in self.services[TournamentService].registry.in_memory

    def _retire(self, party, friends):
        self.finished.append(party.code)
        if len(self.finished) % 100 == 0:
            print(f"{len(self.finished):,} matches", file=sys.stderr)
        if party.room.owner is None:
            self._awaiting_result[party] = self.clock.now()
        self.witness.forget(party.code, [party.room, *(person.dm for person in friends)])
        for person in friends:
            self.closures.forget(person.dm)
            person.platform.forget(person.dm)
        self._idle_friends.append(friends)

    def _check_boards(self):
        """Every board that may be written to ends up showing the result."""
        now, closures = self.clock.now(), self.closures
        for party, since in list(self._awaiting_result.items()):
            room, shown = party.room, party.code in self.witness.results_on_boards
            if shown or closures.is_for_good(room):
                self.counts["boards with their result" if shown else "boards closed for good"] += 1
                del self._awaiting_result[party]
                if shown:
                    closures.forget(room)
                self.witness.forget(party.code, [room])
                party.network.forget(room)
            elif room.bot_is_member:
                waited = now - max(since, closures.opened_at.get(room, 0))
                assert waited < RESULT_WITHIN, f"the board of {party.code} never got the result"

    def _post(self, intent, delay):
        heapq.heappush(self._on_the_way, (self.clock.now() + delay, next(self._ids), intent))

    async def _tick(self):
        for weather in (*self.outages.values(), self.closures):
            weather.move_on(self.clock.now() + TICK)
        self.clock.fire(TICK)
        while self._on_the_way and self._on_the_way[0][0] <= self.clock.now():
            _, number, intent = heapq.heappop(self._on_the_way)
            if self.outages[self.fakes[intent.place.platform]].deaf:
                self.counts["updates lost in outages"] += 1
                continue
            self._being_handled[number] = intent
            self.clock.spawn(self._handle(number, intent))
        if self._being_handled and self.rng.random() < self._crash_rate:
            for _ in range(self.rng.randrange(150)):
                await asyncio.sleep(0)
            await self._crash()
        for _ in range(4):  # delivery paces its calls with timers of its own
            await self.clock.idle()
            self.clock.fire(0.005)
        await self.clock.idle()

    async def _handle(self, number, intent):
        reply = await self.app.router.handle(intent)
        del self._being_handled[number]
        if intent.data.startswith("hand|") and reply.page:
            self.peeks[intent.sender.name] = [b.data for row in reply.page.buttons for b in row]
        only_lifted = reply.toast.startswith("⬆️")  # it asks for a second press
        if intent.data.startswith("m|") and not reply.notice and not only_lifted:
            self.answered[intent.sender.name, intent.data] += 1
        if "went wrong" in reply.notice or "could not save" in reply.notice:
            self.surprises.append((intent, reply.notice))

    async def _crash(self):
        self.counts["crashes"] += 1
        self.services.database.drop_queued_writes()
        await self._process.aclose()
        for intent in self._being_handled.values():
            self.counts["updates cut short"] += 1
            self._post(intent, 0)  # never confirmed, so it comes again
        self._being_handled.clear()
        self.clock = BusyClock(self.clock.now() + self.rng.uniform(1, 30))
        await self._start()

    async def _start(self):
        self._process = AsyncExitStack()
        database = await Database.open(self.database_url)
        self._process.push_async_callback(database.close)
        self.app = await self._process.enter_async_context(
            application(database, clock=self.clock, rng=Random(self.rng.random()))
        )
        self.services = self.app.services
        for network in self.fakes.values():
            self.services.delivery.add(network)
            self.outages[network].connect(self.services.connections)
        self.watch.follow(self.services.tables)
        self.witness.follow(self.services.tables)
        self.steward.follow(self.services)
        self.started_at = self.clock.now()
        await self.app.resume()


def _stop_at_an_error(logger, level, event):
    raise SystemExit("\n".join(map(str, event.values())))


async def main(matches, seed, tournaments, database):
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR),
        processors=[structlog.processors.format_exc_info, _stop_at_an_error],
    )
    gc.freeze()
    gc.set_threshold(50_000)
    began = time.process_time()
    with tempfile.TemporaryDirectory(dir=FOLDERS[database]) as folder:
        figures = await World(f"sqlite:///{folder}/faults.db", seed).run(matches, tournaments)
    for name, figure in figures.items():
        print(f"{name}: {figure:,}")
    spent = time.process_time() - began
    played = matches * len(COMMANDS) + figures["matches in tournaments"]
    print(f"CPU: {spent:.0f} s, {spent / played:.3f} s a match")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("matches", nargs="?", type=int, default=500, help="of each game")
    parser.add_argument("seed", nargs="?", type=int, default=1)
    parser.add_argument("--tournaments", type=int, default=4, help="of 8 to 16 people each")
    parser.add_argument("--database", choices=FOLDERS, default="disk")
    asyncio.run(main(**vars(parser.parse_args())))
