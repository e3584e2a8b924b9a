"""Wires the table's parts together, and lets each feature join them."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom

from bot import art
from bot.base.clock import Clock
from bot.chat.screen import Picture
from bot.delivery.service import Delivery
from bot.features import set_up_features
from bot.handlers import table_routes
from bot.handlers.change_game import under_a_result
from bot.handlers.limits import Limits
from bot.handlers.questions import Questions
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.people.directory import Directory
from bot.play.dealer import Dealer
from bot.play.downtime import Downtime
from bot.play.receipts import Receipts
from bot.play.registry import Tables
from bot.play.thinker import Thinker
from bot.play.turn_clocks import TurnClocks
from bot.play.turns import Turns
from bot.presenting.presenter import Presenter
from bot.presenting.redraws import Redraws
from bot.standings.backfill import fill_boards
from bot.standings.results import record_results
from bot.tables.timing import Timing
from bot.upkeep.chat_migration import ChatMigrations
from bot.upkeep.erasure import Eraser
from bot.upkeep.hooks import Hooks
from bot.upkeep.idle_tables import IdleTables
from bot.upkeep.lobbies import Lobbies
from bot.upkeep.overwriter import Overwriter
from bot.upkeep.rematch_offers import RematchOffers
from bot.upkeep.retention import Retention
from storage.database import Database

CHAT_REALM = "chat"
STOP_GRACE = 3.0


@dataclass(frozen=True)
class App:
    services: Services
    router: Router
    idle_tables: IdleTables
    retention: Retention

    async def resume(self) -> None:
        """Takes up what the last process left. Call it once the transports are added."""
        await self.services.database.write(fill_boards)
        for prepare in self.services.hooks.starting:
            await prepare()
        await self.resume_tables()
        for start in self.services.hooks.started:
            await start()

    async def resume_tables(self) -> None:
        """Without what the features left, which belongs to the chats."""
        await self.services.receipts.load()
        await self.retention.start()
        await self.idle_tables.start()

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
    delivery = Delivery(clock, draw, art.is_quick)
    receipts = Receipts(database, clock)
    tables = Tables(database, directory, receipts, clock, timing, realm)
    tables.at_match_end.append(record_results)
    turns, thinker = Turns(clock), Thinker(rng)
    presenter = Presenter(tables, turns, delivery, database, clock, timing)
    downtime = Downtime(tables, delivery.connections, database, clock)
    TurnClocks(tables, turns, downtime, delivery, thinker, clock, timing)
    lobbies, hooks = Lobbies(tables, presenter, clock), Hooks()
    overwriter = Overwriter(database, clock)
    RematchOffers(tables, clock)
    Redraws(tables, directory, presenter, clock)
    services = Services(
        clock=clock,
        timing=timing,
        rng=rng,
        database=database,
        directory=directory,
        delivery=delivery,
        tables=tables,
        turns=turns,
        presenter=presenter,
        dealer=Dealer(tables, turns, thinker, clock, timing, rng),
        thinker=thinker,
        lobbies=lobbies,
        eraser=Eraser(database, directory, tables, presenter, hooks, overwriter),
        migrations=ChatMigrations(database, directory, tables, presenter, hooks),
        receipts=receipts,
        limits=Limits(clock),
        questions=Questions(clock),
        hooks=hooks,
        routes=table_routes(),
    )
    idle_tables = IdleTables(
        tables, turns, presenter, lobbies, hooks, downtime, database, clock, timing
    )
    retention = Retention(
        database,
        directory,
        tables,
        presenter,
        delivery.connections,
        overwriter,
        services.eraser,
        hooks,
        clock,
    )
    set_up_features(services)
    services.additions.after_match.add(partial(under_a_result, delivery))
    app = App(services, Router(services), idle_tables, retention)
    try:
        yield app
    finally:
        await app.stop(0)
        thinker.close()
        delivery.close()
