"""A Bot API server on loopback. aiogram's models, which we did not write, check every call."""

import asyncio
import json
import math
import re
import time
from contextlib import suppress
from email.utils import formatdate
from itertools import count

from aiohttp import web

from tests.fakes.chat import Answer, Button, FakePlatform, Invalid, Room, cut_connection, units
from tests.fakes.telegram_html import Html
from tests.fakes.telegram_profile import BotProfile
from tests.fakes.telegram_updates import Refused, UpdateQueue

TOKEN = "123456:telegram-token-for-tests"
BOT = {"id": 123456, "is_bot": True, "first_name": "Carteado", "username": "carteado_bot"}
STRINGS = {"text", "caption", "callback_query_id", "url", "secret_token", "voice"}
CHANNEL = {"id": -(10**12) - 1, "type": "channel"}
DELETABLE_FOR = 48 * 3600
SERVICE_USER = {"id": 777000, "is_bot": False, "first_name": "Telegram"}


class FakeTelegram(UpdateQueue, BotProfile, FakePlatform):
    name = "telegram"

    def __init__(self, now=time.monotonic):
        super().__init__(now)
        self.wall_time = time.time if now is time.monotonic else now
        self.checks_models, self._to_check = True, []
        self.more_settings = {}
        self.held = {}  # by method: an event that its calls wait for
        self.typed_texts = {}  # by id: what people typed and the bot has not deleted
        self.muted = set()  # chats where the bot may read but not write
        self.no_write_access = set()  # chats that refuse it as muted ones do, and tell of no change
        self.refuses_voice_notes = set()  # users' ids
        self.slow_mode = {}  # by chat: the seconds between the bot's new messages
        self._posted_at, self._last_post = {}, {}  # by message; by chat
        self.closed_topics = set()  # rooms
        self.other_bot_spoke_last = set()  # chats; in the rest, this bot did
        self._comments = set()  # rooms that are the comments under a channel's post
        self._ids = count(10**9)  # none is the Discord stand-in's
        self._queries = {}
        self._by_id = {}
        self._by_place = {}

    async def __aexit__(self, *failure):
        """Importing aiogram takes seconds, so it waits until now, and for a test that used it."""
        await super().__aexit__(*failure)
        for method, fields in self._to_check if self.users and self.checks_models else ():
            with suppress(Invalid):  # it is noted among the violations
                self._check_against_aiogram(method, fields)

    @property
    def settings(self):
        url = f"http://{self.host}"
        return {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": url, **self.more_settings}

    def group(self):
        return self._add_room(Room(-(10**12) - next(self._ids)))

    def thread(self, group):
        return self._add_room(Room(group.chat, next(self._ids)))

    def comments(self, group):
        """Those under a new post of the channel whose discussion group this is."""
        self._comments.add(room := self.thread(group))
        return room

    def _private_room(self, user):
        room = self._by_place[user.id, 0] = Room(user.id, owner=user)
        return room

    def _add_room(self, room):
        self.rooms.append(room)
        self._by_place[room.chat, room.channel] = room
        return room

    # What people do

    def typed(self, user, room, text, **extra):
        message = {**self._wire(room, next(self._ids)), "from": _user(user), "text": text, **extra}
        self.typed_texts[message["message_id"]] = text
        if command := re.match(r"/\S+", text):
            message["entities"] = [{"type": "bot_command", "offset": 0, "length": len(command[0])}]
        return {"message": message}

    async def command(self, user, room, text, **extra):
        user.reachable |= room is user.dm
        before = len(room.messages)
        update = self.typed(user, room, text, **extra)
        if room.owner or self._passes_privacy_mode(room, text, extra):
            await self.deliver(update)
        await self.settle(2.5)
        said = room.messages[before] if len(room.messages) > before else None
        url = next((b.url for b in said.buttons if b.url), "") if said else ""
        return Answer(said.text if said else "", url, said, private=room is user.dm)

    def _passes_privacy_mode(self, room, text, extra):
        if extra.get("reply_to_message", {}).get("from") == BOT:
            return True
        if addressed := re.match(r"/\w+@(\w+)", text):
            return addressed[1].lower() == BOT["username"]
        return text.startswith("/") and room.chat not in self.other_bot_spoke_last

    def tap(self, user, message, data):
        """Presses without waiting. The future is the answer, if one ever comes."""
        query = str(next(self._ids))
        answered = self._queries[query] = asyncio.get_running_loop().create_future()
        press = {"id": query, "from": _user(user), "chat_instance": "1", "data": data}
        self.deliver({"callback_query": {**press, "message": self._sent(message)}})
        return answered

    async def press(self, user, message, data):
        before, began = len(message.room.messages), time.perf_counter()
        answer = await asyncio.wait_for(self.tap(user, message, data), 30)
        answer.seconds = time.perf_counter() - began
        await self.settle()
        answer.message = next(iter(message.room.messages[before:]), None)
        return answer

    async def follow(self, user, url):
        """Taps a link to the bot."""
        payload = re.fullmatch(rf"https://t.me/{BOT['username']}\?start=([\w-]{{1,64}})", url)[1]
        return await self.command(user, user.dm, f"/start {payload}")

    async def speak(self, user, note, **extra):
        """Sends a voice note in the private chat."""
        voice = {"file_id": note, "file_unique_id": note, "duration": 3}
        return await self.command(user, user.dm, "", voice=voice, **extra)

    def replying(self, message):
        """Makes what is typed a reply: `command(user, room, "2", **replying(hand))`."""
        return {"reply_to_message": self._sent(message)}

    def upgrade(self, group):
        """Makes a group a supergroup. Returns it, and the updates that tell of the move."""
        supergroup = self.group()
        group.moved_to = supergroup.chat
        return supergroup, [
            {"message": {**self._wire(room, next(self._ids)), key: other.chat}}
            for room, key, other in [
                (group, "migrate_to_chat_id", supergroup),
                (supergroup, "migrate_from_chat_id", group),
            ]
        ]

    async def set_status(self, by, room, status):
        """Makes the bot a "member", "muted" or "kicked"; in private that last is a block."""
        was_in = room.owner.reachable if room.owner else room.bot_is_member
        was = "muted" if room.chat in self.muted else "member" if was_in else "kicked"
        if room.owner:
            room.owner.reachable = status != "kicked"
        else:
            room.bot_is_member = status != "kicked"
        (self.muted.add if status == "muted" else self.muted.discard)(room.chat)
        wire = self._wire(room, 0)
        change = {"chat": wire["chat"], "date": wire["date"], "from": _user(by)}
        change |= {"old_chat_member": _bot_as(was), "new_chat_member": _bot_as(status)}
        await self.deliver({"my_chat_member": change})
        await self.settle(2.5)

    async def reopen(self, by, topic):
        self.closed_topics.remove(topic)
        message = {**self._wire(topic, next(self._ids)), "from": _user(by)}
        await self.deliver({"message": {**message, "forum_topic_reopened": {}}})
        await self.settle(2.5)

    # The server

    def _add_routes(self, app):
        app.router.add_post("/bot{token}/{method}", self._call)

    async def _call(self, request):
        method, fault = request.match_info["method"], None
        try:
            fields = {name: _value(name, value) for name, value in (await request.post()).items()}
            if request.match_info["token"] != TOKEN:
                raise Refused(401, "Unauthorized")
            if self.checks_models:
                self._to_check.append((method, dict(fields)))
            self.calls[method] += 1
            await asyncio.sleep(self.latency / 2)
            if method in self.held:
                await self.held[method].wait()
            fault = self.fault(method)
            if isinstance(fault, web.Response):  # a proxy's
                return fault
            if fault == "reset":
                return cut_connection(request)
            if fault == "5xx":
                raise Refused(502, "Bad Gateway")
            if fault == "429":
                raise Refused(429, "Too Many Requests: retry after 3", retry_after=3)
            self._require(hasattr(self, method), f"unknown method {method}")
            body = {"ok": True, "result": await getattr(self, method)(**fields)}
        except Invalid as problem:
            body = Refused(400, f"Bad Request: {problem}").body
        except Refused as refusal:
            body = refusal.body
        except ConnectionError:
            return web.Response()  # the bot was killed in mid-call
        await asyncio.sleep(self.latency / 2)
        if fault == "lost answer":
            return cut_connection(request)
        date = {"Date": formatdate(self.wall_time(), usegmt=True)}
        return web.json_response(body, status=body.get("error_code", 200), headers=date)

    def _check_against_aiogram(self, method, fields):
        from aiogram import methods, types
        from pydantic import BaseModel, ValidationError

        def unknown(value):
            if isinstance(value, BaseModel):
                return [*value.model_extra, *(n for _, field in value for n in unknown(field))]
            return [n for item in value for n in unknown(item)] if isinstance(value, list) else []

        given = {
            name: types.BufferedInputFile(value[1], value[0]) if isinstance(value, tuple) else value
            for name, value in fields.items()
            if f"attach://{name}" not in str(fields.get("media") or _described(fields.get("photo")))
        }
        try:
            extra = unknown(getattr(methods, method[0].upper() + method[1:])(**given))
        except ValidationError as error:
            self._require(False, f"{method}: {error}")
        self._require(not extra, f"{method}: unknown fields {extra}")

    async def getMe(self):
        return BOT

    async def getChatMember(self, chat_id, user_id):
        member = {"user": _user(self.users[user_id]), "is_anonymous": False}
        return {**member, "status": "creator" if self.users[user_id].admin else "member"}

    async def answerCallbackQuery(self, callback_query_id, text="", url="", show_alert=False):
        self._require(units(text) <= 200, f"alert too long: {text}")
        answered = self._queries.pop(callback_query_id, None)
        if answered is None or answered.done():
            raise Refused(400, "Bad Request: query is too old")
        answered.set_result(Answer(text, url) if show_alert else Answer(url=url, toast=text))
        return True

    async def sendMessage(self, text, **fields):
        return self._post(text, **fields)

    async def sendPhoto(self, photo, caption="", **fields):
        return self._post(caption, picture=photo[1], **fields)

    async def sendDocument(self, document, caption="", **fields):
        return self._post(caption, file=document, **fields)

    async def sendVoice(self, voice, caption="", **fields):
        if fields["chat_id"] in self.refuses_voice_notes:
            raise Refused(400, "Bad Request: user restricted receiving of voice note messages")
        sent = self._post(caption, **fields)
        self._by_id[sent["message_id"]].voice_note = voice
        return sent

    async def editMessageText(self, text, **fields):
        message = self._editable(**fields)
        if message.picture:
            raise Refused(400, "Bad Request: there is no text in the message to edit")
        return self._fill(message, text, None, **fields)

    async def editMessageCaption(self, caption, **fields):
        message = self._editable(**fields)
        self._require(message.picture, "there is no caption in the message to edit")
        return self._fill(message, caption, message.picture, **fields)

    async def editMessageMedia(self, media, **fields):
        message, upload = self._editable(**fields), fields[media["media"].removeprefix("attach://")]
        fields["parse_mode"] = media.get("parse_mode")
        return self._fill(message, media["caption"], upload[1], **fields)

    async def deleteMessage(self, **fields):
        if fields["message_id"] in self.typed_texts:
            self._require(fields["chat_id"] > 0, "only an admin may delete in a group")
            del self.typed_texts[fields["message_id"]]
            return True
        message = self._editable(**fields, act="delete")
        if self.now() - self._posted_at[message.id] >= DELETABLE_FOR:
            raise Refused(400, "Bad Request: message can't be deleted for everyone")
        message.deleted = True
        return True

    def _post(self, raw, chat_id, message_thread_id=0, picture=None, file=None, **fields):
        room = self._by_place.get((chat_id, message_thread_id))
        if room in self._comments:  # a thread id counts only in a forum
            room = self._by_place[chat_id, 0]
        if reply := fields.get("reply_parameters"):
            room = self._by_place.get((chat_id, reply["message_id"]))
        if room is None:
            raise Refused(400, "Bad Request: chat not found")
        if room.moved_to:
            upgraded = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refused(400, upgraded, migrate_to_chat_id=room.moved_to)
        self._admit(room)
        if chat_id in self.muted or (picture and not room.allows_pictures):
            kind = "photos" if picture else "text messages"
            raise Refused(400, f"Bad Request: not enough rights to send {kind} to the chat")
        opens_at = self._last_post.get(chat_id, -math.inf) + self.slow_mode.get(chat_id, 0)
        if opens_at > self.now():
            wait = math.ceil(opens_at - self.now())
            raise Refused(429, f"Too Many Requests: retry after {wait}", retry_after=wait)
        self._check_web_apps(room, fields.get("reply_markup"))
        self.other_bot_spoke_last.discard(chat_id)
        message = self._new_message(room)
        self._posted_at[message.id] = self._last_post[chat_id] = self.now()
        message.file, self._by_id[message.id] = file, message
        message.mentions = [int(id) for id in re.findall(r'href="tg://user\?id=(\d+)', raw)]
        return self._fill(message, raw, picture, **fields)

    def _editable(self, chat_id, message_id, act="edit", **_):
        message = self._by_id.get(message_id)
        if message:
            self._admit(message.room)
        if message is None or message.deleted or message.room.chat != chat_id:
            raise Refused(400, f"Bad Request: message to {act} not found")
        if message.room.moved_to:  # only a send is told the new id
            raise Refused(400, "Bad Request: message can't be edited")
        if chat_id in self.muted:
            raise Refused(400, "Bad Request: CHAT_WRITE_FORBIDDEN")
        return message

    def _check_web_apps(self, room, reply_markup):
        buttons = [b for row in (reply_markup or {}).get("inline_keyboard", []) for b in row]
        self._require(room.owner or not any("web_app" in b for b in buttons), "BUTTON_TYPE_INVALID")

    def _admit(self, room):
        if room.chat in self.no_write_access:
            raise Refused(400, "Bad Request: have no write access to the chat")
        if room in self.closed_topics:
            raise Refused(400, "Bad Request: TOPIC_CLOSED")
        if not room.bot_is_member or (room.owner and not room.owner.reachable):
            raise Refused(403, "Forbidden: bot can't initiate conversation with a user")
        limits = [("all", 30, 1), (room.chat, 1, 1)] + ([] if room.owner else [(room.chat, 20, 60)])
        if wait := math.ceil(self._wait_needed(*limits)):
            raise Refused(429, f"Too Many Requests: retry after {wait}", retry_after=wait)

    def _fill(self, message, raw, picture, parse_mode=None, reply_markup=None, **_):
        text = Html(self, raw).text if parse_mode == "HTML" else raw
        self._check_web_apps(message.room, reply_markup)
        keyboard = (reply_markup or {}).get("inline_keyboard", [])
        rows = [
            [
                Button(b["text"], b.get("callback_data", ""), b.get("web_app", b).get("url", ""))
                for b in row
            ]
            for row in keyboard
        ]
        styles = {b["text"]: b["style"] for row in keyboard for b in row if "style" in b}
        self._require({*styles.values()} <= {"primary", "success", "danger"}, "bad style")
        self._require(0 < units(text) <= (1024 if picture else 4096), f"bad length: {text}")
        self._require(all(0 < len(row) <= 8 for row in rows), "bad row")
        for button in (button for row in rows for button in row):
            self._require(button.url or 0 < len(button.data.encode()) <= 64, f"bad {button}")
        unchanged = (raw, rows, picture) == (message.raw, message.rows, message.picture)
        if unchanged and styles == message.styles:
            raise Refused(400, "Bad Request: message is not modified")
        message.styles = styles  # by label
        message.raw, message.text, message.rows, message.picture = raw, text, rows, picture
        self._changed(message)
        return self._sent(message)

    def _sent(self, message):
        photo = [{"file_id": "p", "file_unique_id": "p", "width": 720, "height": 720}]
        body = {"photo": photo} if message.picture else {"text": message.text}
        return {**self._wire(message.room, message.id), "from": BOT, **body}

    def _wire(self, room, number):
        chat = {"id": room.chat, "type": "private" if room.owner else "supergroup"}
        wire = {"message_id": number, "date": int(self.wall_time()), "chat": chat}
        if room in self._comments:
            post = {**wire, "message_id": room.channel, "text": "News", "from": SERVICE_USER}
            post |= {"sender_chat": CHANNEL, "is_automatic_forward": True}
            return {**wire, "message_thread_id": room.channel, "reply_to_message": post}
        if room.channel:
            return {**wire, "message_thread_id": room.channel, "is_topic_message": True}
        return wire


def _user(user):
    return {"id": user.id, "is_bot": False, "first_name": user.name, "language_code": user.language}


def _described(photo):
    """A profile photo is described, and uploaded beside that; a message's is the upload."""
    return photo if isinstance(photo, dict) else None


def _bot_as(status):
    if status != "muted":
        return {"user": BOT, "status": status, "until_date": 0}
    sent = "messages audios documents photos videos video_notes voice_notes polls other_messages"
    rights = [f"can_send_{kind}" for kind in sent.split()]
    rights += ["can_add_web_page_previews", "can_change_info", "can_invite_users", "can_edit_tag"]
    rights += ["can_pin_messages", "can_manage_topics", "can_react_to_messages"]
    member = {"user": BOT, "status": "restricted", "is_member": True, "until_date": 0}
    return member | dict.fromkeys(rights, False)


def _value(name, value):
    if isinstance(value, web.FileField):
        with value.file:
            return (value.filename, value.file.read())
    with suppress(ValueError):
        return value if name in STRINGS else json.loads(value)
    return value
