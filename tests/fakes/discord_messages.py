"""The Discord stand-in's messages: in channels, in DMs, and in answer to interactions."""

import re

from tests.fakes.chat import Button, units

APP = 42
BOT = {"id": str(APP), "username": "Carteado", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL = 64


class Refused(Exception):
    def __init__(self, status, code, **body):
        self.status, self.body = status, {"code": code, "message": "refused", **body}


class Messages:
    """Endpoints of FakeDiscord, which holds their state."""

    def _open_dm(self, body):
        user = self.users[int(body["recipient_id"])]
        return {"id": str(user.dm.channel), "type": 1, "recipients": [user_json(user)]}

    def _post(self, body, channel):
        room = self._writable(channel, body)
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return self._sent(self._nonces[body["nonce"]])
        message = self._nonces[body.get("nonce")] = self._create(room, body)
        return self._sent(message)

    def _edit(self, body, channel, message):
        self._writable(channel, body)
        return self._sent(self._fill(self._existing(message), body))

    def _delete(self, _, channel, message):
        self._existing(message).deleted = True
        return {}

    def _callback(self, body, id, token):
        interaction, kind, data = self._interactions[token], body["type"], body.get("data") or {}
        if interaction.answered.is_set():
            self.violations.append("an interaction was answered twice")
            raise Refused(400, 40060)
        if kind == 4:
            interaction.original = self._reply(interaction, data, data.get("flags", 0))
        elif kind == 5:
            interaction.thinking, interaction.original = data.get("flags", 0), None
        elif kind == 7:
            self._fill(interaction.original, data)
        interaction.answered.set()
        made = {"response_message_id": str(interaction.original.id)} if kind == 4 else {}
        return {"interaction": {"id": id, "type": 2, **made}}

    def _follow_up(self, body, app, token):
        interaction = self._live(token)
        flags = body.get("flags", 0) if interaction.thinking is None else interaction.thinking
        interaction.thinking = None
        return self._sent(self._reply(interaction, body, flags))

    def _edit_original(self, body, app, token):
        message = self._live(token).original
        if message is None or message.deleted:
            raise Refused(404, 10008)
        return self._sent(self._fill(message, body))

    def _edit_follow_up(self, body, app, token, message):
        sent = self._live(token).answer.message
        if sent is None or sent.id != int(message) or sent.deleted:
            raise Refused(404, 10008)
        return self._sent(self._fill(sent, body))

    def _live(self, token):
        interaction = self._interactions[token]
        if not interaction.answered.is_set():
            raise Refused(404, 10015)
        if self.now() - interaction.at > 15 * 60:
            raise Refused(401, 50027)
        return interaction

    def _reply(self, interaction, body, flags):
        user = interaction.user if flags & EPHEMERAL else None
        message = self._create(interaction.room, body, user)
        if user:
            user.ephemerals.append(message)
        answer = interaction.answer
        answer.text, answer.message = message.text, message
        answer.private = bool(user or interaction.room.owner)
        return message

    def _writable(self, channel, body):
        room = self._channels[int(channel)]
        if room.owner and not room.owner.reachable:
            raise Refused(403, 50007)
        if not room.bot_is_member:
            raise Refused(403, 50001)
        if body.get("files") and not room.allows_pictures:
            raise Refused(403, 50013)
        return room

    def _existing(self, number):
        message = self._by_id.get(int(number))
        if message is None or message.deleted or message.only_for:
            raise Refused(404, 10008)
        return message

    def _create(self, room, body, only_for=None):
        message = self._new_message(room, only_for)
        self._by_id[message.id] = message
        allowed = body.get("allowed_mentions", {}).get("users", [])
        message.mentions = [int(id) for id in allowed if f"<@{id}>" in body["content"]]
        return self._fill(message, body)

    def _fill(self, message, body):
        raw = body.get("content", "")
        rows = [
            [
                Button(b["label"], b.get("custom_id", ""), b.get("url", ""))
                for b in row["components"]
            ]
            for row in body.get("components", [])
        ]
        buttons = [button for row in rows for button in row]
        ids = [button.data for button in buttons if not button.url]
        self._require(0 < units(raw) <= 2000, f"bad length: {raw}")
        self._require(len(rows) <= 5 and all(0 < len(row) <= 5 for row in rows), "bad rows")
        self._require(len(set(ids)) == len(ids) and all(0 < len(id) <= 100 for id in ids), ids)
        self._require(all(0 < len(button.label) <= 80 for button in buttons), "bad label")
        self._require(body.get("allowed_mentions", {}).get("parse") == [], "mentions are parsed")
        message.raw, message.rows = raw, rows
        message.text = re.sub(r"\\([^\w\s]|_)|\*\*", lambda found: found[1] or "", raw)
        if "attachments" in body:
            files = body.get("files", [])
            message.picture = next((data for name, data in files if name.endswith(".jpg")), None)
            message.file = next((file for file in files if not file[0].endswith(".jpg")), None)
        self._changed(message)
        return message

    def _sent(self, message):
        picture = {"id": "1", "filename": "t.jpg", "size": 1, "url": "", "proxy_url": ""}
        return {
            "id": str(message.id),
            "channel_id": str(message.room.channel),
            "author": BOT,
            "content": message.raw,
            "type": 0,
            "flags": EPHEMERAL * bool(message.only_for),
            "attachments": [picture] * bool(message.picture),
            "timestamp": "2026-01-01T00:00:00+00:00",
            "edited_timestamp": None,
            **{name: [] for name in ("embeds", "mentions", "mention_roles")},
            **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
        }


def user_json(user):
    return {
        **BOT,
        "id": str(user.id),
        "username": f"u{user.id}",
        "global_name": user.name,
        "bot": False,
    }
