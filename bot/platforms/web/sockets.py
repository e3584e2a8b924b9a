"""One page's socket, from its hello to its close. Whatever goes wrong costs only this socket."""

import asyncio
from collections import Counter
from contextlib import suppress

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
STUCK_AFTER = 15  # seconds for which a socket may take nothing


class Sockets:
    def __init__(self, visits: Visits, origins: frozenset[str]) -> None:
        self._visits = visits
        self._windows = visits.windows
        self._origins = origins
        self._by_address: Counter[str] = Counter()
        self._open: set[Window] = set()
        self.version = ""

    def close_all(self) -> None:
        for window in self._open:
            window.close(GOING_AWAY)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin") not in self._origins:
            raise web.HTTPForbidden(text="This socket is for the page at PUBLIC_URL.")
        address = limits.address_of(request)
        # No compression: Safari mishandles it, and it would take memory for every socket.
        socket = web.WebSocketResponse(
            compress=False, max_msg_size=limits.LARGEST_MESSAGE, heartbeat=HEARTBEAT, timeout=1
        )
        await socket.prepare(request)
        crowded = self._by_address[address] >= limits.SOCKETS_AN_ADDRESS
        crowded |= self._by_address.total() >= limits.SOCKETS
        if crowded or self._visits.limits.connections.spend(address):
            await socket.close(code=TRY_AGAIN_LATER, drain=False)
            return socket
        self._by_address[address] += 1
        try:
            await socket.close(code=await self._converse(socket, address), drain=False)
        finally:
            self._by_address -= Counter([address])
            if request.transport:  # a page that never reads would keep its buffers for ever
                request.transport.abort()
        return socket

    async def _converse(self, socket: web.WebSocketResponse, address: str) -> int:
        """Returns the code to close with."""
        try:
            hello = Hello.model_validate_json(await socket.receive_str(timeout=limits.HELLO_WITHIN))
        except (TimeoutError, TypeError, ValidationError):
            return BROKE_A_RULE
        if hello.version != self.version:
            await socket.send_json({"type": "outdated"})
            return GOING_AWAY
        window = Window(address, hello.language, hello.visible)
        self._open.add(window)
        reading = asyncio.create_task(self._read(socket, window, hello))
        try:
            with suppress(ConnectionError, TimeoutError):
                await self._write(socket, window)
        finally:
            # A press that has begun runs to its end: cancelling could part a commit from its news.
            window.close(GOING_AWAY)
            reading.add_done_callback(lambda _: self._forget(window))
        return window.closing

    def _forget(self, window: Window) -> None:
        self._open.discard(window)
        self._windows.remove(window)

    async def _read(self, socket: web.WebSocketResponse, window: Window, hello: Hello) -> None:
        try:
            await self._visits.greet(window, hello)
            async for message in socket:
                if window.closing or (window.person and window.person.erased):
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
                self._windows.acknowledged(window, message.number)
            case Visible():
                window.visible = message.visible
                self._windows.update_presence(window)
            case Ping():
                window.send({"type": "pong"})

    async def _write(self, socket: web.WebSocketResponse, window: Window) -> None:
        while not window.closing:
            await window.has_work.wait()
            window.has_work.clear()
            messages = [window.outbox.popleft() for _ in range(len(window.outbox))]
            if window.person and window.person.erased:
                window.close(GOING_AWAY)
            elif frame := self._windows.next_frame(window):
                messages.append(frame)
            async with asyncio.timeout(STUCK_AFTER):
                for message in messages:
                    await socket.send_frame(message, WSMsgType.TEXT)
