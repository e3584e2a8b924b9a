"""The optional port: /health and /metrics."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.base import metrics
from bot.base.errors import UserError
from bot.base.http import serving
from bot.base.settings import Settings
from bot.handlers.services import Services


@dataclass
class Health:
    services: Services | None = None  # None until this process holds the database
    platforms: Sequence[str] = ()
    standing_by: bool = False

    async def report(self, request: web.Request) -> web.Response:
        problems: dict[str, str] = {}
        if self.services:
            problems = {name: self.services.connections.problem(name) for name in self.platforms}
            problems["database"] = "" if self.services.database.writable else "a write failed"
        parts = {name: not problem for name, problem in problems.items()}
        state = "ok" if self.services and all(parts.values()) else "failing"
        state = "standby" if self.standing_by else state
        said: dict[str, object] = {"state": state, **parts}
        if wrong := {name: problem for name, problem in problems.items() if problem}:
            said["problems"] = wrong
        return web.json_response(said, status=503 if state == "failing" else 200)

    async def metrics(self, request: web.Request) -> web.Response:
        metrics.LIVE_TABLES.set(len(self.services.tables.in_memory) if self.services else 0)
        metrics.QUEUED.set(self.services.delivery.waiting if self.services else 0)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})


@asynccontextmanager
async def health_port(settings: Settings) -> AsyncIterator[Health]:
    health, app = Health(), web.Application()
    app.add_routes([web.get("/health", health.report), web.get("/metrics", health.metrics)])
    async with AsyncExitStack() as stack:
        if port := settings.metrics_port:
            try:
                await stack.enter_async_context(serving(app, settings.listen_host, port))
            except OSError as error:
                raise UserError(f"METRICS_PORT cannot be opened: {error.strerror}") from None
        yield health
