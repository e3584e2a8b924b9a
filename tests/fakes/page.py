"""The live table's side of a club: a page with no browser, and the watch on what pages are sent."""

import asyncio
import hmac
import json
import shutil
from contextlib import asynccontextmanager, suppress
from itertools import chain, count
from urllib.parse import urlencode

from bot.platforms.web.assets import built_assets
from engine.players import computer
from storage.engines import sqlite_path
from tests.fakes.club import Club
from tests.fakes.ports import free_port
from tests.fakes.process import COMMAND, Server, until


@asynccontextmanager
async def live_club(migrated, database_url, timing=None):
    if migrated and (path := sqlite_path(database_url)):
        shutil.copy(migrated, path)
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    async with Club(database_url, timing=timing, public_url=address, web_port=port) as club:
        club.address = address
        club.think_with(lambda game, level: computer(game, "easy"))
        yield club
    assert [fake.violations for fake in club.fakes.values()] == [[], []]


@asynccontextmanager
async def running(club):
    """Lets the club's clock run by itself."""

    async def tick():
        while True:
            await asyncio.sleep(0.03)
            await club.wait(0.03)

    ticking = asyncio.create_task(tick())
    try:
        yield
    finally:
        ticking.cancel()


def init_data(user, token, now, **more):
    """As Telegram signs it for a Mini App."""
    about = {"id": user.id, "first_name": user.name, "language_code": user.language}
    fields = {"auth_date": str(int(now)), "user": json.dumps(about), **more}
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode({**fields, "hash": hmac.new(key, signed.encode(), "sha256").hexdigest()})


class Page:
    """Speaks to the socket as page/main.js does."""

    def __init__(self, session, address, **hello):
        self._session, self._address, self.hello = session, address, hello
        self.frame, self.frames, self.pages, self.notices = None, [], [], []
        self.secret, self.answers, self.on_frame = "", True, lambda frame: None
        self._replies, self._ids = {}, count(id(self))
        self._heard = asyncio.Event()

    async def open(self, headers=(), version=None):
        headers = {"Origin": self._address, **dict(headers)}
        self.socket = await self._session.ws_connect(f"{self._address}/socket", headers=headers)
        hello = {"type": "hello", "version": version or built_assets().version, **self.hello}
        if self.secret:
            hello |= {
                "passes": [self.secret],
                "key": "",
                "init_data": "",
                "code": self.frame["code"],
            }
        before = len(self.frames)
        await self.socket.send_json(hello)
        self._reading = asyncio.create_task(self._read())
        await self.until(lambda: len(self.frames) > before or self.socket.closed)
        return self

    async def close(self):
        await self.socket.close()
        await self._reading

    async def until(self, holds, within=30):
        async with asyncio.timeout(within):
            while not holds():
                self._heard.clear()
                await self._heard.wait()

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def settle(self):
        """Returns once the server has read all that was sent, and sent all that it had."""
        for _ in range(2):
            self._replies.pop("pong", None)
            await self.send("ping")
            await self.until(lambda: "pong" in self._replies)

    async def press_data(self, data, name="", page="", id=None):
        """Returns the notice that it brought, if any."""
        id, before = id or str(next(self._ids)), len(self.notices)
        self._replies.pop(id, None)
        await self.send("press", id=id, data=data, name=name, page=page)
        await self.until(lambda: id in self._replies or self.socket.closed)
        return " ".join(self.notices[before:])

    async def press(self, label, name=""):
        """On the newest sheet, or else on the table."""
        sheet = self.pages[-1] if self.pages else {"buttons": [], "id": ""}
        for page, buttons in (("", self.buttons), (sheet["id"], chain(*sheet["buttons"]))):
            for button in buttons:
                if label in button["label"]:
                    return await self.press_data(button["data"], name, page)
        raise AssertionError(f"no {label!r} among {[b['label'] for b in self.buttons]}")

    @property
    def buttons(self):
        frame = self.frame
        return [button for row in (*frame["panel"], *frame["bar"], frame["menu"]) for button in row]

    def has(self, label):
        return any(label in button["label"] for button in self.buttons)

    @property
    def story(self):
        return _text(self.frame["story"])

    @property
    def sheet(self):
        return _text(self.pages[-1]["lines"])

    @property
    def moves(self):
        """The presses that would make a move, the cards first."""
        offered = [each["data"] for each in (*self.frame["cards"], *self.buttons)]
        return [data for data in offered if data.startswith("m|")]

    async def _read(self):
        async for message in self.socket:
            said = json.loads(message.data)
            match said["type"]:
                case "welcome":
                    self.secret = said["pass"] or self.secret * said["same_socket"]
                case "frame":
                    self.frame = said
                    self.frames.append(said)
                    self.on_frame(said)
                    if self.answers and said["my_turn"]:
                        with suppress(ConnectionError):
                            await self.send("seen", number=said["number"])
                case "page":
                    self.pages.append(said["page"])
                case "notice":
                    self.notices.append(said["text"])
                case kind:
                    self._replies[said.get("id", kind)] = said
            self._heard.set()
        self._heard.set()

    @property
    def patience(self):
        return self._replies["pong"]["patience"]

    @property
    def is_outdated(self):
        return "outdated" in self._replies


def _text(lines):
    return "\n".join("".join(span["text"] for span in line) for line in lines)


@asynccontextmanager
async def carteado_web(folder, port, **settings):
    async with Server(
        folder, command=(*COMMAND, "web"), watched=False, WEB_PORT=str(port), **settings
    ) as server:
        await until(lambda: "The live table is at" in server.log)
        yield server
    assert "Traceback" not in server.log
