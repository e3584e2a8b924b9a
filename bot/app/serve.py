"""Serves the chat platforms until told to stop."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from threading import Thread
from typing import Any

import structlog

from bot import art
from bot.app.database import explained
from bot.app.health import Health, health_port
from bot.app.memory import kept_tidy
from bot.app.sockets import allow_many_sockets
from bot.app.supervisor import Supervisor
from bot.app.wiring import application
from bot.base.errors import UserError
from bot.base.settings import Settings
from bot.platforms.base import adapters
from engine import players
from storage.database import Database
from storage.engines import sqlite_path
from storage.errors import StorageError
from storage.examine import examine
from storage.lease import Lost, Taken, lease

log = structlog.get_logger()

STANDBY_POLL = 1.0
TABLES_BACK_A_SECOND = 30
EXAMINED_UP_TO = 100 * 2**20  # bytes; reading a larger file through would hold up a restart


def new_loop() -> asyncio.AbstractEventLoop:
    """uvloop's costs less for each call. Windows has none."""
    maker = import_module("uvloop") if find_spec("uvloop") else asyncio
    loop: asyncio.AbstractEventLoop = maker.new_event_loop()
    return loop


async def serve(settings: Settings) -> None:
    serving = asyncio.current_task()
    assert serving
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    allow_many_sockets()
    adapters(settings)  # imported now, so that a takeover is quick
    with suppress(asyncio.CancelledError), explained():
        async with kept_tidy(), health_port(settings) as health:
            await _serve_when_free(settings, health)
    log.info("stopped")


async def _serve_when_free(settings: Settings, health: Health) -> None:
    """On PostgreSQL it waits for the database, and goes back to waiting if it loses it."""
    has_reached_it, path = False, sqlite_path(settings.database_url)
    if path and path.is_file() and path.stat().st_size <= EXAMINED_UP_TO:
        await examine(settings.database_url)
    while True:
        try:
            async with lease(settings.database_url) as lost:
                has_reached_it, health.standing_by = True, False
                await _serve_until(lost, settings, health)
            log.warning("lost touch with the database, and stopped serving")
        except Taken:
            if path:
                raise UserError(f"another carteado run is using {path}: stop it first") from None
            if not health.standing_by:
                log.info("standing by: another process is serving this database")
            has_reached_it = health.standing_by = True
            warm_up_once()
        except StorageError as error:
            if path or not has_reached_it:
                raise
            health.standing_by = False
            log.warning("the database is out of reach", cause=str(error))
        await asyncio.sleep(STANDBY_POLL)


async def _serve_until(lost: Lost, settings: Settings, health: Health) -> None:
    with explained():
        database = await Database.open(settings.database_url)
    try:
        async with application(database) as app:
            wanted = adapters(settings).values()
            platforms = [
                Supervisor(
                    partial(adapter.connect, settings, app.router, app.services),
                    app.services,
                    alone=len(wanted) == 1,
                )
                for adapter in wanted
            ]
            health.services, health.platforms = app.services, [p.name for p in platforms]
            await app.resume()
            load = app.services.limits.load
            load.watch()
            database.gathers = lambda: load.is_busy
            # The warm-up would compete for the interpreter with the players who are coming back.
            in_play = len(app.services.tables.in_memory)
            app.services.clock.call_later(in_play / TABLES_BACK_A_SECOND, warm_up_once)
            running = asyncio.gather(*(platform.run() for platform in platforms))
            losing = asyncio.ensure_future(lost())
            try:
                either: list[asyncio.Future[Any]] = [running, losing]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if running.done():
                    raise UserError(" ".join(running.result()))
                # Another process may be about to take over.
                await app.stop(0)
                database.drop_queued_writes()
            finally:
                # Stop taking updates first: one that is not confirmed comes again.
                running.cancel()
                losing.cancel()
                await asyncio.gather(running, return_exceptions=True)
                await app.stop()
                for platform in platforms:
                    await platform.close()
    finally:
        health.services, health.platforms = None, ()
        await database.close()


@cache
def warm_up_once() -> None:
    def warm_up() -> None:
        art.warm_up()
        players.warm_up()
        gc.collect()
        gc.freeze()  # the compiler's objects would lengthen every full collection
        log.info("pictures and computer players are ready")

    Thread(target=warm_up, name="warm-up", daemon=True).start()
