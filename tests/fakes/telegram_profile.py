"""The Telegram stand-in's menus, descriptions and profile picture."""

import re

from tests.fakes.chat import units


class BotProfile:
    """Part of FakeTelegram. It starts as an operator has filled it in, which spares tests CPU."""

    def __init__(self, now):
        super().__init__(now)
        self.group_commands = {}
        self.descriptions = {"": "The operator's own"}  # by language
        self.short_descriptions = dict(self.descriptions)
        self.profile_photo = b"the operator's own"

    async def setMyCommands(self, commands, scope=None, language_code="en"):
        self._require(re.fullmatch("[a-z]{2}", language_code), "bad language")
        for command in commands:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "bad command")
            self._require(1 <= len(command["description"]) <= 256, "bad description")
        self._require(scope in (None, {"type": "all_group_chats"}), "unknown scope")
        menus = self.group_commands if scope else self.commands
        menus[language_code] = {c["command"]: c["description"] for c in commands}
        return True

    async def getMyDescription(self, language_code=""):
        return {"description": self.descriptions.get(language_code, "")}

    async def setMyDescription(self, description, language_code=""):
        self._require(units(description) <= 512, "description too long")
        self.descriptions[language_code] = description
        return True

    async def getMyShortDescription(self, language_code=""):
        return {"short_description": self.short_descriptions.get(language_code, "")}

    async def setMyShortDescription(self, short_description, language_code=""):
        self._require(units(short_description) <= 120, "short description too long")
        self.short_descriptions[language_code] = short_description
        return True

    async def getUserProfilePhotos(self, user_id, limit=100):
        size = {"file_id": "p", "file_unique_id": "p", "width": 640, "height": 640}
        photos = [[size]] if self.profile_photo else []
        return {"total_count": len(photos), "photos": photos}

    async def setMyProfilePhoto(self, photo, **uploads):
        _, content = uploads[photo["photo"].removeprefix("attach://")]
        self._require(content.startswith(b"\xff\xd8"), "a profile photo is a JPEG")
        self.profile_photo = content
        return True
