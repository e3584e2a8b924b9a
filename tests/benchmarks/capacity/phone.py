"""A page that keeps the timings of page/socket.js, and does as little else as it can."""

import asyncio
import time
from contextlib import suppress
from itertools import count
from random import random

import orjson
from aiohttp import ClientError, WSMsgType

PING_AFTER, ANSWER_WITHIN, RETRY_AFTER, REFUSED_FOR = 2.5, 1.2, 0.4, 10
TRY_FOR = (1.4, 1.4, 6)
TRY_AGAIN_LATER = 1013
_PRESS_IDS = count()


class Phone:
    def __init__(self, session, address, caller, hello, on_frame):
        """`caller` is its address on the network, as a proxy would pass it on."""
        self._session, self._url, self._hello = session, f"{address}/socket", hello
        self._headers = {"Origin": address, "X-Forwarded-For": caller}
        self._on_frame = on_frame
        self.frame, self.notices = None, []
        self.connected_at = 0.0  # when its socket brought its first frame
        self._socket = self._dialling = None
        self._heard_at = self._pinged_at = 0.0
        self._replies, self._readers = {}, set()

    async def stay_connected(self):
        self._dial(0)
        try:
            while True:
                await asyncio.sleep(await self._check())
        finally:
            for task in self._readers:
                task.cancel()

    async def press(self, data):
        """Returns once it is answered. As the page does, it resends it on a new socket."""
        id = str(next(_PRESS_IDS))
        press, answered = {"type": "press", "id": id, "data": data}, asyncio.Event()
        self._replies[id] = press, answered
        await self._send(press)
        await self._ping()
        await answered.wait()

    async def _check(self):
        """Returns how soon to look again."""
        now = time.monotonic()
        if self._pinged_at <= self._heard_at:
            if (left := self._heard_at + PING_AFTER - now) > 0.01:
                return left
            await self._ping()
            return ANSWER_WITHIN
        if (left := self._pinged_at + ANSWER_WITHIN - now) > 0.01:
            return left
        self._dial(0)
        return ANSWER_WITHIN

    async def _ping(self):
        self._pinged_at = time.monotonic()
        await self._send({"type": "ping"})

    async def _send(self, message):
        if self._socket:
            with suppress(ConnectionError):
                await self._socket.send_frame(orjson.dumps(message), WSMsgType.TEXT)

    def _dial(self, pause):
        if self._dialling is None:
            self._dialling = asyncio.create_task(self._connect_and_read(pause))
            self._readers.add(self._dialling)
            self._dialling.add_done_callback(self._readers.discard)

    async def _connect_and_read(self, pause):
        for tries in count():
            await asyncio.sleep(pause * (1 + random()))
            socket, pause = None, RETRY_AFTER
            try:
                async with asyncio.timeout(TRY_FOR[tries % len(TRY_FOR)]):
                    socket = await self._session.ws_connect(self._url, headers=self._headers)
                await socket.send_json({"type": "hello", **self._hello})
                first = await socket.receive(timeout=max(TRY_FOR))
                if first.type == WSMsgType.TEXT:
                    await self._read(socket, first)
                    return
                pause = REFUSED_FOR if socket.close_code == TRY_AGAIN_LATER else RETRY_AFTER
            except TimeoutError:
                pause = 0
            except (ClientError, ConnectionError):
                pass
            finally:
                if socket:
                    await socket.close()

    async def _read(self, socket, message):
        old, self._socket, self._dialling = self._socket, socket, None
        if old:
            await old.close()
        is_new = True
        while message.type == WSMsgType.TEXT and socket is self._socket:
            self._heard_at = time.monotonic()
            if self._dialling:  # it was only slow
                self._dialling.cancel()
                self._dialling = None
            said = orjson.loads(message.data)
            await self._take(said)
            if is_new and said["type"] == "frame":
                is_new, self.connected_at = False, self._heard_at
                for press, _ in list(self._replies.values()):
                    await self._send(press)
            message = await socket.receive()
        if socket is self._socket:
            self._socket = None
            self._dial(RETRY_AFTER)

    async def _take(self, said):
        match said["type"]:
            case "frame":
                self.frame = said
                self._hello["code"] = said["code"]
                self._on_frame(self, said)
                await self._send({"type": "seen", "number": said["number"]})
            case "welcome" if said["pass"]:
                self._hello |= {"passes": [said["pass"]], "init_data": ""}
            case "reply" if said["id"] in self._replies:
                self._replies.pop(said["id"])[1].set()
            case "notice":
                self.notices.append(said["text"])
