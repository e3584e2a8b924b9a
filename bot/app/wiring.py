"""Wires the parts together. Nothing else does."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random, SystemRandom

from bot import art
from bot.base.clock import Clock
from bot.chat.screen import Picture
from bot.delivery.service import Delivery
from bot.features.announcements import Announcements
from bot.features.chat_migration import ChatMigrations
from bot.features.erasure import Eraser
from bot.features.idle_tables import IdleTables
from bot.features.lobbies import Lobbies
from bot.features.overwriter import Overwriter
from bot.features.quick import QuickMatch
from bot.features.rematch_offers import RematchOffers
from bot.features.retention import Retention
from bot.features.review.reviewer import Reviewer
from bot.features.slow_turns import SlowTurns
from bot.features.tournaments.service import TournamentService
from bot.features.voice import VoiceChannels
from bot.features.watchers import Watchers
from bot.handlers import all_routes
from bot.handlers.limits import Limits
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
from bot.standings.backfill import fill_boards
from bot.standings.results import record_results
from bot.tables.timing import Timing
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
        await self.services.receipts.load()
        await self.services.voice.start()
        await self.retention.start()
        await self.idle_tables.start()
        await self.services.quick.start()
        await self.services.tournaments.registry.start()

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
    downtime = Downtime(tables, delivery.lines, database, clock)
    TurnClocks(tables, turns, downtime, delivery, thinker, clock, timing)
    slow_turns = SlowTurns(tables, turns, presenter, clock)
    lobbies = Lobbies(tables, presenter, clock)
    watchers = Watchers(tables, directory, presenter, delivery, database, clock)
    Announcements(tables, presenter)
    quick = QuickMatch(tables, directory, delivery, receipts, database, clock, timing)
    tournaments = TournamentService(
        tables, directory, delivery, receipts, database, clock, timing, rng
    )
    presenter.sight.chat_of_tournament = lambda code: (
        live.home if (live := tournaments.registry.in_memory.get(code)) else None
    )
    overwriter = Overwriter(database, clock)
    RematchOffers(tables, clock)
    services = Services(
        clock=clock,
        database=database,
        directory=directory,
        delivery=delivery,
        lines=delivery.lines,
        tables=tables,
        turns=turns,
        presenter=presenter,
        dealer=Dealer(tables, turns, thinker, clock, timing, rng),
        thinker=thinker,
        quick=quick,
        tournaments=tournaments,
        voice=VoiceChannels(tables, delivery, database, clock),
        lobbies=lobbies,
        watchers=watchers,
        eraser=Eraser(
            database, directory, tables, presenter, quick, tournaments, watchers, overwriter
        ),
        migrations=ChatMigrations(database, directory, tables, presenter, tournaments),
        reviewer=Reviewer(clock),
        receipts=receipts,
        limits=Limits(clock),
    )
    idle_tables = IdleTables(
        tables, turns, presenter, lobbies, slow_turns, downtime, database, clock, timing
    )
    retention = Retention(database, directory, tables, presenter, delivery.lines, overwriter, clock)
    app = App(services, Router(services, all_routes()), idle_tables, retention)
    try:
        yield app
    finally:
        await app.stop(0)
        thinker.close()
        delivery.close()
