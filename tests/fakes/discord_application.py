"""The Discord stand-in's application: its commands, emojis, profile and install settings."""

import re
from base64 import b64decode

from tests.fakes.discord_messages import APP, BOT, Refused

SUITS = ("denari", "coppe", "spade", "bastoni")
ENTRY_POINT = 4
LOCALE = re.compile(r"en-(US|GB)|es-(ES|419)|pt-BR|it|de|fr")


class Application:
    """Part of FakeDiscord. It begins as one that has run before, which spares tests the drawing."""

    def _set_up_application(self):
        self.application = {"description": "The operator's own.", "icon": "theirs"}
        self.avatar = None
        self.entry_point = None  # a command that no bulk overwrite may leave out
        self.emojis = {name: str(next(self._ids)) for name in SUITS}
        self.uploads = {}  # the pictures of emojis and of the profile, by name

    def switch_on_activities(self):
        self.entry_point = {"id": str(next(self._ids)), "type": ENTRY_POINT, "name": "launch"}
        self.entry_point |= {"description": "Launch an activity", "handler": 2}

    def _bot(self, _):
        return {**BOT, "avatar": self.avatar}

    def _edit_bot(self, body):
        self.avatar = self._upload("avatar", body["avatar"])
        return self._bot(None)

    def _application(self, _):
        described = {"id": str(APP), "name": "Carteado", "owner": BOT, "verify_key": ""}
        return {**described, "bot_public": True, "bot_require_code_grant": False} | self.application

    def _edit_application(self, body):
        self._require(len(body.get("description", "")) <= 400, "the description is too long")
        if "icon" in body:
            body["icon"] = self._upload("icon", body["icon"])
        self.application |= body
        return self._application(None)

    def _list_emojis(self, _, app):
        return {"items": [{"id": id, "name": name} for name, id in self.emojis.items()]}

    def _create_emoji(self, body, app):
        name = body["name"]
        self._require(re.fullmatch(r"\w{2,32}", name, re.ASCII), f"bad emoji name {name}")
        self._require(name not in self.emojis, f"the emoji {name} exists")
        self._upload(name, body["image"])
        self._require(len(self.uploads[name]) <= 256 * 1024, "the emoji is too large")
        self.emojis[name] = str(next(self._ids))
        return {"id": self.emojis[name], "name": name}

    def _upload(self, name, data):
        self._require(re.match(r"data:image/(png|jpeg);base64,", data), "no picture")
        self.uploads[name] = b64decode(data.partition(",")[2])
        return "hash"

    def _list_commands(self, query, app):
        def stored(entry):
            kept = {
                field: [stored(option) for option in value] if field == "options" else value
                for field, value in entry.items()
                if value and ("localizations" not in field or query.get("with_localizations"))
            }
            return {"name_localizations": None, **kept}

        registered = reversed(self.commands.get("registered", {}).values())
        listed = [*registered, *filter(None, [self.entry_point])]
        return [{"id": "1", "version": "1", "nsfw": False, **stored(c)} for c in listed]

    def _register(self, commands, app):
        self._require(len(commands) <= 100, "too many commands")
        entry_point = next((c for c in commands if c["type"] == ENTRY_POINT), None)
        if self.entry_point and not entry_point:
            raise Refused(400, 50240)
        self.entry_point, commands = entry_point, [c for c in commands if c is not entry_point]
        for siblings in (commands, *(command["options"] for command in commands)):
            self._check_names(siblings)
        known = self.commands.get("registered", {})
        for _ in {command["name"] for command in commands} - known.keys():
            if wait := self._wait_needed(("commands made", 200, 86_400)):
                raise Refused(429, 30034, retry_after=wait)
        self.commands["registered"] = {command["name"]: command for command in commands}
        self.commands["en"] = {command["name"]: command["description"] for command in commands}
        self.has_commands.set()
        return commands

    def _check_names(self, entries):
        for entry in entries:
            names, described = (
                entry.get("name_localizations", {}),
                entry["description_localizations"],
            )
            self._require(all(map(LOCALE.fullmatch, (*names, *described))), f"bad locale: {entry}")
            for name in (entry["name"], *names.values()):
                self._require(re.fullmatch(r"[-\w]{1,32}", name) and name.islower(), f"bad {name}")
            for text in (entry["description"], *described.values()):
                self._require(1 <= len(text) <= 100, f"bad description: {text}")
        for locale in {"en-US"}.union(*(entry.get("name_localizations", ()) for entry in entries)):
            names = [name_in(entry, locale) for entry in entries]
            self._require(len(set(names)) == len(names), f"a name is given twice: {names}")


def name_in(entry, locale):
    return entry.get("name_localizations", {}).get(locale, entry["name"])
