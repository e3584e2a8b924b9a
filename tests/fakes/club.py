"""The whole bot in the test's own process: real libraries, loopback stand-ins, a fake clock."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random

import bot.features
from bot.app.wiring import application
from bot.base.settings import Settings
from bot.features.review.reviewer import Reviewer
from bot.platforms.base import adapters
from bot.platforms.web.adapter import Site
from bot.tables.table import Phase
from bot.tables.timing import Timing
from engine.players import computer
from storage.database import Database
from tests.fakes.clock import FakeClock
from tests.fakes.discord import FakeDiscord
from tests.fakes.process import until
from tests.fakes.reviewer import sketch
from tests.fakes.secrets import Watch
from tests.fakes.telegram import FakeTelegram


def describe(picture):
    """Stands in for drawing, and lets a test read what a picture would show."""
    return repr(picture).encode()


class Club:
    def __init__(self, database_url, seed=1, timing=None, **settings):
        # Most tests press faster than people can, so they go without the guard on double taps.
        self.timing = timing or Timing(double_tap=0)
        self.database_url, self.settings = database_url, settings
        self.rng = StackedRandom(seed)
        self.draw = describe
        self.clock = FakeClock()
        self.telegram = FakeTelegram(lambda: self.clock.now())
        self.discord = FakeDiscord(lambda: self.clock.now())
        self.fakes = {"telegram": self.telegram, "discord": self.discord}
        self.watch = Watch(self.fakes.values())
        self._shows_pictures, self._players = True, computer

    async def __aenter__(self):
        self._servers = AsyncExitStack()
        for fake in self.fakes.values():
            await self._servers.enter_async_context(fake)
            fake.settle = self._settle
        await self._start()
        await self.wait(61)  # the bot spends its budgets warily in its first minute
        return self

    async def __aexit__(self, failure, *_):
        await self._process.aclose()
        await self._servers.aclose()
        assert failure or self.watch.leaks == [], self.watch.leaks[:3]

    @property
    def services(self):
        return self.app.services

    def show_pictures(self, shown):
        self._shows_pictures = shown
        for platform in self.platforms.values():
            platform.transport.traits = replace(platform.transport.traits, shows_pictures=shown)

    def think_with(self, players):
        """`players(game, level)` stands in for the computer players, after a restart too."""
        self.services.thinker.players = self._players = players

    def display(self, live):
        return self.services.presenter.display(live)

    async def wait(self, seconds):
        await self.clock.advance(seconds)

    async def until(self, holds, within=120):
        for _ in range(within * 2):
            if holds():
                return
            await self.wait(0.5)
        raise AssertionError(f"still not so after {within} s")

    async def restart(self, down_for=0, without=None):
        """Drops all that is in memory, with no grace, and starts again on the same database.

        The platform named `without` has no token this time.
        """
        await self._process.aclose()
        self.clock = FakeClock(self.clock.now() + down_for)
        await self._start(without)

    async def live(self, code):
        async with self.services.tables.hold(code) as live:
            return live

    async def table(self, room, command, host, *others, options=(), start=True):
        """Opens a table as people would, presses the named options, and starts it."""
        await host.send(command, room)
        lobby = room.board
        for person in others:
            await person.press_data(lobby, f"join|{lobby.code}")
        if options:
            await self.choose(host, lobby, *options)
        if start:
            await host.press(lobby, "Start")
            await self.until(lambda: not lobby.has("Start"))
        return await self.live(lobby.code)

    async def choose(self, host, lobby, *labels):
        """Presses each label, such as "Hard" or "No clock", on whichever page of Options has it."""
        await host.press(lobby, "Options")
        await self.until(lambda: any(m.has("Done") for m in lobby.room.messages))
        page = next(m for m in reversed(lobby.room.messages) if m.has("Done"))
        for label in labels:
            for turn in ("Back", "Time", "Back", "House rules"):
                if not page.has(label) and page.has(turn):
                    before = page.text
                    await host.press(page, turn)
                    await self.until(lambda before=before: page.text != before)
            await host.press(page, label)
            await self.wait(5)
        await host.press(page, "Done")
        await self.wait(5)
        page.deleted = page is not lobby  # as a tidy member would, so that tests can count

    def user_of(self, live, seat):
        person = live.people[live.table.seats[seat].person]
        return self.fakes[person.platform].users[int(person.user_id)]

    async def next_turn(self, live):
        """Waits until a person is asked and can see that they are. None once the match is over."""

        def ready():
            if live.table.phase == Phase.OVER:
                return True
            if live.asked is None or not self.services.turns.of(live).delivered:
                return False
            return not self.display(live).hand_is_pending(live.table.seats[live.asked].person)

        await self.until(ready, within=600)
        return None if live.table.phase == Phase.OVER else self.user_of(live, live.asked)

    async def play(self, code, moves=10_000, choose=lambda hand: hand.rows[0][0]):
        """People press the first button of their hands, until the match ends or for some moves."""
        for _ in range(moves):
            live = await self.live(code)
            user = await self.next_turn(live)
            if user is None:
                await self.wait(20)
                return
            hand = user.hand_at(code)
            answer = await user.press_data(hand, choose(hand).data)
            assert not answer.text, answer.text

    async def _settle(self, seconds=0.2):
        await self.wait(seconds)

    async def _start(self, without=None):
        fakes = [fake for name, fake in self.fakes.items() if name != without]
        given = {name.lower(): v for f in fakes for name, v in f.settings.items()}
        settings = Settings(**given, **self.settings, database_url=self.database_url)
        self._process = process = AsyncExitStack()
        database = await Database.open(self.database_url)
        process.push_async_callback(database.close)
        self.app = await process.enter_async_context(
            application(
                database,
                clock=self.clock,
                timing=self.timing,
                rng=self.rng,
                draw=lambda p: self.draw(p),
            )
        )
        self.platforms = {
            name: adapter.connect(settings, self.app.router, self.services)
            for name, adapter in adapters(settings).items()
        }
        for name, platform in self.platforms.items():
            if name in self.fakes:
                self.fakes[name].connected.clear()
            self.services.delivery.add(platform.transport)
            process.push_async_callback(platform.close)
        self.show_pictures(self._shows_pictures)
        self.think_with(self._players)
        if "review" in bot.features.FEATURES:
            self.services[Reviewer].work = sketch
        self.watch.follow(self.services.tables)
        if site := self.services.find(Site):
            self.watch.follow_pages(site.windows, self.services.presenter)
        await self.app.resume()
        running = [asyncio.create_task(platform.run()) for platform in self.platforms.values()]
        process.push_async_callback(self._kill, running)
        for fake in fakes:
            await asyncio.wait_for(fake.connected.wait(), 30)
        await until(lambda: not self.services.connections.problem("web"))

    async def _kill(self, running):
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        await self.app.stop(0)

    def stack(self, *hands, turned=None, leader=0):
        """Has the next deal give these cards: `stack("3c 6s Kh", "4c 6d 4d", turned="Kc")`."""
        top = [card for hand in hands for card in hand.split()] + [turned] * bool(turned)
        self.rng.stacked, self.rng.leader = top, leader


class StackedRandom(Random):
    stacked = leader = None

    def shuffle(self, deck):
        super().shuffle(deck)
        if self.stacked:
            deck[:] = self.stacked + [card for card in deck if card not in self.stacked]
            self.stacked = None

    def randrange(self, *bounds):
        leader, self.leader = self.leader, None
        return super().randrange(*bounds) if leader is None else leader
