"""Serves the page, its files and its socket."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

import aiohttp
import structlog
from aiohttp import web
from yarl import URL

from bot.base.http import serving
from bot.base.network import Connector, obstacle
from bot.base.settings import Settings
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.people.directory import GUESTS
from bot.platforms.base import Adapter, Identity, Platform, PlatformError
from bot.platforms.web import chat_buttons
from bot.platforms.web.chat_buttons import WaysIn
from bot.platforms.web.feature_doors import FeatureDoors
from bot.platforms.web.guests import VanishedGuests
from bot.platforms.web.limits import PageLimits
from bot.platforms.web.passes import Passes
from bot.platforms.web.returning import ReturningPages
from bot.platforms.web.sockets import Sockets
from bot.platforms.web.transport import TRAITS, PageTransport
from bot.platforms.web.visits import Visits
from bot.platforms.web.windows import Windows

log = structlog.get_logger()

MARK = "carteado"  # what /ping answers, by which `carteado check` knows us behind a proxy


class Site:
    """What outlives a server that has to be started again."""

    def __init__(self, settings: Settings, router: Router, services: Services) -> None:
        address, token = settings.page_address, settings.telegram_token
        passes = Passes(services, token.get_secret_value() if token else "")
        windows = self.windows = Windows(services, TRAITS)
        self.transport = PageTransport(windows, address)
        visits = Visits(
            services,
            router,
            windows,
            FeatureDoors(services),
            passes,
            PageLimits(services.clock),
            not settings.has_token,
        )
        self.sockets = Sockets(visits, _origins(URL(address)))
        VanishedGuests(services, windows)
        ReturningPages(services, passes, windows)
        services.routes.include(chat_buttons.routes)
        services.additions.tools.add(services.provide(WaysIn(services, passes, address)).button)
        services.additions.notices.add(chat_buttons.friendly_notice)


class WebPlatform(Platform):
    def __init__(self, settings: Settings, router: Router, services: Services) -> None:
        site = services.find(Site) or services.provide(Site(settings, router, services))
        self._settings = settings
        self._sockets = site.sockets
        self._connection = services.connections.open(GUESTS)
        self.transport = site.transport

    async def run(self) -> None:
        async with self.serving():
            await asyncio.Event().wait()

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        from bot.platforms.web.assets import built_assets  # loads Pillow and the fonts

        assets, settings = await asyncio.to_thread(built_assets), self._settings
        self._sockets.version = assets.version
        app = _application()
        app.add_routes(
            [
                web.get("/", assets.serve_page),
                web.get("/t/{code}", assets.serve_page),
                web.get("/assets/{version}/{name}", assets.serve_file),
                web.get("/socket", self._sockets.serve),
            ]
        )
        app.on_response_prepare.append(partial(_add_policy, settings.page_address))
        async with AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(
                    serving(app, settings.listen_host, settings.web_port)
                )
            except OSError as error:
                raise PlatformError(f"WEB_PORT cannot be opened: {error.strerror}") from None
            stack.callback(self._sockets.close_all)
            stack.callback(asyncio.create_task(self._sockets.drop_the_stuck()).cancel)
            self._connection.up()
            log.info("serving the live table", address=settings.page_address)
            yield

    async def close(self) -> None:
        """`run` closes its own server."""


def _application() -> web.Application:
    async def ping(_: web.Request) -> web.Response:
        return web.Response(text=MARK)

    app = web.Application(client_max_size=1024)
    app.add_routes([web.get("/ping", ping)])
    return app


def _origins(address: URL) -> frozenset[str]:
    same = ("127.0.0.1", "localhost")
    hosts = same if address.host in same else (address.host or "",)
    return frozenset(str(address.with_host(host).origin()) for host in hosts)


async def _add_policy(address: str, _: web.Request, response: web.StreamResponse) -> None:
    sockets = " ".join(origin.replace("http", "ws", 1) for origin in sorted(_origins(URL(address))))
    response.headers.update(
        {
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
                f"img-src 'self' blob: data:; connect-src 'self' {sockets}; base-uri 'none'; "
                "form-action 'none'; frame-ancestors https://web.telegram.org"
            ),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
    )


async def identify(settings: Settings) -> Identity:
    """Calls PUBLIC_URL as a player would. If the bot is not running, it answers in its place."""
    address, here = settings.page_address, f"{settings.listen_host}:{settings.web_port}"
    async with AsyncExitStack() as stack:
        with suppress(OSError):
            await stack.enter_async_context(
                serving(_application(), settings.listen_host, settings.web_port)
            )
        session = await stack.enter_async_context(aiohttp.ClientSession(connector=Connector()))
        try:
            async with session.get(f"{address}/ping") as response:
                if await response.content.read(len(MARK)) == MARK.encode():
                    return Identity(f"the live table is reached at {address}", "")
                why = f"something else answers there, with status {response.status}"
        except (aiohttp.ClientError, OSError) as error:
            why = obstacle(error) or "nothing answers there"
    raise PlatformError(f"{address} does not lead here: {why}. Have your proxy pass it to {here}.")


ADAPTER = Adapter(WebPlatform, identify)
