"""The bot on two platforms in memory, with its weather, its restarts and its time."""

import asyncio
import logging
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import count, cycle
from random import Random, SystemRandom
from unittest.mock import patch

from bot.app.wiring import application
from bot.chat.intents import Intent, Sender
from bot.features.review.reviewer import Reviewer
from bot.platforms.discord.transport import DiscordTransport
from bot.platforms.telegram.transport import TelegramTransport
from bot.tables.timing import DAYS, Timing
from storage.database import Database
from tests.fakes.reviewer import sketch
from tests.fakes.secrets import Watch
from tests.faults.crossings.chats import Chats
from tests.faults.simulation import BusyClock
from tests.faults.weather import OUTAGES, Closures, Outages

# A forgotten match is given up after three days and not thirty, which would be most of a run.
TIMING = Timing(double_tap=0, idle_match=3 * DAYS)
TRAITS = {
    "discord": replace(DiscordTransport.traits, voice_channels=False, shows_pictures=False),
    "telegram": replace(TelegramTransport.traits, shows_pictures=False),
}
CALM_FOR = 900  # seconds between one platform's outages, on average


class Luck(Random):
    """Its draws depend on the moment and not on their order, which threads may change."""

    def __init__(self, seed, now):
        super().__init__()
        self._seed, self._now = seed, now

    def _of_the_moment(self):
        return Random(f"{self._seed} {self._now():.1f}")

    def random(self):
        return self._of_the_moment().random()

    def getrandbits(self, bits):
        return self._of_the_moment().getrandbits(bits)

    def randrange(self, *bounds):
        return self._of_the_moment().randrange(*bounds)

    def choice(self, among):
        return self._of_the_moment().choice(among)

    def shuffle(self, deck):
        self._of_the_moment().shuffle(deck)

    def sample(self, among, k):
        return self._of_the_moment().sample(among, k)


class Venue(logging.Handler):
    """Acts are served one at a time, so that what follows from each can be laid at its door."""

    mischief = 1

    def __init__(self, database_url, seed):
        super().__init__(logging.ERROR)
        self._database_url, self.rng = database_url, Random(seed)
        self.clock, self._ids, kinds = BusyClock(), count(1), cycle(OUTAGES)
        self.began = self.clock.now()
        self._luck = Luck(seed, lambda: self.clock.now())
        self._seeded_codes = patch.object(SystemRandom, "getrandbits", Random(seed).getrandbits)
        self.faults, self.counts = defaultdict(list), Counter()
        self.fakes = {
            name: Chats(name, traits, seed, self._ids, self.report)
            for name, traits in TRAITS.items()
        }
        self.outages = {
            chats: Outages(chats, Random(f"{seed} over {name}"), self.began, CALM_FOR, kinds)
            for name, chats in self.fakes.items()
        }
        self.closures, self.watch = Closures(self), Watch(self.fakes.values())
        self.followers = [self.watch]  # each is handed the tables of every process
        self.actor, self.act = None, ""  # whose act is being served
        self.sat_down_at = {}  # by person: when they last asked for a seat
        self.is_stormy, self.is_about_to_crash = True, False

    async def __aenter__(self):
        logging.getLogger().addHandler(self)
        self._seeded_codes.start()
        await self._start()
        return self

    async def __aexit__(self, *_):
        await self._process.aclose()
        self._seeded_codes.stop()
        logging.getLogger().removeHandler(self)

    def emit(self, record):
        self.report("an error was logged", f"{self.act}\n{record.getMessage()}")

    def report(self, kind, detail):
        self.faults[kind].append(f"at {self.clock.now() - self.began:.0f} s: {detail}")

    async def rows(self, query):
        return await self.services.database.read(
            lambda tx: tx.connection.exec_driver_sql(query).all()
        )

    async def type(self, person, room, text):
        command, _, argument = text.removeprefix("/").partition(" ")
        await self._serve(person, room, text, command=command, argument=argument)

    async def press(self, person, message, data):
        person.platform.pressed[data] = person
        pressed = person.platform.posted(message)
        await self._serve(person, message.room, data, data=data, pressed=pressed)

    async def _serve(self, person, room, act, **what):
        async def is_admin():
            return person.admin and room.owner is None

        chats = person.platform
        if self.outages[chats].deaf or not (room.owner is None or person.reachable):
            return
        sender = Sender(str(person.id), person.name, person.language)
        intent = Intent(
            str(next(self._ids)), chats.address(room), sender, is_admin=is_admin, **what
        )
        self.counts["acts"] += 1
        self.actor, self.act = person, act
        if act.startswith(("next", "rematch", "join", "sit", "/join")):
            self.sat_down_at[person] = self.clock.now()
        if self.is_about_to_crash:
            await self._crash_during(intent)
        reply = await self.app.router.handle(intent)
        link = await chats.answer(person, intent, reply, self.services.delivery)
        await self.clock.idle()
        self.actor, self.act = None, ""
        if link:
            await self._serve(person, person.dm, link, data=link)

    async def _crash_during(self, intent):
        """The platform then delivers the act again, since it was never confirmed."""
        self.is_about_to_crash = False
        self.clock.spawn(self.app.router.handle(intent))
        for _ in range(self.rng.randrange(30)):
            await asyncio.sleep(0)
        await self.restart(self.rng.uniform(1, 30))

    async def wait(self, seconds, step=1):
        """Timers that fall within one step fire together."""
        end = self.clock.now() + seconds
        while (left := end - self.clock.now()) > 0.001:
            for outages in self.outages.values():
                if self.is_stormy or outages.is_lasting:
                    outages.move_on(self.clock.now())
            self.closures.move_on(self.clock.now())
            self.clock.fire(min(step, left))
            for _ in range(3):  # delivery paces its calls with timers of its own
                await self.clock.idle()
                self.clock.fire(0.005)
            await self.clock.idle()

    async def restart(self, down_for):
        self.counts["restarts"] += 1
        await self._process.aclose()
        self.clock = BusyClock(self.clock.now() + down_for)
        await self._start()

    async def _start(self):
        self._process = AsyncExitStack()
        database = await Database.open(self._database_url)
        self._process.push_async_callback(database.close)
        self.app = await self._process.enter_async_context(
            application(database, clock=self.clock, timing=TIMING, rng=self._luck)
        )
        self.services = self.app.services
        self.services[Reviewer].work = sketch
        self.services.thinker.players = _at_random
        for chats, outages in self.outages.items():
            self.services.delivery.add(chats)
            outages.connect(self.services.connections)
        for follower in self.followers:
            follower.follow(self.services.tables)
        self.started_at = self.clock.now()
        await self.app.resume()


def _at_random(game, level):
    """A computer that costs no thought, and makes every move that it is allowed to."""
    return lambda view, rng: Random(repr((view.legal, view.score, view.held))).choice(view.legal)
