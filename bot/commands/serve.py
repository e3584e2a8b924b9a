"""Serves the chat platforms until told to stop."""

import asyncio
import signal
import sys
from contextlib import suppress
from threading import Thread

import structlog

from bot import art
from bot.app import application
from bot.commands.database import opened
from bot.errors import UserError
from bot.platforms.base import Platform, PlatformError, adapters
from bot.settings import Settings
from engine import players

log = structlog.get_logger()


async def serve(settings: Settings) -> None:
    serving = asyncio.current_task()
    assert serving
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    with suppress(asyncio.CancelledError):
        await _serve(settings)
    log.info("stopped")


async def _serve(settings: Settings) -> None:
    async with opened(settings.database_url) as database, application(database) as app:
        platforms = [
            adapter.connect(settings, app.router, app.services)
            for adapter in adapters(settings).values()
        ]
        for platform in platforms:
            app.services.delivery.add(platform.transport)
        Thread(target=_warm_up, name="warm-up", daemon=True).start()
        try:
            await app.resume()
            problems = await asyncio.gather(*(_run(p, len(platforms) > 1) for p in platforms))
            raise UserError(" ".join(problems))
        finally:
            await app.stop()
            for platform in platforms:
                await platform.close()


async def _run(platform: Platform, has_company: bool) -> str:
    """Returns why it stopped. One platform's failure never stops another."""
    name = platform.transport.name
    try:
        await platform.run()
        problem = f"The connection to {name} was closed. Restart the bot."
    except PlatformError as error:
        problem = str(error)
    except Exception:
        log.exception("a platform failed", platform=name)
        problem = f"Serving {name} failed; the log says why."
    if has_company:
        log.error(problem, platform=name)
    return problem


def _warm_up() -> None:
    players.warm_up()
    art.warm_up()
