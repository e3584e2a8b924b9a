"""What the two stand-ins share, so that one test can run on both."""

import asyncio
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from aiohttp import web


class Button(NamedTuple):
    label: str
    data: str = ""
    url: str = ""


@dataclass(eq=False)
class Room:
    """A group, a topic, a channel, a thread or a private chat."""

    chat: int
    channel: int = 0
    owner: "User | None" = None  # of a private chat
    messages: list = field(default_factory=list)
    bot_is_member: bool = True
    allows_pictures: bool = True
    moved_to: int = 0  # the id of the supergroup that it has become

    @property
    def visible(self):
        return [m for m in self.messages if not m.deleted and m.only_for is None]

    @property
    def board(self):
        """The newest message that shows a table to everyone."""
        return next(m for m in reversed(self.visible) if m.code)


@dataclass(eq=False)
class Message:
    id: int
    room: Room
    only_for: "User | None" = None  # ephemeral
    raw: str = ""  # in the platform's markup
    text: str = ""  # as a person reads it
    rows: list = field(default_factory=list)
    picture: bytes | None = None
    file: tuple | None = None  # name, content
    voice_note: str = ""
    mentions: list = field(default_factory=list)  # ids that were notified
    deleted: bool = False
    versions: list = field(default_factory=list)  # (time, text, rows, picture)

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def code(self):
        """The table that its title names."""
        title = self.text.partition("\n")[0].split(" · ")
        return title[1] if len(title) > 1 and len(title[1]) == 6 else None

    def has(self, label):
        return any(label in button.label for button in self.buttons)

    def button(self, label):
        found = [button for button in self.buttons if label in button.label]
        assert found, f"no {label!r} among {[b.label for b in self.buttons]} under:\n{self.text}"
        return found[0]


@dataclass
class Answer:
    """What came back for one command or press."""

    text: str = ""
    url: str = ""
    message: Message | None = None
    private: bool = True
    toast: str = ""  # it fades by itself, whereas `text` must be read
    seconds: float = 0  # real ones, until the platform had its answer


@dataclass(eq=False)
class User:
    form = None  # on Discord: the modal that they have open, and the message that it came from

    platform: "FakePlatform"
    id: int
    name: str
    language: str = "en"
    reachable: bool = True  # DMs open; or has opened the bot, and not blocked it
    admin: bool = False
    dm: Room = None
    ephemerals: list = field(default_factory=list)

    async def send(self, text, room=None):
        """Types a command, in private unless a room is given."""
        return await self.platform.command(self, room or self.dm, text)

    async def press(self, message, label):
        return await self.press_data(message, message.button(label).data)

    async def press_data(self, message, data):
        self.platform.pressed[data] = self
        return await self.platform.press(self, message, data)

    def hand_at(self, code=None):
        """Where they would look for their cards: the private chat, or else an ephemeral message."""
        mine = [*self.ephemerals, *(self.dm.visible if self.reachable else ())]
        return next((m for m in reversed(mine) if m.code and code in (None, m.code)), None)

    @property
    def hand(self):
        return self.hand_at()


class FakePlatform:
    """A loopback server. Tests end by asserting that `violations` is empty."""

    def __init__(self, now=time.monotonic):
        self.now = now
        self.latency = 0.0
        self.enforces_limits = True
        self.keeps_history = True
        self.fault = lambda call: None  # may answer "429", "5xx", "reset", or "lost answer"
        self.observers = []  # each is called with every message that is posted or edited
        self.pressed = {}  # the data of every button pressed so far, and who pressed it last
        self.settle = self._no_wait  # lets the bot catch up after a command or a press
        self.violations = []
        self.calls = Counter()
        self.floods = 0
        self.users = {}
        self.rooms = []
        self.commands = {}  # as registered, by language
        self.connected = asyncio.Event()
        self._ids = count(1000)
        self._windows = defaultdict(deque)

    async def __aenter__(self):
        app = web.Application(client_max_size=2**24)
        self._add_routes(app)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def user(self, name, **details):
        user = User(self, next(self._ids), name, **details)
        user.dm = self._private_room(user)
        self.users[user.id] = user
        self.rooms.append(user.dm)
        return user

    @property
    def messages(self):
        return [message for room in self.rooms for message in room.messages]

    def _new_message(self, room, only_for=None):
        message = Message(next(self._ids), room, only_for)
        room.messages.append(message)
        return message

    def _changed(self, message):
        if self.keeps_history:
            message.versions.append((self.now(), message.text, message.rows, message.picture))
        for observer in self.observers:
            observer(message)

    def _wait_needed(self, *limits):
        """Spends one call from each (key, calls, seconds), or says how long until it could."""
        if not self.enforces_limits:
            return 0
        now = self.now()
        for key, calls, seconds in limits:
            window = self._windows[key, seconds]
            while window and window[0] <= now - seconds:
                window.popleft()
            if len(window) >= calls:
                self.floods += 1
                return window[0] + seconds - now
        for key, _, seconds in limits:
            self._windows[key, seconds].append(now)
        return 0

    def _require(self, holds, problem):
        if not holds:
            self.violations.append(problem)
            raise Invalid(problem)

    async def _no_wait(self, seconds=0):
        pass


class Invalid(Exception):
    """A call that the real platform would refuse as malformed."""


def units(text):
    return len(text.encode("utf-16-le")) // 2


def cut_connection(request):
    request.transport.abort()
    return web.Response()
