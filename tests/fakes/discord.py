"""Discord's REST API and gateway on loopback."""

import asyncio
import json
import os
import time
from dataclasses import dataclass, field
from itertools import count
from math import ceil

from aiohttp import web

from tests.fakes.chat import Answer, FakePlatform, Invalid, Message, User, cut_connection
from tests.fakes.discord_application import Application, name_in
from tests.fakes.discord_gateway import Gateway
from tests.fakes.discord_messages import APP, Messages, Refused, user_json
from tests.fakes.discord_servers import ADMINISTRATOR, SEND, VIEW, Channel, Servers
from tests.fakes.discord_voice import VoiceChannels

TOKEN = "discord.token-for.tests"
LOCALES = {"en": "en-US", "es": "es-ES", "pt-br": "pt-BR"}
DEADLINE = 3  # seconds, for an interaction's first answer
FAILED = "This interaction failed"
FIRST_ID = 1_400_000_000_000_000_000  # as long as Discord's, and never one of Telegram's


@dataclass
class Interaction:
    user: User
    room: Channel
    at: float
    original: Message | None  # what its token edits
    answer: Answer = field(default_factory=Answer)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    thinking: int | None = None  # the flags that a deferral fixed for the first follow-up
    began: float = field(default_factory=time.perf_counter)
    delay: float = 0  # seconds that a test has declared to be spent
    failed: bool = False

    def fail(self):
        self.failed, self.answer.text = True, FAILED
        self.answered.set()


class FakeDiscord(Messages, Servers, Application, Gateway, VoiceChannels, FakePlatform):
    """Its `fault` may also answer "hang", "ban", "global 429", or a Refused to raise."""

    name = "discord"

    def __init__(self, now=time.monotonic):
        super().__init__(now)
        # discord.py sleeps in real time, so under a fake clock it is told of tiny waits.
        self._real_seconds = 1 if now is time.monotonic else 0.001
        self._ids = count(FIRST_ID)
        self.token = TOKEN
        self.voice_channels = {}  # by id
        self.may_manage_channels = True
        # By endpoint: calls, and the seconds in which they are counted. Discord publishes neither.
        self.quotas = {"create_channel": (2000, 86_400), "create_emoji": (50, 3600)}
        self.upload_seconds = 0  # what a file takes of an interaction's deadline
        self.opens_no_dms_until = 0  # Discord does not publish how many it allows
        self.banned_until = 0  # by Cloudflare
        self.calls_while_banned = 0
        self.has_commands = asyncio.Event()
        self._interactions = {}
        self._by_id, self._posted_at, self._old_edits = {}, {}, {}
        self._nonces = {}
        self._set_up_servers()
        self._set_up_application()
        self._set_up_gateway()

    @property
    def settings(self):
        return {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{self.host}/api/v10",
            "DISCORD_GATEWAY_URL": f"ws://{self.host}/",
        }

    def _private_room(self, user):
        room = Channel(user.id, next(self._ids), owner=user)
        self._channels[room.channel] = room
        return room

    # What people do

    async def command(self, user, room, text):
        name, _, argument = text.removeprefix("/").partition(" ")
        await asyncio.wait_for(self.has_commands.wait(), 60)
        # A client finds a command by its English name, or by that in its own language.
        locale, registered = LOCALES.get(user.language, user.language), self.commands["registered"]
        name = next((c for c in registered if name_in(registered[c], locale) == name), name)
        given = _options_given(registered[name]["options"], argument) if argument else []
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

    async def fill_in(self, user, text):
        """Submits the form that a press has opened."""
        (form, message), user.form = user.form, None
        box = {"type": 4, "id": 2, "custom_id": form["components"][0]["component"]["custom_id"]}
        written = [{"type": 18, "id": 1, "component": {**box, "value": text}}]
        event = {"type": 5, "data": {"custom_id": form["custom_id"], "components": written}}
        return await self._interact(
            user, message.room, {**event, "message": self._sent(message)}, message
        )

    async def _interact(self, user, room, event, pressed):
        number = next(self._ids)
        interaction = self._interactions[f"t{number}"] = Interaction(
            user, room, self.now(), pressed
        )
        event |= {
            "id": str(number),
            "application_id": str(APP),
            "token": f"t{number}",
            "version": 1,
        }
        event |= {"attachment_size_limit": 10 * 2**20, "app_permissions": str(room.rights)}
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
            guild = self._partial_guild(room.chat)
            event |= {"member": member, "channel": self._channel(room), "guild": guild}
            event |= {"guild_id": guild["id"], "guild_locale": guild["locale"]}
        guild_id = 0 if room.owner else room.chat
        if self._is_cut_off(guild_id):
            interaction.fail()  # it still comes, too late, if the session is resumed
        await self.dispatch("INTERACTION_CREATE", event, guild_id)
        await asyncio.wait_for(interaction.answered.wait(), 30)
        interaction.answer.seconds = time.perf_counter() - interaction.began
        await self.settle()
        return interaction.answer

    def spend(self, seconds):
        """Says that the bot has been busy for so long, without the test having to wait."""
        for interaction in list(self._interactions.values()):
            interaction.delay += seconds

    def _is_late(self, interaction):
        """A fake clock runs ahead of the sockets, so with one only declared delays count.

        Real time counts by the share of a core that the bot can have had.
        """
        spent = interaction.delay
        if self.now is time.monotonic and self.enforces_limits:
            crowding = max(1, os.getloadavg()[0] / os.cpu_count())
            spent += (time.perf_counter() - interaction.began) / crowding
        return spent > DEADLINE

    # The REST API

    def _routes(self):
        message = "/channels/{channel}/messages"
        return [
            ("GET", "/users/@me", self._bot),
            ("PATCH", "/users/@me", self._edit_bot),
            ("PATCH", "/applications/@me", self._edit_application),
            ("GET", "/applications/{app}/emojis", self._list_emojis),
            ("POST", "/applications/{app}/emojis", self._create_emoji),
            ("GET", "/applications/{app}/commands", self._list_commands),
            ("GET", "/channels/{channel}", self._get_channel),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway_bot),
            ("PUT", "/applications/{app}/commands", self._register),
            ("POST", "/users/@me/channels", self._open_dm),
            ("GET", "/guilds/{guild}", self._get_server),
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
                if fault == "ban" or self.now() < self.banned_until:
                    return self._ban(request)
                if fault == "hang":
                    await asyncio.Future()
                self._admit(request, name, headers, fault)
                reply = handler(body, **request.match_info)
            except Invalid:
                status, reply = 400, Refused(400, 50035).body
            except Refused as refusal:
                status, reply = refusal.status, refusal.body
                self._count_refusal(refusal, headers)
            except ConnectionError:
                return web.Response()  # the bot was killed in mid-call
            await asyncio.sleep(self.latency / 2)
            if fault == "lost answer":
                return cut_connection(request)
            return web.Response(body=json.dumps(reply).encode(), status=status, headers=headers)

        return call

    def _ban(self, request):
        """Cloudflare's answer, which is no JSON and has no Via."""
        self.calls_while_banned += self.now() < self.banned_until
        if self.now() >= self.banned_until:
            self.banned_until = self.now() + 3600
        interaction = self._interactions.get(request.match_info.get("token"))
        if interaction and not interaction.answered.is_set():
            interaction.fail()
        headers = {"Retry-After": str(ceil(self.banned_until - self.now()))}
        return web.Response(status=429, text="<h1>Error 1015</h1>", headers=headers)

    def _count_refusal(self, refusal, headers):
        if refusal.status == 429:
            headers["Retry-After"] = str(ceil(refusal.body["retry_after"]))
        if refusal.status in (401, 403, 429) and self._wait_needed(("refusals", 10_000, 600)):
            self.banned_until = self.now() + 3600

    def _admit(self, request, name, headers, fault):
        if isinstance(fault, Refused):
            raise fault
        if fault == "5xx":
            raise Refused(503, 0)
        channel = request.match_info.get("channel")
        if token := request.match_info.get("token"):
            limits = [(token, 5, 2)]
        elif request.headers.get("Authorization") != f"Bot {self.token}":
            raise Refused(401, 0)
        elif wait := 20 * (fault == "global 429") or self._wait_needed(("all", 50, 1)):
            headers["X-RateLimit-Global"] = "true"
            raise Refused(429, 0, retry_after=wait, **{"global": True})
        elif name in self.quotas:
            limits = [((name, request.match_info.get("guild")), *self.quotas[name])]
        elif name == "register":
            limits = [(name, 2, 60)]
        else:
            limits = [((name, channel), 5, 5)] if channel else []
        if wait := (fault == "429") or self._wait_needed(*limits):
            # The bot waits on its own clock for all but the shortest.
            raise Refused(429, 0, retry_after=wait * (1 if wait > 2 else self._real_seconds))
        if not limits:
            return
        key, calls, seconds = limits[-1]
        if self.enforces_limits:
            window = self._windows[key, seconds]
            reset = window[0] + seconds - self.now()
            reset *= 1 if reset > 6 else self._real_seconds  # the bot's own clock has the long ones
            headers |= {"X-RateLimit-Limit": str(calls), "X-RateLimit-Bucket": name}
            headers["X-RateLimit-Remaining"] = str(calls - len(window))
            headers["X-RateLimit-Reset-After"] = f"{reset:.3f}"


def _options_given(options, argument):
    """`players:2 rules:mineiro` fills in options by name; anything else goes to one of them."""
    named = [word.split(":") for word in argument.split()]
    if all(len(pair) == 2 and pair[0] in ("players", "rules") for pair in named):
        kinds = {option["name"]: option["type"] for option in options}
        filled = [(name, kinds.get(name, 3), value) for name, value in named]
    else:
        offering = [o for o in options if argument in (c["name"] for c in o.get("choices", ()))]
        filled = [(o["name"], o["type"], argument) for o in (offering or options)[:1]]
    return [
        {"name": name, "type": kind, "value": int(value) if kind == 4 else value}
        for name, kind, value in filled
    ]


async def _body(request):
    if not request.content_type.startswith("multipart"):
        return await request.json() if request.can_read_body else dict(request.query)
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
