"""The Discord stand-in's voice channels."""

from tests.fakes.discord_messages import Refused

_DEFAULTS = {"position": 0, "bitrate": 64000, "user_limit": 0, "permission_overwrites": []}


class VoiceChannels:
    """Endpoints of FakeDiscord, which holds their state."""

    def _get_server(self, _, guild):
        return {"id": guild, "name": "A server"}

    def _list_channels(self, _, guild):
        return [channel for channel in self.voice_channels.values() if channel["guild_id"] == guild]

    def _create_channel(self, body, guild):
        self._require(body["type"] == 2 and 0 < len(body["name"]) <= 100, f"bad channel: {body}")
        self._require_permission()
        channel = {"id": str(next(self._ids)), "guild_id": guild, **_DEFAULTS, **body}
        self.voice_channels[channel["id"]] = channel
        return channel

    def _delete_channel(self, _, channel):
        if channel not in self.voice_channels:
            raise Refused(404, 10003)
        self._require_permission()
        return self.voice_channels.pop(channel)

    def _require_permission(self):
        if not self.may_manage_channels:
            raise Refused(403, 50013)
