"""A platform in memory that also answers people, and refuses what the real one would."""

from random import Random

from bot.chat.address import Posted
from bot.chat.intents import Audience
from bot.chat.screen import Screen, lines
from bot.delivery.transport import Rejected
from tests.fakes.chat import units
from tests.faults.network import Network

FAULT_RATE = 0.003  # of each kind, for each call


def refusal_of(platform, screen):
    """Which published limit a screen breaks, if any."""
    rows = screen.buttons
    buttons = [button for row in rows for button in row]
    data = [button.data for button in buttons if not button.url]
    if platform == "discord":
        kept = {
            "length": 0 < units(screen.text) <= 2000,
            "rows": len(rows) <= 5 and all(0 < len(row) <= 5 for row in rows),
            "repeated data": len(set(data)) == len(data),
            "data": all(0 < len(one) <= 100 for one in data),
            "label": all(0 < len(button.label) <= 80 for button in buttons),
        }
    else:
        kept = {
            "length": 0 < units(screen.text) <= 4096,
            "rows": len(buttons) <= 100 and all(len(row) <= 8 for row in rows),
            "data": all(0 < len(one.encode()) <= 64 for one in data),
            "label": all(button.label for button in buttons),
        }
    return next((limit for limit, holds in kept.items() if not holds), None)


class Chats(Network):
    def __init__(self, name, traits, seed, ids, report):
        super().__init__(name, None, FAULT_RATE, ids)
        self.traits, self._seed, self._report = traits, seed, report
        self._luck = {}  # by chat, so that the order in which chats are served changes nothing

    def _admit(self, address):
        if address.chat not in self._luck:
            self._luck[address.chat] = Random(f"{self._seed} {address.chat}")
        self._rng = self._luck[address.chat]
        return super()._admit(address)

    async def post(self, address, screen, image, nonce):
        if not self._takes(screen):
            raise Rejected
        return await super().post(address, screen, image, nonce)

    async def edit(self, message, screen, image):
        if not self._takes(screen):
            raise Rejected
        return await super().edit(message, screen, image)

    def posted(self, message):
        unseen = message.only_for is not None
        return Posted(self.address(message.room), str(message.id), ephemeral=unseen)

    async def answer(self, person, intent, reply, delivery):
        """Does an adapter's part. Returns a press to be made in the private chat, if any."""
        place, replacing = intent.place, intent.pressed if reply.replace else None
        if self.name == "discord" and not place.private and reply.audience != Audience.CHAT:
            await self._answer_unseen(person, intent, reply, replacing)
            return None
        if reply.page and (place.private or reply.audience != Audience.PRIVATE):
            delivery.send(place, reply.page, replacing)
        elif reply.notice and intent.command:
            delivery.send(place, Screen(lines(*reply.notice.split("\n"))))
        return reply.go_private and reply.go_private.spelled()

    async def _answer_unseen(self, person, intent, reply, replacing):
        if not (reply.page and self._takes(reply.page)):
            return
        if replacing and (replacing.ephemeral or not reply.page.secret):
            message = self._by_id[replacing.id]
        else:
            message = self._new_message(self.room_at(intent.place), only_for=person)
            self._by_id[str(message.id)] = message
            person.ephemerals.append(message)
        self._show(message, reply.page)
        if reply.on_ephemeral and message.only_for:
            await reply.on_ephemeral(self.posted(message))

    def _takes(self, screen):
        if limit := refusal_of(self.name, screen):
            data = [button.data for row in screen.buttons for button in row]
            self._report("a screen was refused", f"{self.name}, {limit}: {data}\n{screen.text}")
        return not limit
