"""The Discord stand-in's messages: in channels, in DMs, and in answer to interactions."""

import re

from tests.fakes.chat import Button, units

APP = 42
BOT = {"id": str(APP), "username": "Carteado", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL = 64
HOUR = 3600


class Refused(Exception):
    def __init__(self, status, code, **body):
        self.status, self.body = status, {"code": code, "message": "refused", **body}


class Messages:
    """Endpoints of FakeDiscord, which holds their state."""

    def _open_dm(self, body):
        if self.now() < self.opens_no_dms_until:
            raise Refused(400, 40003)
        user = self.users[int(body["recipient_id"])]
        return {"id": str(user.dm.channel), "type": 1, "recipients": [user_json(user)]}

    def _post(self, body, channel):
        room = self._writable(channel, body)
        if room.blocks_posts:
            raise Refused(403, 200000)
        if room.locked:
            raise Refused(403, 160005)
        room.archived = False
        self._require(len(str(body.get("nonce", ""))) <= 25, "the nonce is too long")
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return self._sent(self._nonces[body["nonce"]])
        message = self._nonces[body.get("nonce")] = self._create(room, body)
        return self._sent(message)

    def _edit(self, body, channel, message):
        room, message = self._writable(channel, body), self._existing(message)
        if room.archived:
            raise Refused(400, 50083)
        if self.now() - self._posted_at[message.id] > HOUR:
            # Discord does not publish this limit.
            recent = [at for at in self._old_edits.get(room, ()) if at > self.now() - 5]
            if len(recent) >= 3:
                raise Refused(429, 30046, retry_after=5)
            self._old_edits[room] = [*recent, self.now()]
        return self._sent(self._fill(message, body))

    def _delete(self, _, channel, message):
        self._existing(message).deleted = True
        return {}

    def _callback(self, body, id, token):
        interaction, kind, data = self._interactions[token], body["type"], body.get("data") or {}
        interaction.delay += self.upload_seconds * bool(data.get("files"))
        if not interaction.answered.is_set() and self._is_late(interaction):
            interaction.fail()
        if interaction.failed:
            raise Refused(404, 10062)
        if interaction.answered.is_set():
            self.violations.append("an interaction was answered twice")
            raise Refused(400, 40060)
        if kind != 9:
            self._vet(interaction.room, data)
        if kind == 4:
            interaction.original = self._reply(interaction, data, data.get("flags", 0))
        elif kind == 5:
            interaction.thinking, interaction.original = data.get("flags", 0), None
        elif kind == 7:
            self._fill(interaction.original, data)
        elif kind == 9:
            self._vet_form(data)
            interaction.user.form, interaction.original = (data, interaction.original), None
        interaction.answered.set()
        made = {"response_message_id": str(interaction.original.id)} if kind == 4 else {}
        return {"interaction": {"id": id, "type": 2, **made}}

    def _vet_form(self, form):
        self._require(0 < len(form["title"]) <= 45 and len(form["custom_id"]) <= 100, "bad modal")
        for label in form["components"]:
            self._require(label["type"] == 18 and 0 < len(label["label"]) <= 45, "bad label")
            self._require(label["component"]["type"] == 4, "no text input")

    def _follow_up(self, body, app, token):
        interaction = self._live(token, body)
        if interaction.thinking is not None:
            return self._edit_original(body, app, token)
        return self._sent(self._reply(interaction, body, body.get("flags", 0)))

    def _edit_original(self, body, app, token):
        interaction = self._live(token, body)
        if interaction.thinking is not None:
            interaction.original = self._reply(interaction, body, interaction.thinking)
            interaction.thinking = None
        elif interaction.original is None or interaction.original.deleted:
            raise Refused(404, 10008)
        else:
            self._fill(interaction.original, body)
        return self._sent(interaction.original)

    def _edit_follow_up(self, body, app, token, message):
        sent = self._live(token, body).answer.message
        if sent is None or sent.id != int(message) or sent.deleted:
            raise Refused(404, 10008)
        return self._sent(self._fill(sent, body))

    def _live(self, token, body):
        interaction = self._interactions[token]
        if interaction.failed or not interaction.answered.is_set():
            raise Refused(404, 10015)
        if self.now() - interaction.at > 15 * 60:
            raise Refused(401, 50027)
        self._vet(interaction.room, body)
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
        room = self._reachable(channel)
        if body.get("files") and not room.allows_pictures:
            raise Refused(403, 50013)
        self._vet(room, body)
        return room

    def _vet(self, room, body):
        """What is refused in answers to interactions too."""
        if body.get("files") and room.uploads_limited:
            raise Refused(403, 400001)
        if not set(_emojis_of(body)) <= {None, *self.emojis.values()}:
            wrong = {"emoji": {"id": {"_errors": [{"code": "", "message": "Invalid emoji"}]}}}
            raise Refused(400, 50035, errors={"components": {"0": {"components": {"0": wrong}}}})

    def _existing(self, number):
        message = self._by_id.get(int(number))
        if message is None or message.deleted or message.only_for:
            raise Refused(404, 10008)
        return message

    def _create(self, room, body, only_for=None):
        message = self._new_message(room, only_for)
        self._by_id[message.id], self._posted_at[message.id] = message, self.now()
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
        names = {id: name for name, id in self.emojis.items()}
        message.emojis = [names.get(id) for id in _emojis_of(body)]  # button by button
        message.text = re.sub(r"\\([^\w\s]|_)|\*\*", lambda found: found[1] or "", raw)
        if "attachments" in body:
            files = body.get("files", [])
            message.alt_text = "".join(file.get("description", "") for file in body["attachments"])
            self._require(len(message.alt_text) <= 1024, "the alt text is too long")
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


def _emojis_of(body):
    buttons = [button for row in body.get("components", []) for button in row["components"]]
    return [str(button["emoji"]["id"]) if "emoji" in button else None for button in buttons]


def user_json(user):
    return {
        **BOT,
        "id": str(user.id),
        "username": f"u{user.id}",
        "global_name": user.name,
        "bot": False,
    }
