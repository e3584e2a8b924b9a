"""One page's socket, from its hello to its close. Whatever goes wrong costs only this socket."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import structlog
from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.platforms.web import limits
from bot.platforms.web.messages import LATER, Hello, Ping, Pressed, Seen, Visible
from bot.platforms.web.visits import Visits
from bot.platforms.web.window import BROKE_A_RULE, GOING_AWAY, TRY_AGAIN_LATER, Window
from storage.errors import StorageError

log = structlog.get_logger()

HEARTBEAT = 20  # seconds; the browser answers these even for a tab that it has frozen
CLOSE_WITHIN = 1
STUCK_AFTER = 15  # seconds for which a socket may take nothing
# With more sockets than this, pages are told to wait longer in proportion, so that their pings
# take the same share of the core, and a restart is not met by all of them at once.
AT_FULL_PACE = 800


class Sockets:
    def __init__(self, visits: Visits, origins: frozenset[str]) -> None:
        self._visits = visits
        self._windows = visits.windows
        self._origins = origins
        self._by_address: Counter[str] = Counter()
        self._count = 0
        self._open: dict[Window, asyncio.Transport] = {}
        self.version = ""

    def close_all(self) -> None:
        for window in self._open:
            window.close(GOING_AWAY)

    async def drop_the_stuck(self) -> None:
        """For ever. One timer serves all the sockets, where each message would need its own."""
        while True:
            await asyncio.sleep(STUCK_AFTER / 3)
            long_ago = time.monotonic() - STUCK_AFTER
            for window, transport in self._open.items():
                if window.written_at < long_ago and transport.get_write_buffer_size():
                    transport.abort()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin") not in self._origins:
            raise web.HTTPForbidden(text="This socket is for the page at PUBLIC_URL.")
        address = limits.address_of(request)
        # No compression: Safari mishandles it, and it would take memory for every socket.
        socket = web.WebSocketResponse(
            compress=False, max_msg_size=limits.LARGEST_MESSAGE, heartbeat=HEARTBEAT
        )
        try:
            await socket.prepare(request)
        except ConnectionError:  # the page gave up waiting, and is already trying again
            return web.Response()
        crowded = self._by_address[address] >= limits.SOCKETS_AN_ADDRESS
        crowded |= self._count >= limits.SOCKETS
        code, transport = TRY_AGAIN_LATER, request.transport
        if transport and not (crowded or self._visits.limits.connections.spend(address)):
            with self._counted(address):
                code = await self._converse(socket, transport, address)
        with suppress(TimeoutError):
            await asyncio.wait_for(socket.close(code=code), CLOSE_WITHIN)
        if request.transport:  # a page that never reads would keep its buffers for ever
            request.transport.abort()
        return socket

    @contextmanager
    def _counted(self, address: str) -> Iterator[None]:
        self._by_address[address] += 1
        self._count += 1
        try:
            yield
        finally:
            self._count -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def _converse(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, address: str
    ) -> int:
        """Returns the code to close with."""
        try:
            hello = Hello.model_validate_json(await socket.receive_str(timeout=limits.HELLO_WITHIN))
        except (TimeoutError, TypeError, ValidationError):
            return BROKE_A_RULE
        if hello.version != self.version:
            with suppress(ConnectionError):
                await socket.send_json({"type": "outdated"})
            return GOING_AWAY
        window = Window(address, hello.language, hello.visible)
        self._open[window] = transport
        reading = asyncio.create_task(self._read(socket, window, hello))
        try:
            with suppress(ConnectionError):
                await self._write(socket, window)
        finally:
            # A press that has begun runs to its end: cancelling could part a commit from its news.
            window.close(GOING_AWAY)
            if window.listening:  # closing a socket that takes nothing would never wake its reader
                reading.cancel()
            reading.add_done_callback(lambda _: self._forget(window))
        return window.closing

    def _forget(self, window: Window) -> None:
        del self._open[window]
        self._windows.remove(window)

    async def _read(self, socket: web.WebSocketResponse, window: Window, hello: Hello) -> None:
        try:
            await self._visits.greet(window, hello)
            while not window.closing:
                window.listening = True
                message = await anext(socket, None)
                window.listening = False
                if message is None or window.closing or (window.person and window.person.erased):
                    break
                if message.type != WSMsgType.TEXT or self._visits.limits.messages.spend(window):
                    window.close(BROKE_A_RULE)
                    break
                await self._receive(window, LATER.validate_json(message.data))
        except ValidationError:
            window.close(BROKE_A_RULE)
        except StorageError as error:
            log.warning("the database refused a page", cause=str(error))
        except Exception:
            log.exception("a page's message failed")
        finally:
            window.close(GOING_AWAY)

    async def _receive(self, window: Window, message: Pressed | Seen | Visible | Ping) -> None:
        match message:
            case Pressed():
                await self._visits.press(window, message)
            case Seen():
                window.frames_seen = message.number
                self._windows.heard_from(window)
            case Visible():
                window.visible = message.visible
                self._windows.heard_from(window)
            case Ping():
                window.send({"type": "pong", "patience": max(self._count / AT_FULL_PACE, 1)})

    async def _write(self, socket: web.WebSocketResponse, window: Window) -> None:
        while not window.closing:
            await window.has_work.wait()
            window.has_work.clear()
            messages = [window.outbox.popleft() for _ in range(len(window.outbox))]
            if window.person and window.person.erased:
                window.close(GOING_AWAY)
            elif frame := self._windows.next_frame(window):
                messages.append(frame)
            for message in messages:
                window.written_at = time.monotonic()
                await socket.send_frame(message, WSMsgType.TEXT)
