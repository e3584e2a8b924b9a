"""The real `carteado` command, in a process of its own."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

from bot.base.settings import Settings
from storage.engines import sqlite_path
from tests.fakes.secrets import WatchFromOutside

ROOT = Path(__file__).parents[2]
UNLIMITED = (sys.executable, "-m", "tests.fakes.unlimited", "run")
COMMAND = [sys.executable, "-m", "bot"]
NOWHERE = {
    "DISCORD_API_URL": "http://127.0.0.1:9/api/v10",
    "DISCORD_GATEWAY_URL": "ws://127.0.0.1:9/",
    "TELEGRAM_API_URL": "http://127.0.0.1:9",
}


def environment(**settings):
    """No token of the developer's, and no address but loopback."""
    kept = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    return {**kept, **NOWHERE, "PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8", **settings}


def carteado(folder, *arguments, stdin="", **settings):
    return subprocess.run(
        [*COMMAND, *arguments],
        cwd=folder,
        env=environment(**settings),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=200,
    )


class Server:
    """`carteado run` against stand-ins."""

    def __init__(self, folder, *fakes, command=(*COMMAND, "run"), watched=True, **settings):
        """A benchmark goes unwatched, since watching for leaks would be part of its load."""
        self._watch = WatchFromOutside(fakes) if watched else None
        self._folder, self._fakes, self._command = folder, fakes, command
        self.settings = {k: v for fake in fakes for k, v in fake.settings.items()} | settings
        self._log = Path(folder, f"log-{id(self)}")
        self.process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, failure, *_):
        await self.kill()
        if self._watch and not failure:
            url = self.settings.get("DATABASE_URL", "sqlite:///carteado.db")
            if path := sqlite_path(url):
                url = f"sqlite:///{Path(self._folder, path)}"
            assert await self._watch.leaks(url) == []

    @property
    def log(self):
        return self._log.read_text()

    async def spawn(self):
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command,
                cwd=self._folder,
                env=environment(**self.settings),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self):
        for fake in self._fakes:
            fake.connected.clear()
        await self.spawn()
        try:
            await until(lambda: all(fake.connected.is_set() for fake in self._fakes), 90)
        except TimeoutError:
            await self.kill()
            raise AssertionError(self.log) from None

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()


async def until(holds, within=60):
    """Polls in real time, and returns what `holds` found."""
    async with asyncio.timeout(within):
        while not (found := holds()):
            await asyncio.sleep(0.05)
    return found
