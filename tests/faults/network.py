"""A chat platform in memory that fails in every way that the real ones do."""

from bot.chat.address import Address, Posted
from bot.delivery.transport import DeliveryError, Flooded, MessageGone, Transport, Unreachable
from bot.platforms.telegram.transport import GROUP, PRIVATE
from tests.fakes.chat import Button, FakePlatform, Room


class Network(FakePlatform, Transport):
    calls_a_second = 1e6  # each chat's own budget still holds
    draws_pictures = False

    def __init__(self, name, rng, fault_rate, ids):
        super().__init__()
        self._ids = ids  # shared, so that an id names one person in the whole world
        self.name, self._rng, self._fault_rate = name, rng, fault_rate
        self.keeps_history = False
        self.is_down = False
        self._rooms, self._by_id = {}, {}

    def group(self):
        room = Room(next(self._ids))
        self._rooms[str(room.chat)] = room
        return room

    def _private_room(self, user):
        room = self._rooms[str(user.id)] = Room(user.id, owner=user)
        return room

    def address(self, room):
        return Address(self.name, str(room.chat), private=room.owner is not None)

    def room_at(self, address):
        return self._rooms[address.chat]

    def forget(self, room):
        for message in room.messages:
            del self._by_id[str(message.id)]
        room.messages.clear()

    def lane(self, address, message):
        return address.chat, PRIVATE if address.private else GROUP

    async def post(self, address, screen, image, nonce):
        message = self._new_message(self._admit(address))
        self._by_id[str(message.id)] = message
        self._fill(message, screen)
        return Posted(address, str(message.id))

    async def edit(self, message, screen, image):
        self._admit(message.address)
        self._fill(self._existing(message), screen)
        return message

    async def delete(self, message):
        self._admit(message.address)
        self._existing(message).deleted = True

    def _admit(self, address):
        room = self._rooms[address.chat]
        if self.is_down:
            self.calls["in an outage"] += 1
            raise DeliveryError("the platform is down")
        if self._strikes("429"):
            raise Flooded(self._rng.uniform(1, 20))
        if self._strikes("5xx") or self._strikes("reset before"):
            raise DeliveryError("failed on the way there")
        if not room.bot_is_member or (room.owner and not room.owner.reachable):
            self.calls["blocked"] += 1
            raise Unreachable
        return room

    def _existing(self, posted):
        message = self._by_id.get(posted.id)
        if message is None or message.deleted:
            self.calls["deleted"] += 1
            raise MessageGone
        return message

    def _show(self, message, screen):
        message.text, message.picture = screen.text, repr(screen.picture).encode()
        message.rows = [[Button(b.label, b.data, b.url) for b in row] for row in screen.buttons]
        self.calls["shown"] += 1
        self._changed(message)

    def _fill(self, message, screen):
        self._show(message, screen)
        if self._strikes("reset after"):
            raise DeliveryError("failed on the way back")

    def _strikes(self, fault):
        struck = self._rng.random() < self._fault_rate
        self.calls[fault] += struck
        return struck
