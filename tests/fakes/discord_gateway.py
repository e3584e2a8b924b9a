"""The Discord stand-in's gateway: logins, sessions that resume, and the ways in which it fails."""

import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.fakes.discord_messages import APP

DAY, LOGINS_A_DAY = 86_400, 1000


@dataclass
class Session:
    id: str
    socket: web.WebSocketResponse
    sequence: int = 0
    events: deque = field(default_factory=lambda: deque(maxlen=50))  # replayed on a resume


class Gateway:
    """Part of FakeDiscord."""

    def _set_up_gateway(self):
        self.shards = 1
        self.identified = []
        self.logins = []  # their times; a test may add those of earlier processes
        self.resumes = 0
        self.handshakes = 0
        self.failing_handshakes = deque()  # for each to come: "503", "no hello" or a close code
        self.gateway_is_down = False
        self._zombies = set()
        self._sessions = {}  # by shard

    async def drop_gateway(self, code=1001, *, resumable=True):
        """Closes every connection. Set `gateway_is_down` first for an outage."""
        self.connected.clear()
        for session in list(self._sessions.values()):
            session.id *= resumable
            await session.socket.close(code=code)

    def freeze_gateway(self):
        """The connections stay open, and nothing passes them any more."""
        self.connected.clear()
        self._zombies |= {id(session.socket) for session in self._sessions.values()}

    async def dispatch(self, name, data, guild=0):
        await self._tell(self._session_of(guild), name, data)

    def _session_of(self, guild):
        return self._sessions[(guild >> 22) % self.shards]

    def _is_cut_off(self, guild):
        return self.gateway_is_down or id(self._session_of(guild).socket) in self._zombies

    async def _tell(self, session, name, data):
        session.sequence += 1
        event = {"op": 0, "t": name, "s": session.sequence, "d": data}
        session.events.append(event)
        if id(session.socket) not in self._zombies:
            with suppress(ConnectionError):
                await session.socket.send_json(event)

    async def _gateway(self, request):
        self.handshakes += 1
        failure = self.failing_handshakes.popleft() if self.failing_handshakes else None
        if self.gateway_is_down or failure == "503":
            return web.Response(status=503)
        socket, ready = web.WebSocketResponse(), False
        await socket.prepare(request)
        if failure == "no hello":
            await socket.close(code=1001)
            return socket
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                payload = json.loads(frame.data)
                if id(socket) in self._zombies:
                    continue
                if payload["op"] == 1:
                    await self._heartbeat(socket, ready)
                elif ready := await self._admit_to_gateway(socket, payload, failure):
                    await socket.send_json({"op": 1})  # the answer shows that it has read it all
        self._zombies.discard(id(socket))
        return socket

    async def _heartbeat(self, socket, ready):
        if self._wait_needed((id(socket), 120, 60)):
            await socket.close(code=4008)
        await socket.send_json({"op": 11})
        if ready:
            self.connected.set()

    async def _admit_to_gateway(self, socket, payload, close_code):
        given = payload["d"]
        if payload["op"] == 2:
            self.logins.append(self.now())
            if self._logins_left() < 0:
                self.violations.append("over 1,000 logins in a day, so the token is reset")
        if close_code := close_code or 4004 * (given["token"] != self.token):
            await socket.close(code=close_code)
            return False
        return await (self._identify if payload["op"] == 2 else self._resume)(socket, given)

    async def _identify(self, socket, given):
        shard = given.get("shard", [0, 1])
        if shard[1] < self.shards:
            await socket.close(code=4011)
            return False
        self.identified.append({"shard": shard, "intents": given["intents"]})
        session = self._sessions[shard[0]] = Session(f"s{len(self.identified)}", socket)
        guilds = [id for id in self._guilds if (id >> 22) % self.shards == shard[0]]
        ready = {"v": 10, "user": self._bot(None), "session_id": session.id, "shard": shard}
        ready["guilds"] = [{"id": str(id), "unavailable": True} for id in guilds]
        ready["resume_gateway_url"] = f"ws://{self.host}/"
        await self._tell(session, "READY", {**ready, "application": {"id": APP, "flags": 0}})
        for id in guilds:
            await self._tell(session, "GUILD_CREATE", {**self._guild(id), "unavailable": False})
        return True

    async def _resume(self, socket, given):
        session = next((s for s in self._sessions.values() if s.id == given["session_id"]), None)
        if session is None:
            await socket.send_json({"op": 9, "d": False})
            return False
        self.resumes += 1
        session.socket = socket
        for event in [event for event in session.events if event["s"] > given["seq"]]:
            await socket.send_json(event)
        await self._tell(session, "RESUMED", {})
        return True

    def _logins_left(self):
        """The count starts afresh a day after its first login."""
        while self.logins and self.now() >= (end := self.logins[0] + DAY):
            self.logins = [login for login in self.logins if login >= end]
        return LOGINS_A_DAY - len(self.logins)

    def _gateway_bot(self, _):
        left = self._logins_left()
        reset_after = self.logins[0] + DAY - self.now() if self.logins else DAY
        limit = {"total": LOGINS_A_DAY, "remaining": left, "reset_after": int(1000 * reset_after)}
        limit["max_concurrency"] = 1
        return {"url": f"ws://{self.host}/", "shards": self.shards, "session_start_limit": limit}
