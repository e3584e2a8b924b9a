"""A page that keeps the timings of page/socket.js, and does as little else as it can."""

import asyncio
import time
from contextlib import closing, suppress
from itertools import count
from random import random

import orjson
from aiohttp import ClientError, WSMsgType
from yarl import URL

PING_AFTER, ANSWER_WITHIN, DIAL_FOR, REFUSED_FOR = 2.5, 1.2, 10, 10
PROBE_EVERY, PROBE_CLOSED_EVERY, PROBE_FOR = 0.4, 0.8, 1.6
TRY_AGAIN_LATER = 1013
_PRESS_IDS = count()


class Phone:
    def __init__(self, session, address, caller, hello, on_frame):
        """`caller` is its address on the network, as a proxy would pass it on."""
        self._session, self._address, self._hello = session, address, hello
        self._headers = {"Origin": address, "X-Forwarded-For": caller}
        self._on_frame = on_frame
        self.frame, self.notices = None, []
        self.connected_at = 0.0  # when its socket brought its first frame
        self._socket = self._dialling = self._probing = self._redialling = None
        self._heard_at = self._asked_at = 0.0
        self._patience = 1
        self._replies, self._tasks = {}, set()

    async def stay_connected(self):
        self._dial()
        try:
            while True:
                await asyncio.sleep(await self._check())
        finally:
            self._hang_up()
            self._stop_probing()
            for task in self._tasks:
                task.cancel()

    async def press(self, data):
        """Returns once it is answered. As the page does, it resends it on a new socket."""
        id = str(next(_PRESS_IDS))
        press, answered = {"type": "press", "id": id, "data": data}, asyncio.Event()
        self._replies[id] = press, answered
        await self._ask(press)
        await answered.wait()

    async def _check(self):
        """Returns how soon to look again."""
        now, answer_within = time.monotonic(), ANSWER_WITHIN * self._patience
        if self._socket is None or self._dialling:
            return answer_within
        if self._asked_at <= self._heard_at:
            if (left := self._heard_at + PING_AFTER * self._patience - now) > 0.01:
                return min(left, answer_within)
            await self._ask({"type": "ping"})
        elif (left := self._asked_at + answer_within - now) > 0.01:
            return left
        else:
            self._dial()
            self._probe_from(0)
        return answer_within

    async def _ask(self, message):
        if self._asked_at <= self._heard_at:
            self._asked_at = time.monotonic()
        if self._socket:
            await self._send(message)
        elif not self._dialling:
            self._dial()

    async def _send(self, message):
        if self._socket:
            with suppress(ConnectionError):
                await self._socket.send_frame(orjson.dumps(message), WSMsgType.TEXT)

    def _spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _dial(self):
        self._hang_up()
        self._dialling = self._spawn(self._connect_and_read())
        self._redialling = asyncio.get_running_loop().call_later(DIAL_FOR, self._dial)

    def _hang_up(self):
        for waiting in (self._dialling, self._redialling):
            if waiting and waiting is not asyncio.current_task():
                waiting.cancel()
        self._dialling = self._redialling = None

    def _probe_from(self, pause):
        self._stop_probing()
        self._probing = asyncio.get_running_loop().call_later(pause, self._probe)

    def _stop_probing(self):
        if self._probing:
            self._probing.cancel()
        self._probing = None

    def _probe(self):
        pause = PROBE_EVERY if self._socket else PROBE_CLOSED_EVERY
        self._probe_from(pause * self._patience * (1 + random() / 2))
        self._spawn(self._call_ping())

    async def _call_ping(self):
        """By hand, since thousands of aiohttp's requests a second would swamp this process."""
        url = URL(self._address)
        with suppress(OSError):  # a time-out too
            async with asyncio.timeout(PROBE_FOR * self._patience):
                reader, writer = await asyncio.open_connection(url.host, url.port)
                with closing(writer):
                    writer.write(b"GET /ping HTTP/1.0\r\n\r\n")
                    status = await reader.readline()
            if b" 200 " in status and self._probing and not self._dialling:
                self._dial()

    async def _connect_and_read(self):
        socket = None
        try:
            with suppress(ClientError, ConnectionError):
                url = f"{self._address}/socket"
                socket = await self._session.ws_connect(url, headers=self._headers)
                self._stop_probing()
                await socket.send_json({"type": "hello", **self._hello})
                await self._read(socket)
            self._closed(socket)
        finally:
            if socket:
                await socket.close()

    async def _read(self, socket):
        is_new = True
        while (message := await socket.receive()).type == WSMsgType.TEXT:
            if self._dialling is asyncio.current_task():
                old, self._socket = self._socket, socket
                if old:
                    self._spawn(old.close())
            if socket is not self._socket:
                return
            self._hang_up()  # if another socket is being dialled, this one was only slow
            self._stop_probing()
            self._heard_at = time.monotonic()
            said = orjson.loads(message.data)
            await self._take(said)
            if is_new and said["type"] == "frame":
                is_new, self.connected_at = False, self._heard_at
                for press, _ in list(self._replies.values()):
                    await self._send(press)

    def _closed(self, socket):
        if socket and socket is self._socket:
            self._socket = None
            if self._dialling:
                return
        elif self._dialling is not asyncio.current_task():
            return
        self._hang_up()
        self._stop_probing()
        wait = REFUSED_FOR * (1 + random())
        self._redialling = asyncio.get_running_loop().call_later(wait, self._dial)
        if not (socket and socket.close_code == TRY_AGAIN_LATER):
            self._probe_from(PROBE_EVERY * random())

    async def _take(self, said):
        match said["type"]:
            case "frame":
                self.frame = said
                self._hello["code"] = said["code"]
                self._on_frame(self, said)
                if said["my_turn"]:
                    await self._send({"type": "seen", "number": said["number"]})
            case "pong":
                self._patience = said["patience"]
            case "welcome" if said["pass"]:
                self._hello |= {"passes": [said["pass"]], "init_data": ""}
            case "reply" if said["id"] in self._replies:
                self._replies.pop(said["id"])[1].set()
            case "notice":
                self.notices.append(said["text"])
