"""People who see only what a stand-in shows them, and press when they are asked."""

import asyncio
import time

from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram

FAKES = {"telegram": FakeTelegram, "discord": FakeDiscord}
LATENCY = 0.05
REACTION = 0.8  # seconds; a sooner tap on a new button is taken for a double tap
LIFTED = "⬆️"
NAMES = ("Ana", "Giuseppe", "Conceição", "Luca", "Bia", "Totò")


def stand_in(platform, *, limits=True, latency=LATENCY):
    chat = FAKES[platform]()
    chat.latency, chat.enforces_limits = latency, limits
    chat.keeps_history = chat.checks_models = False
    return chat


def is_asked(hand):
    """A partner who may accept too, but can only advise running, leaves it to the one asked."""
    return hand is not None and ("👉" in hand.text or (hand.has("Accept") and hand.has("Run")))


def _moves(hand):
    return tuple(button.data for button in hand.buttons if button.data.startswith("m|"))


class Players:
    """The people of one table, on any platforms."""

    def __init__(self, people):
        self.people, self.hands = list(people), {}
        self._pressed, self._stirred = set(), asyncio.Event()
        self._offered = {}  # by person: their moves, and since when

    @property
    def rooms(self):
        return [person.dm for person in self.people]

    def saw(self, message):
        if message.code and (owner := message.room.owner):
            self.hands[owner] = max(message, self.hands.get(owner, message), key=lambda m: m.id)
            offer = (owner, _moves(self.hands[owner]))
            lifted = self.hands[owner].has(LIFTED)
            if lifted or offer != self._offered.get(owner, [0])[0]:
                self._offered[owner] = (offer, time.monotonic())
            if lifted:
                self._pressed.discard(offer)
        self._stirred.set()

    async def until(self, holds, within=300):
        async with asyncio.timeout(within):
            while not (found := holds()):
                self._stirred.clear()
                await self._stirred.wait()
        return found

    def asked(self):
        """Somebody whose hand shows a turn that they have not yet taken."""
        for person, hand in self.hands.items():
            if is_asked(hand) and (person, _moves(hand)) not in self._pressed:
                return person
        return None

    async def move(self, person, button=None):
        hand = self.hands[person]
        self._pressed.add((person, _moves(hand)))
        data = (button or hand.rows[0][0]).data
        if person.platform.enforces_limits:
            await asyncio.sleep(self._offered[person][1] + REACTION - time.monotonic())
        return await person.press_data(hand, data)

    async def play(self, moves=1000, choose=lambda hand: None):
        """For so many moves, or until the match is over. No move may be refused."""
        for _ in range(moves):
            await self.until(lambda: self.asked() or self.over)
            if not (person := self.asked()):
                return
            answer = await self.move(person, choose(self.hands[person]))
            assert not answer.text, answer.text

    @property
    def over(self):
        return len(self.hands) == len(self.people) and all(
            hand.has("Rematch") for hand in self.hands.values()
        )

    @property
    def playing(self):
        return not any(hand.has("Rematch") for hand in self.hands.values())

    async def rematch(self):
        self._pressed.clear()
        for person, hand in list(self.hands.items()):
            await person.press(hand, "Rematch")
        await self.until(lambda: self.playing)


class Group(Players):
    """Players with a chat of their own, in which they open their table."""

    def __init__(self, chat, people, command="/briscola 4", game="briscola", **setup):
        self.chat, self.command, self.room, self.board = chat, command, chat.group(), None
        self.setups = {game: setup}
        names = NAMES[:people]
        super().__init__(chat.user(f"{name} {chat.name[0]}{len(chat.users)}") for name in names)

    @property
    def rooms(self):
        return [self.room, *super().rooms]

    def saw(self, message):
        if message.code and message.room is self.room:
            self.board = message
        super().saw(message)

    async def sit_down(self, options=()):
        host, *others = self.people
        await host.send(self.command, self.room)
        lobby = await self.until(lambda: self.board)
        for person in others:
            await person.press_data(lobby, f"join|{lobby.code}")
        for option in options:
            await host.press_data(lobby, f"set|{lobby.code}|{option}")
        await host.press(lobby, "Start")


def watch(chat, tables):
    """Shows these tables' players what arrives for them on this platform."""
    by_room = {room: table for table in tables for room in table.rooms}
    chat.observers.append(lambda m: m.room in by_room and by_room[m.room].saw(m))
