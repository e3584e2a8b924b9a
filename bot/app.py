"""Wires the parts together. Nothing else does."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random, SystemRandom

from bot import art
from bot.clock import Clock
from bot.delivery.service import Delivery
from bot.handlers import all_routes
from bot.limits import Limits
from bot.people import Directory
from bot.receipts import Receipts
from bot.router import Router
from bot.screens.screen import Picture
from bot.services import Services
from bot.tables.dealer import Dealer
from bot.tables.keeper import Keeper
from bot.tables.presenter import Presenter
from bot.tables.quick import QuickMatch
from bot.tables.registry import Tables
from bot.tables.thinker import Thinker
from bot.tables.timing import Timing
from bot.tables.voice import VoiceChannels
from storage.database import Database

CHAT_REALM = "chat"
STOP_GRACE = 3.0


@dataclass(frozen=True)
class App:
    services: Services
    router: Router
    keeper: Keeper

    async def resume(self) -> None:
        """Takes up what the last process left. Call it once the transports are added."""
        await self.services.receipts.load()
        await self.services.voice.start()
        await self.keeper.start()
        await self.services.quick.start()

    async def stop(self, grace: float = STOP_GRACE) -> None:
        await self.services.clock.stop(grace)


@asynccontextmanager
async def application(
    database: Database,
    *,
    realm: str = CHAT_REALM,
    clock: Clock | None = None,
    timing: Timing | None = None,
    rng: Random | None = None,
    draw: Callable[[Picture], bytes] = art.draw,
) -> AsyncIterator[App]:
    """A process runs only the tables of its `realm`, so a terminal can share the bot's database."""
    clock, timing, rng = clock or Clock(), timing or Timing(), rng or SystemRandom()
    directory = Directory(database)
    delivery = Delivery(clock, draw)
    receipts = Receipts(database, clock)
    tables = Tables(database, directory, receipts, clock, timing, realm)
    presenter = Presenter(delivery, database, clock)
    thinker = Thinker(rng)
    dealer = Dealer(tables, presenter, thinker, clock, timing, rng)
    keeper = Keeper(tables, database, clock)
    quick = QuickMatch(tables, directory, delivery, receipts, database, clock, timing)
    voice = VoiceChannels(tables, delivery, database, clock)
    # The dealer first: it says whose turn the presenter shows.
    tables.watchers += [dealer, presenter, keeper, voice]
    services = Services(
        clock,
        database,
        directory,
        delivery,
        tables,
        presenter,
        dealer,
        thinker,
        quick,
        voice,
        receipts,
        Limits(clock),
    )
    app = App(services, Router(services, all_routes()), keeper)
    try:
        yield app
    finally:
        await app.stop(0)
        thinker.close()
        delivery.close()
