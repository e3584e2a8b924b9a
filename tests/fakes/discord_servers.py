"""The Discord stand-in's servers, with their channels and threads."""

from dataclasses import dataclass

from tests.fakes.chat import Room
from tests.fakes.discord_messages import APP, BOT, Refused

ADMINISTRATOR, VIEW, SEND, ATTACH, SEND_IN_THREADS = 1 << 3, 1 << 10, 1 << 11, 1 << 15, 1 << 38
TEXT, PUBLIC_THREAD, PRIVATE_THREAD = 0, 11, 12
SINCE = "2026-01-01T00:00:00+00:00"


@dataclass(eq=False)
class Channel(Room):
    type: int = TEXT
    parent: int = 0
    archived: bool = False
    locked: bool = False
    # None of these shows in an interaction's `app_permissions`.
    bot_is_invited: bool = True  # to a private thread
    uploads_limited: bool = False
    blocks_posts: bool = False  # AutoMod, or a right lost a moment ago

    @property
    def rights(self):
        return (VIEW | SEND | SEND_IN_THREADS) * self.bot_is_member | ATTACH * self.allows_pictures


class Servers:
    """Part of FakeDiscord. The gateway tells of a server once a test has called `add_to`."""

    def _set_up_servers(self):
        self.guild_locale = None  # a Community's; all others are said to be en-US
        self._channels = {}
        self._guilds = {}  # each one's system channel

    def group(self):
        return self.channel(Room(next(self._ids)))

    def channel(self, group, **details):
        room = Channel(group.chat, next(self._ids), **details)
        self.rooms.append(room)
        self._channels[room.channel] = room
        return room

    def thread(self, group, *, private=False):
        kind = PRIVATE_THREAD if private else PUBLIC_THREAD
        return self.channel(group, type=kind, parent=group.channel, bot_is_invited=not private)

    async def add_to(self, room):
        """Adds the bot to the server whose system channel this is."""
        self._guilds[room.chat] = room
        await self._announce("GUILD_CREATE", self._guild(room.chat), room)

    async def remove_from(self, room):
        del self._guilds[room.chat]
        for channel in self._channels_of(room.chat):
            channel.bot_is_member = False
        await self._announce("GUILD_DELETE", {"id": str(room.chat)}, room)

    async def allow(self, room, allowed):
        """An admin changes whether the bot may write in a channel."""
        room.bot_is_member = allowed
        await self._announce("CHANNEL_UPDATE", self._channel(room), room)

    async def _announce(self, name, data, room):
        await self.dispatch(name, data, room.chat)
        # The bot answers a request for a heartbeat only when it has read what came before.
        self.connected.clear()
        await self._session_of(room.chat).socket.send_json({"op": 1})
        await self.connected.wait()
        await self.settle(2.3)

    def _channels_of(self, guild):
        return [room for room in self._channels.values() if room.chat == guild]

    def _partial_guild(self, guild):
        features = ["COMMUNITY"] * bool(self.guild_locale)
        return {"id": str(guild), "locale": self.guild_locale or "en-US", "features": features}

    def _guild(self, guild):
        everyone = {"id": str(guild), "name": "@everyone", "permissions": str(VIEW | SEND | ATTACH)}
        return self._partial_guild(guild) | {
            "name": "Friends",
            "owner_id": "1",
            "preferred_locale": self.guild_locale or "en-US",
            "system_channel_id": str(self._guilds[guild].channel),
            "roles": [everyone],
            "members": [{"user": BOT, "roles": [], "flags": 0, "joined_at": SINCE}],
            "channels": [self._channel(c) for c in self._channels_of(guild) if c.type == TEXT],
        }

    def _channel(self, room):
        said = {"id": str(room.channel), "guild_id": str(room.chat), "type": room.type}
        if room.type == TEXT:
            denied = {"id": str(APP), "type": 1, "allow": "0", "deny": str(VIEW | SEND)}
            overwrites = [] if room.bot_is_member else [denied]
            return said | {"name": "cards", "position": 0, "permission_overwrites": overwrites}
        state = {"archived": room.archived, "locked": room.locked, "archive_timestamp": SINCE}
        said["thread_metadata"] = {**state, "auto_archive_duration": 60}
        said |= {"name": "a hand", "parent_id": str(room.parent), "owner_id": "1"}
        return said | {"message_count": 1, "member_count": 1}

    def _get_channel(self, _, channel):
        return self._channel(self._reachable(channel))

    def _reachable(self, channel):
        room = self._channels.get(int(channel))
        if room is None:
            raise Refused(404, 10003)
        if room.owner and not room.owner.reachable:
            raise Refused(403, 50007)
        if not (room.bot_is_member and room.bot_is_invited):
            raise Refused(403, 50001)
        return room
