"""Many tables of people who see only what a stand-in shows them."""

import asyncio

from bot.address import Address
from bot.people import Directory, Sender
from storage.database import Database
from tests.fakes.discord import FakeDiscord
from tests.fakes.process import is_asked
from tests.fakes.telegram import FakeTelegram

FAKES = {"telegram": FakeTelegram, "discord": FakeDiscord}
LATENCY = 0.05
NAMES = ("Ana", "Giuseppe", "Conceição", "Luca", "Bia")


def stand_in(platform, *, limits=True, latency=LATENCY):
    chat = FAKES[platform]()
    chat.latency, chat.enforces_limits = latency, limits
    chat.keeps_history = chat.checks_models = False
    return chat


def _moves(hand):
    return tuple(button.data for button in hand.buttons if button.data.startswith("m|"))


class Group:
    """The people of one table, in a chat of their own."""

    def __init__(self, chat, people, command="/briscola 4", game="briscola", **setup):
        self.chat, self.command, self.room = chat, command, chat.group()
        self.setups = {game: setup}
        self.people = [
            chat.user(f"{name} {chat.name[0]}{len(chat.users)}") for name in NAMES[:people]
        ]
        self.hands, self.board = {}, None
        self._pressed, self._stirred = set(), asyncio.Event()

    def saw(self, message):
        if message.code and message.room is self.room:
            self.board = message
        elif message.code and (owner := message.room.owner):
            self.hands[owner] = max(message, self.hands.get(owner, message), key=lambda m: m.id)
        self._stirred.set()

    async def until(self, holds, within=300):
        async with asyncio.timeout(within):
            while not (found := holds()):
                self._stirred.clear()
                await self._stirred.wait()
        return found

    async def sit_down(self):
        host, *others = self.people
        await host.send(self.command, self.room)
        lobby = await self.until(lambda: self.board)
        for person in others:
            await person.press(lobby, "Join")
        await host.press(lobby, "Start")

    def asked(self):
        """Somebody whose hand shows a turn that they have not yet taken."""
        for person, hand in self.hands.items():
            if is_asked(hand) and (person, _moves(hand)) not in self._pressed:
                return person
        return None

    async def move(self, person, button=None):
        hand = self.hands[person]
        self._pressed.add((person, _moves(hand)))
        return await person.press_data(hand, (button or hand.rows[0][0]).data)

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


def watch(chat, groups):
    by_room = {room: g for g in groups for room in (g.room, *(p.dm for p in g.people))}
    chat.on_change = lambda message: by_room[message.room].saw(message)


async def remember(database_url, groups, *, pictures=True):
    """Stores the settings that the groups would have chosen on earlier evenings."""
    database = await Database.open(database_url)
    directory = Directory(database)

    async def store(group):
        chat = await directory.chat_at(Address(group.chat.name, str(group.room.chat)), "en")
        await directory.prefer_in(chat, pictures=pictures, setups=group.setups)
        for user in group.people:
            person = await directory.meet(group.chat.name, Sender(str(user.id), user.name, "en"))
            await directory.prefer(person, pictures=pictures)

    await asyncio.gather(*map(store, groups))
    await database.close()


async def meanwhile(endless, main):
    """What `main` returns, with the others running beside it. A failure of any ends them all."""
    tasks = [asyncio.create_task(coroutine) for coroutine in (main, *endless)]
    done, running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    while running:  # before Python 3.12, wait_for may swallow a cancellation
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=0.1)
    for task in done:
        task.result()
    return tasks[0].result()
