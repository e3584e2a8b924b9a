"""Four people who open a table in their Telegram group, and then play it on the page."""

import asyncio
import time
from dataclasses import dataclass, field

from bot.base.words import ENGLISH, Words
from bot.platforms.web.assets import built_assets
from tests.benchmarks.capacity.phone import Phone
from tests.benchmarks.capacity.tables import CARD_EVERY
from tests.fakes.page import init_data
from tests.fakes.players import Group
from tests.fakes.telegram import TOKEN

REFUSAL = Words(ENGLISH)("overloaded")


@dataclass
class Arrivals:
    """What happened at all the tables since `since`."""

    since: float = float("inf")
    moves: list = field(default_factory=list)  # seconds from a press to the last of the others
    results: list = field(default_factory=list)  # seconds from a match's end to its board


class PageGroup(Group):
    def __init__(self, chat, session, address):
        super().__init__(chat, 4, best_of=1)
        self._session, self._address = session, address
        self.arrivals, self.card_every = Arrivals(), CARD_EVERY
        self.phones, self.cards, self.matches, self.refused = [], 0, 0, False
        self._pressed_at, self._not_reached = 0.0, set()
        self._ended_at = {}  # by code, until the board shows the result

    def saw(self, message):
        self.refused |= REFUSAL in message.text
        if message.room is self.room and message.code in self._ended_at and message.has("Review"):
            self._add(self.arrivals.results, self._ended_at.pop(message.code))
        super().saw(message)

    def count_the_awaited(self):
        """What has not arrived by now counts with the age that it has."""
        if self._not_reached:
            self._add(self.arrivals.moves, self._pressed_at)
        for ended_at in self._ended_at.values():
            self._add(self.arrivals.results, ended_at)

    async def play_for_ever(self):
        """Returns only if the table is refused."""
        await self.people[0].send(self.command, self.room)
        await self.until(lambda: self.board or self.refused)
        if not self.board:
            return
        self.phones = [self._phone(person) for person in self.people]
        async with asyncio.TaskGroup() as tasks:
            for phone in self.phones:
                tasks.create_task(phone.stay_connected())
            await self.until(lambda: all(phone.frame for phone in self.phones))
            for phone in self.phones[1:]:
                await self._press(phone, "Join")
            await self._press(self.phones[0], "Start")
            while True:
                await self._play_a_match()
                await asyncio.sleep(self.card_every)
                for phone in self.phones:
                    await self._press(phone, "Rematch")

    def _phone(self, person):
        hello = {"version": built_assets().version, "code": self.board.code}
        hello["init_data"] = init_data(person, TOKEN, time.time())
        number = self.people[0].id  # a table shares a household's address
        caller = f"10.{number >> 16 & 255}.{number >> 8 & 255}.{number & 255}"
        return Phone(self._session, self._address, caller, hello, self._saw_frame)

    async def _play_a_match(self):
        due = time.monotonic()
        for card in range(40):
            due = max(due + self.card_every, time.monotonic())
            await asyncio.sleep(due - time.monotonic())
            phone = await self.until(self._asked)
            self._pressed_at, self._not_reached = time.monotonic(), set(self.phones) - {phone}
            if card == 39:
                self._ended_at[phone.frame["code"]] = self._pressed_at
            await phone.press(phone.frame["cards"][0]["data"])
            self.cards += 1
        await self.until(lambda: all(phone.frame["phase"] == "over" for phone in self.phones))
        self.matches += 1

    def _asked(self):
        return next((phone for phone in self.phones if phone.frame["my_turn"]), None)

    async def _press(self, phone, label):
        def button():
            return next((b for row in phone.frame["bar"] for b in row if label in b["label"]), None)

        await phone.press((await self.until(button))["data"])

    def _saw_frame(self, phone, frame):
        events = frame["events"]  # None on a new socket, whose frame shows the present
        if phone in self._not_reached and (
            events is None or any(event["kind"] == "played" for event in events)
        ):
            self._not_reached.remove(phone)
            if not self._not_reached:
                self._add(self.arrivals.moves, self._pressed_at)
        self._stirred.set()

    def _add(self, samples, began):
        if began >= self.arrivals.since:
            samples.append(time.monotonic() - began)
