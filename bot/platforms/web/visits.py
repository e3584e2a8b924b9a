"""What a page asks for: its hello, and each press."""

from dataclasses import dataclass, replace
from math import ceil

import orjson

from bot.base.errors import Refusal
from bot.chat.address import Posted
from bot.chat.intents import Intent, Reply, Sender
from bot.chat.press import verb_of
from bot.delivery.gate import may_show
from bot.handlers.joining import code_from
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.people.directory import Person
from bot.people.names import chosen_name
from bot.platforms.web import limits
from bot.platforms.web.door import front_door
from bot.platforms.web.feature_doors import FeatureDoors
from bot.platforms.web.limits import PageLimits
from bot.platforms.web.messages import Hello, Pressed
from bot.platforms.web.passes import Holder, Passes
from bot.platforms.web.presses import Typed
from bot.platforms.web.transport import show_page
from bot.platforms.web.window import Window, place_of
from bot.platforms.web.windows import Windows
from bot.play.live import LiveTable
from bot.tables.table import Phase
from storage.errors import StorageError

SAY = "/say "
# The page's own words, each the message `page-NAME`.
WORDS = (
    *("menu", "table", "last-trick", "your-cards", "your-name", "close", "offline", "remark"),
    *("send", "keys", "copied", "sound-on", "sound-off"),
)


@dataclass(frozen=True)
class Visits:
    services: Services
    router: Router
    windows: Windows
    doors: FeatureDoors
    passes: Passes
    limits: PageLimits
    open_to_all: bool  # whether anybody may open a table, or a guest needs an invitation

    async def greet(self, window: Window, hello: Hello) -> None:
        signed = self.passes.from_telegram(hello)
        holders = await self.passes.holders(hello, signed[0] if signed else None)
        code, said, live = hello.code or (signed[1] if signed else ""), "", None
        try:
            live = await self._find(window, code, holders) if code else None
        except Refusal as refusal:
            said, code = window.words(refusal.key, **refusal.values), ""
        seated = (h for h in holders if live and h.person.id in live.table.people)
        holder = next(seated, holders[0] if holders else None)
        if holder:
            self.windows.identify(window, holder.person)
        self._welcome(window, holder, same_socket=False)
        if holder is None and (hello.key or hello.init_data):
            window.send({"type": "notice", "text": window.words("page-link-spent")})
        if live:
            live = await self._or_its_rematch(window, live)
        elif not code:
            await self._stand_at_the_door(window, said)
        self.windows.move(window, live)
        if person := window.person:
            shown = live.code if live else window.door.code
            self.services.hooks.page_opened.send(person, place_of(person), shown)

    async def press(self, window: Window, pressed: Pressed) -> None:
        try:
            reply = await self._handle(window, pressed)
        except Refusal as refusal:
            reply = Reply(notice=window.words(refusal.key, **refusal.values))
        except StorageError:
            reply = Reply(notice=window.words("not-saved"))
        if reply.table and not (window.live and window.live.code == reply.table):
            for live in await self.services.tables.load_all([reply.table]):
                self.windows.move(window, live)
        # The page takes back a card that is answered before a frame has shown it played.
        if frame := self.windows.next_frame(window):
            window.send(orjson.Fragment(frame))
        if (
            (page := reply.page)
            and window.person
            and may_show(page, place_of(window.person), ephemeral=False)
        ):
            image = await self.services.delivery.draw(page.picture) if page.picture else None
            id = pressed.page if reply.replace and pressed.page else pressed.id
            show_page(window, id, page, image, opens=True, form=reply.form)
        elif reply.notice:
            window.send({"type": "notice", "text": reply.notice})
        window.send({"type": "reply", "id": pressed.id})

    async def _find(self, window: Window, typed: str, holders: list[Holder]) -> LiveTable | None:
        """None where the code is not a table's, and a feature has put its screen at the door."""
        wrong_codes, code = self.limits.wrong_codes, code_from(typed)
        wait = wrong_codes.spend(window.address)
        too_many = Refusal("join-too-many-guesses", minutes=ceil(wait / 60))
        live = await self.services.tables.peek(code)
        is_theirs = live and any(holder.person.id in live.people for holder in holders)
        if wait and not is_theirs:
            raise too_many
        words = holders[0].person.words if holders else window.words
        if not live:
            await self.doors.show(window, code, words)
        if not (live or window.door.code):
            raise Refusal("table-unknown")
        if not wait:
            wrong_codes.refund(window.address)
        if not is_theirs and len(self.windows.at_table(code)) >= limits.WATCHERS_A_TABLE:
            raise Refusal("page-crowded")
        return live

    async def _or_its_rematch(self, window: Window, live: LiveTable) -> LiveTable:
        """The link that a guest was sent goes on working all evening."""
        if window.person is None or live.table.phase != Phase.OVER:
            return live
        own = await self.services.tables.open_for(window.person.id)
        same_host = (t for t in own if t.table.rematch_of and t.table.home == live.table.home)
        return next(same_host, live)

    async def _stand_at_the_door(self, window: Window, said: str) -> None:
        person = window.person
        own = await self.services.tables.stored_for(person.id) if person else []
        may_open = self._may_open(window)
        door = front_door(window.words, own, may_open=may_open, said=said)
        asks_name = may_open and (person is None or person.is_guest)
        window.door = replace(door, asks_name="optional" * asks_name)

    def _may_open(self, window: Window) -> bool:
        return self.open_to_all or bool(window.person and not window.person.is_guest)

    def _welcome(self, window: Window, holder: Holder | None, *, same_socket: bool) -> None:
        words = window.words
        window.send(
            {
                "type": "welcome",
                "language": words.language,
                "words": {name: words(f"page-{name}") for name in WORDS},
                "pass": holder.secret if holder else "",
                "keep": bool(holder and holder.lasts),
                "same_socket": same_socket,
            }
        )

    async def _handle(self, window: Window, pressed: Pressed) -> Reply:
        if wait := self.limits.presses.spend(window):
            raise Refusal("talk-too-fast", seconds=wait)
        data, command, argument = pressed.data, "", ""
        if data.startswith(SAY) and window.person and window.live:
            command, argument = "say", f"{window.live.code} {data.removeprefix(SAY)}"
        elif not window.was_offered(data.partition(" ")[0]):
            raise Refusal("button-outdated")
        elif data.startswith("/"):  # written in a page's box
            command, _, argument = data.removeprefix("/").partition(" ")
        elif verb_of(data) == Typed.verb:
            command = Typed.read(data).command
        person = window.person or await self._admit_guest(window, pressed.name)
        if person.is_guest and window.live is None and pressed.name.strip():
            await self.services.directory.update(person, name=chosen_name(pressed.name))
        place, language = place_of(person), window.words.language
        intent = Intent(
            f"{person.id}:{pressed.id}",
            place,
            Sender(person.user_id or "", person.name, language),
            command,
            argument,
            "" if command else data,
            None if command else Posted(place, pressed.page or "table"),
            can_post=self._may_open(window),
            why_no_post="page-by-invitation",
            holder=person.id,
        )
        reply = await self.router.handle(intent)
        if window.words.language != language:
            self._welcome(window, Holder(person, "", lasts=False), same_socket=True)
        return reply

    async def _admit_guest(self, window: Window, typed: str) -> Person:
        if wait := self.limits.new_guests.spend(window.address):
            raise Refusal("page-too-many-guests", minutes=ceil(wait / 60))
        unnamed = window.words("page-unnamed") * (
            window.door.asks_name == "optional" and not window.live
        )
        try:
            holder = await self.passes.new_guest(typed, window.language, unnamed)
        except Refusal:
            self.limits.new_guests.refund(window.address)
            raise
        self.windows.identify(window, holder.person)
        self._welcome(window, holder, same_socket=True)
        window.redraw()
        return holder.person
