"""Discord's REST API and gateway on loopback."""

import asyncio
import json
import re
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.fakes.chat import (
    Answer,
    FakePlatform,
    Invalid,
    Message,
    Room,
    User,
    cut_connection,
)
from tests.fakes.discord_messages import APP, BOT, Messages, Refused, user_json
from tests.fakes.discord_voice import VoiceChannels

TOKEN = "discord.token-for.tests"
ADMINISTRATOR, VIEW, SEND, ATTACH, SEND_IN_THREADS = 1 << 3, 1 << 10, 1 << 11, 1 << 15, 1 << 38
LOCALES = {"en": "en-US", "es": "es-ES", "pt-br": "pt-BR"}


@dataclass
class Interaction:
    user: User
    room: Room
    at: float
    original: Message | None  # what its token edits
    answer: Answer = field(default_factory=Answer)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    thinking: int | None = None  # the flags that a deferral fixed for the first follow-up


class FakeDiscord(Messages, VoiceChannels, FakePlatform):
    name = "discord"

    def __init__(self, now=time.monotonic):
        super().__init__(now)
        # discord.py sleeps in real time, so under a fake clock it is told of tiny waits.
        self._real_seconds = 1 if now is time.monotonic else 0.001
        self.shards = 1
        self.identified = []
        self.guild_locale = "en-US"
        self.voice_channels = {}  # by id
        self.may_manage_channels = True
        self._sockets = {}
        self._interactions = {}
        self._channels = {}
        self._by_id = {}
        self._nonces = {}
        self._sequence = 0

    @property
    def settings(self):
        return {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{self.host}/api/v10",
            "DISCORD_GATEWAY_URL": f"ws://{self.host}/",
        }

    def group(self):
        return self.thread(Room(next(self._ids)))

    def thread(self, group):
        room = Room(group.chat, next(self._ids))
        self.rooms.append(room)
        self._channels[room.channel] = room
        return room

    def _private_room(self, user):
        room = Room(user.id, next(self._ids), owner=user)
        self._channels[room.channel] = room
        return room

    # What people do

    async def command(self, user, room, text):
        name, _, argument = text.removeprefix("/").partition(" ")
        options = self.commands["registered"][name]["options"][:1] if argument else []
        given = [
            {
                "name": o["name"],
                "type": o["type"],
                "value": int(argument) if o["type"] == 4 else argument,
            }
            for o in options
        ]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        answer = await self._interact(user, room, {"type": 2, "data": data}, None)
        await self.settle(2.3)
        return answer

    async def press(self, user, message, data):
        assert message.only_for in (None, user)
        press = {"type": 3, "data": {"custom_id": data, "component_type": 2}}
        return await self._interact(
            user, message.room, {**press, "message": self._sent(message)}, message
        )

    async def _interact(self, user, room, event, pressed):
        number, began = next(self._ids), time.perf_counter()
        interaction = self._interactions[f"t{number}"] = Interaction(
            user, room, self.now(), pressed
        )
        rights = (
            VIEW | SEND | SEND_IN_THREADS
        ) * room.bot_is_member | ATTACH * room.allows_pictures
        event |= {
            "id": str(number),
            "application_id": str(APP),
            "token": f"t{number}",
            "version": 1,
        }
        event |= {"attachment_size_limit": 10 * 2**20, "app_permissions": str(rights)}
        event |= {
            "locale": LOCALES.get(user.language, user.language),
            "channel_id": str(room.channel),
        }
        if room.owner:
            channel = {"id": str(room.channel), "type": 1, "recipients": [user_json(user)]}
            event |= {"user": user_json(user), "channel": channel}
        else:
            member = {"user": user_json(user), "roles": [], "flags": 0, "joined_at": None}
            member["permissions"] = str(VIEW | SEND | ADMINISTRATOR * user.admin)
            channel = {"id": str(room.channel), "type": 0, "name": "cards", "position": 0}
            event |= {"member": member, "channel": channel, "guild_id": str(room.chat)}
            event["guild_locale"] = self.guild_locale
        await self._dispatch(self._sockets[0], "INTERACTION_CREATE", event)
        await asyncio.wait_for(interaction.answered.wait(), 30)
        interaction.answer.seconds = time.perf_counter() - began
        await self.settle()
        return interaction.answer

    # The gateway

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            payload = json.loads(frame.data)
            if payload["op"] == 1:
                await socket.send_json({"op": 11})
            elif payload["op"] == 6:
                await socket.send_json({"op": 9, "d": False})
            elif payload["op"] == 2:
                shard = payload["d"].get("shard", [0, 1])
                self.identified.append({"shard": shard, "intents": payload["d"]["intents"]})
                self._sockets[shard[0]] = socket
                ready = {"v": 10, "user": BOT, "guilds": [], "session_id": "s", "shard": shard}
                ready |= {"resume_gateway_url": f"ws://{self.host}/"}
                await self._dispatch(
                    socket, "READY", {**ready, "application": {"id": APP, "flags": 0}}
                )
                self.connected.set()
        return socket

    async def _dispatch(self, socket, name, data):
        self._sequence += 1
        await socket.send_json({"op": 0, "t": name, "s": self._sequence, "d": data})

    # The REST API

    def _routes(self):
        message = "/channels/{channel}/messages"
        return [
            ("GET", "/users/@me", lambda _: BOT),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway_bot),
            ("PUT", "/applications/{app}/commands", self._register),
            ("POST", "/users/@me/channels", self._open_dm),
            ("GET", "/guilds/{guild}/channels", self._list_channels),
            ("POST", "/guilds/{guild}/channels", self._create_channel),
            ("DELETE", "/channels/{channel}", self._delete_channel),
            ("POST", message, self._post),
            ("PATCH", message + "/{message}", self._edit),
            ("DELETE", message + "/{message}", self._delete),
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", "/webhooks/{app}/{token}", self._follow_up),
            ("PATCH", "/webhooks/{app}/{token}/messages/@original", self._edit_original),
            ("PATCH", "/webhooks/{app}/{token}/messages/{message}", self._edit_follow_up),
        ]

    def _add_routes(self, app):
        app.router.add_get("/", self._gateway)
        for method, path, handler in self._routes():
            app.router.add_route(method, "/api/v10" + path, self._endpoint(handler))

    def _endpoint(self, handler):
        async def call(request):
            name, status, fault = handler.__name__.strip("_"), 200, None
            headers = {"Content-Type": "application/json", "Via": "1.1 google"}
            try:
                body = await _body(request)
                self.calls[name] += 1
                await asyncio.sleep(self.latency / 2)
                if (fault := self.fault(name)) == "reset":
                    return cut_connection(request)
                if fault == "5xx":
                    raise Refused(503, 0)
                self._admit(request, name, headers, 1 if fault == "429" else 0)
                reply = handler(body, **request.match_info)
            except Invalid:
                status, reply = 400, Refused(400, 50035).body
            except Refused as refusal:
                status, reply = refusal.status, refusal.body
            except ConnectionError:
                return web.Response()  # the bot was killed in mid-call
            await asyncio.sleep(self.latency / 2)
            if fault == "lost answer":
                return cut_connection(request)
            return web.Response(body=json.dumps(reply).encode(), status=status, headers=headers)

        return call

    def _admit(self, request, name, headers, wait):
        if token := request.match_info.get("token"):
            limits = [(token, 5, 2)]
        elif request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refused(401, 0)
        else:
            channel = request.match_info.get("channel")
            limits = [("all", 50, 1)] + ([((name, channel), 5, 5)] if channel else [])
        if wait := wait or self._wait_needed(*limits):
            raise Refused(429, 0, retry_after=wait * self._real_seconds, **{"global": False})
        key, calls, seconds = limits[-1]
        if self.enforces_limits and key != "all":
            window = self._windows[key, seconds]
            reset = (window[0] + seconds - self.now()) * self._real_seconds
            headers |= {"X-RateLimit-Limit": str(calls), "X-RateLimit-Bucket": name}
            headers["X-RateLimit-Remaining"] = str(calls - len(window))
            headers["X-RateLimit-Reset-After"] = f"{reset:.3f}"

    def _application(self, _):
        described = {"id": str(APP), "name": "Carteado", "description": "", "icon": None}
        return {**described, "bot_public": True, "bot_require_code_grant": False} | {
            "owner": BOT,
            "verify_key": "",
        }

    def _gateway_bot(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://{self.host}/", "shards": self.shards, "session_start_limit": limit}

    def _register(self, commands, app):
        for entry in [
            *commands,
            *(option for command in commands for option in command["options"]),
        ]:
            self._require(re.fullmatch(r"[a-z0-9_-]{1,32}", entry["name"]), f"bad name {entry}")
            for text in (entry["description"], *entry["description_localizations"].values()):
                self._require(1 <= len(text) <= 100, f"bad description: {text}")
        self.commands["registered"] = {command["name"]: command for command in commands}
        self.commands["en"] = {command["name"]: command["description"] for command in commands}
        return commands


async def _body(request):
    if not request.content_type.startswith("multipart"):
        return await request.json() if request.can_read_body else {}
    form, files = await request.post(), []
    for part in form.values():
        if isinstance(part, web.FileField):
            with part.file:
                files.append((part.filename, part.file.read()))
    body = json.loads(form["payload_json"])
    inner = body.get("data", body)
    inner["files"] = files
    inner.setdefault("attachments", body.get("attachments", []))
    return body
