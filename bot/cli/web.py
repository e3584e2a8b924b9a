"""`carteado web`: the live table by itself, at which anybody who can reach it may open a table."""

import asyncio
import signal
import sys
import webbrowser
from contextlib import suppress

from bot.app.database import opened
from bot.app.memory import kept_tidy
from bot.app.serve import warm_up_once
from bot.app.sockets import allow_many_sockets
from bot.app.wiring import application
from bot.base.errors import UserError
from bot.base.settings import Settings
from bot.people.directory import GUESTS
from bot.platforms.base import PlatformError
from bot.platforms.web.adapter import WebPlatform


async def serve_page(settings: Settings) -> None:
    """Its tables are a realm of their own, so it can share a database with a running bot."""
    settings = settings.model_copy(update={"discord_token": None, "telegram_token": None})
    if sys.platform != "win32" and (serving := asyncio.current_task()):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    allow_many_sockets()
    async with (
        kept_tidy(),
        opened(settings.database_url) as database,
        application(database, realm=GUESTS) as app,
    ):
        platform = WebPlatform(settings, app.router, app.services)
        app.services.delivery.add(platform.transport)
        try:
            # The port first: if it is taken, these tables may be another process's.
            async with platform.serving():
                await app.resume_tables()
                app.services.limits.load.watch()
                warm_up_once()
                print(f"The live table is at {settings.page_address} (Ctrl-C stops it)", flush=True)
                if sys.stdout.isatty():
                    await asyncio.to_thread(webbrowser.open, settings.page_address)
                with suppress(asyncio.CancelledError):
                    await asyncio.Event().wait()
        except PlatformError as error:
            raise UserError(str(error)) from None
        await app.stop()
