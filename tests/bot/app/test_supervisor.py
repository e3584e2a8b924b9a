"""Nothing but a rejected token stops a platform."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from bot.app.health import Health
from bot.app.supervisor import Supervisor
from bot.chat.address import Address, Posted
from bot.chat.screen import Screen, lines
from bot.delivery.budget import ChatLimits
from bot.delivery.service import Delivery
from bot.delivery.transport import Transport
from bot.platforms.base import Platform, PlatformError, TokenRejected
from tests.fakes.clock import FakeClock


class Scripted(Platform, Transport):
    """Each run takes the next ending from the script, and the one after the last serves."""

    name, calls_a_second = "pigeon", 10

    def __init__(self, loft):
        self.transport, self.loft, self.logged_in = self, loft, asyncio.Event()
        self.line = loft.connections.open(self.name)

    async def run(self):
        self.loft.starts.append(self.loft.clock.ticks())
        if not self.loft.script:
            self.logged_in.set()
            self.line.up()
            await self.loft.failure.wait()
            self.loft.failure.clear()
            raise PlatformError("The loft is locked.")
        if ending := self.loft.script.pop(0):
            raise ending

    async def close(self):
        self.loft.closed += 1

    def lane(self, address, message):
        return address.chat, ChatLimits()

    async def post(self, address, screen, image, nonce):
        await self.logged_in.wait()
        self.loft.posted.append(screen.text)
        return Posted(address, "1")

    edit = delete = None


class UnwaitingClock(FakeClock):
    async def idle(self):
        """A call may be stuck, so it gives tasks their turns and does not wait for them."""
        for _ in range(10):
            await asyncio.sleep(0)


@pytest.fixture
async def loft():
    clock = UnwaitingClock()
    delivery = Delivery(clock, bytes)
    loft = SimpleNamespace(
        clock=clock, delivery=delivery, connections=delivery.connections, closed=0
    )
    loft.starts, loft.posted, loft.failure = [], [], asyncio.Event()
    loft.database = SimpleNamespace(writable=True)

    def serve(*script, alone=False):
        loft.script = list(script)
        loft.task = asyncio.create_task(Supervisor(lambda: Scripted(loft), loft, alone=alone).run())

    loft.serve = serve
    yield loft
    loft.task.cancel()
    delivery.close()


async def health(loft):
    return json.loads((await Health(loft, ["pigeon"]).report(None)).text)


async def test_a_platform_is_made_anew_with_a_growing_pause_and_loses_no_message(loft):
    loft.serve(KeyError(), None, asyncio.CancelledError(), *[PlatformError("No grain.")] * 8)
    await loft.clock.advance(0)
    loft.delivery.send(Address("pigeon", "1"), Screen(lines("Coo")))
    assert "KeyError" in (await health(loft))["problems"]["pigeon"]
    await loft.clock.advance(10)
    assert await health(loft) == {
        "state": "failing",
        "pigeon": False,
        "database": True,
        "problems": {"pigeon": "No grain."},
    }
    await loft.clock.advance(1200)
    pauses = [round(b - a) for a, b in zip(loft.starts, loft.starts[1:], strict=False)]
    assert pauses == [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]
    assert (loft.closed, loft.posted, (await health(loft))["state"]) == (11, ["Coo"], "ok")

    await loft.clock.advance(600)
    loft.failure.set()
    await loft.clock.advance(1.5)
    assert len(loft.starts) == 13


async def test_a_rejected_token_is_final(loft):
    loft.serve(TokenRejected("Copy the token again."))
    assert await loft.task == "Copy the token again."
    assert (await health(loft))["problems"] == {"pigeon": "Copy the token again."}


async def test_a_mistaken_setting_ends_the_only_platform_unless_it_has_served(loft):
    loft.serve(PlatformError("Choose another port."), alone=True)
    assert await loft.task == "Choose another port."
    loft.serve(alone=True)
    await loft.clock.advance(1)
    loft.failure.set()
    await loft.clock.advance(2)
    assert (loft.task.done(), (await health(loft))["state"]) == (False, "ok")
