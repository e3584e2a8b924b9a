"""Runs a small HTTP server for as long as a block lasts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from aiohttp import web

BACKLOG = 4096  # after a restart, every page calls within a few seconds
# In each pass, uvloop takes one caller from each listening socket. On a busy core one socket
# would let in only 200 a second, so it is listened to through several copies.
COPIES = 32


@asynccontextmanager
async def serving(app: web.Application, host: str, port: int) -> AsyncIterator[None]:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    assert runner.server
    try:
        loop = asyncio.get_running_loop()
        with closing(await loop.create_server(runner.server, host, port)) as server:
            for listening in list(server.sockets) * COPIES:
                await web.SockSite(runner, listening.dup(), backlog=BACKLOG).start()
            yield
    finally:
        await runner.cleanup()
