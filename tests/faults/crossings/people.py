"""People who know nothing but the messages that reach them, and may press anything on them."""

import re
from collections import Counter, defaultdict, deque

YOUR_TURN = re.compile("👉 (Your turn|Sua vez|Te toca|Tocca a te)")
CODE = re.compile(r"/\w+ ([A-Z0-9]{6})\b")
# Two are alike, and one is as long as a name can be.
NAMES = ("Ana", "Bia", "Maria Aparecida dos Santos " * 2, "Maria Aparecida dos Santos " * 2, "Eva")
LANGUAGES = ("en", "pt-BR", "it", "es", "en")
OPENINGS = (
    *("/truco", "/truco 2", "/truco 2", "/truco mineiro", "/briscola", "/briscola", "/briscola 3"),
    *("/briscola 4", "/chiamata", "/quick truco"),
)
COMMANDS = (
    *("/pause", "/leave", "/leave", "/leave", "/resume", "/resume", "/hand", "/table"),
    *("/tables", "/join", "/join CODE", "/join CODE", "/join CODE", "/say hello", "/history"),
    *("/history", "/stats", "/leaderboard", "/achievements", "/settings", "/help", "/rules"),
)
# Buttons are known by the verb that their data begins with.
ONWARD = {"join", "sit", "start", "start-now", "admit", "agree", "back", "quick-now"}
ONWARD |= {"cup-join", "cup-start", "cup-ready", "cup-let-in"}
PUT_OFF = {"start": 0.5, "cup-start": 0.7, "back": 0.7, "join": 0.5}  # the odds, each time
OPTIONS = {"options", "options-page", "option", "set", "cup-menu", "cup-set"}
# Paths through the menus, which random presses alone would seldom follow to their end.
END_THE_TABLE = ("menu", "host|end", "host-end")
OUT_OF_A_TABLE = (END_THE_TABLE, ("menu", "host|remove", "host-remove"))
OUT_OF_A_TIE = (
    ("cup-menu", "cup-page|ties", "cup-page|award", "cup-award"),
    ("cup-menu", "cup-page|people", "cup-page|remove", "cup-remove"),
    ("cup-menu", "cup-page|cancel", "cup-cancel"),
    ("cup-mine", "cup-leave", "cup-leave"),
)
ON_SCREEN = 8  # of a chat's messages with buttons; the others have scrolled away


def verb_of(data):
    return data.partition("|")[0]


def kind_of(data):
    """A button's data without its codes and numbers: `host|end`, `cup-page|award`."""
    words = [part for part in data.split("|") if re.fullmatch("[a-z_.-]+", part)]
    return "|".join(words[: 1 if verb_of(data) == "m" else 2])


class Crowd:
    """Five friends in a group on each platform. The last of each five is its admin."""

    def __init__(self, venue, rng):
        self._venue, self._rng = venue, rng
        self.people, self.group_of = [], {}
        for chats in venue.fakes.values():
            self.group_of[chats] = chats.group()
            chats.observers.append(self._see)
            self.people += [
                chats.user(name, language=language, admin=name == NAMES[-1])
                for name, language in zip(NAMES, LANGUAGES, strict=True)
            ]
        self.pressed = Counter()  # by kind of button
        self._codes = deque(["ABC234"], maxlen=6)  # they tell each other the newest
        self._old = defaultdict(lambda: deque(maxlen=500))  # by chat: messages as they once were
        self._changed_at, self._pressed_at = {}, 0  # by message; anybody's last press
        self._tried = set()

    def _see(self, message):
        self._changed_at[message] = self._venue.clock.now()
        if buttons := [button.data for button in message.buttons if button.data]:
            self._old[message.room].append((message, buttons))
        self._codes.extend(c for c in CODE.findall(message.text) if c not in self._codes)

    def _sees(self, person, message):
        is_in_their_chats = message.room in (person.dm, self.group_of[person.platform])
        return is_in_their_chats and message.only_for in (None, person) and not message.deleted

    def _screens(self, person):
        found = []
        for room in (person.dm, self.group_of[person.platform]):
            shown = [m for m in room.messages[-60:] if m.rows and self._sees(person, m)]
            found += shown[-ON_SCREEN:]
        return found

    def turns_of(self, person):
        """The newest hand of each table, where it says that it is their turn."""
        mine = [*person.ephemerals[-10:], *person.dm.messages[-30:] * person.reachable]
        hands = {m.code: m for m in mine if m.code and m.rows and not m.deleted}
        return [hand for hand in hands.values() if YOUR_TURN.search(hand.text) or _asks(hand)]

    async def _press(self, person, message, data):
        self.pressed[kind_of(data)] += 1
        self._pressed_at = self._venue.clock.now()
        await self._venue.press(person, message, data)

    async def play(self, person):
        for hand in self.turns_of(person):
            moves = [b.data for b in hand.buttons if verb_of(b.data) == "m"]
            data = self._rng.choice(moves or [b.data for b in hand.buttons if b.data])
            if self._is_new(person, data, within=20):
                await self._press(person, hand, data)

    def _is_new(self, person, data, within):
        key = person, data, self._venue.clock.now() // within
        is_new = key not in self._tried
        self._tried.add(key)
        return is_new

    async def go_along(self, person):
        """Joins, starts, agrees or comes back."""
        offered = _buttons(self._screens(person), ONWARD)
        calls = [m for m in person.dm.messages[-ON_SCREEN:] if m.text.startswith("🙋")]
        offered += _buttons(calls, {"next"})
        self._rng.shuffle(offered)
        for message, data in offered:
            is_put_off = self._rng.random() < PUT_OFF.get(verb_of(data), 0)
            if not is_put_off and self._is_new(person, data, within=120):
                await self._press(person, message, data)
                return

    async def wander(self, person, verbs=None, naming="", presses=6):
        """Presses a button, then one on what that brings up, and so on. The rarest go first."""
        screens = self._screens(person)
        for _ in range(presses):
            offered = [one for one in _buttons(screens, verbs) if naming in one[1]]
            if not offered:
                return
            alike = Counter(kind_of(data) for _, data in offered)
            kinds = [kind_of(data) for _, data in offered]
            odds = [1 / alike[kind] / (1 + self.pressed[kind]) for kind in kinds]
            await self._press(person, *self._rng.choices(offered, odds)[0])
            await self._venue.wait(1.2, step=1.2)
            fresh = [m for m in self._screens(person) if self._changed_at[m] >= self._pressed_at]
            screens = fresh or screens

    async def choose_options(self, person):
        await self.wander(person, OPTIONS)

    async def follow(self, person, path, code=""):
        """Presses a button of each kind in turn, on the newest message that has one."""
        for kind in path:
            offered = _buttons(self._screens(person), None)
            offered = [(m, data) for m, data in offered if kind_of(data) == kind and code in data]
            if not offered:
                return
            newest = max((message for message, _ in offered), key=self._changed_at.get)
            await self._press(person, *self._rng.choice([o for o in offered if o[0] is newest]))
            await self._venue.wait(2.4, step=1.2)

    async def fish_for_good_cards(self, person):
        """Ends a match against computers as soon as it is dealt, several times running."""
        for _ in range(3):
            await self._venue.type(person, person.dm, "/briscola")
            await self._venue.wait(2.4, step=1.2)
            await self.follow(person, ("start", *END_THE_TABLE))

    async def press_an_old_button(self, person):
        room = self._rng.choice([person.dm, self.group_of[person.platform]])
        if seen := [one for one in self._old[room] if self._sees(person, one[0])]:
            self._venue.counts["old buttons"] += 1
            message, buttons = self._rng.choice(seen)
            await self._press(person, message, self._rng.choice(buttons))

    async def type(self, person, commands=COMMANDS):
        text = self._rng.choice(commands).replace("CODE", self._rng.choice(self._codes))
        room = self.group_of[person.platform] if self._rng.random() < 0.6 else person.dm
        await self._venue.type(person, room, text)
        await self._venue.wait(1.2, step=1.2)
        if text in ("/leave", "/resume", "/hand"):  # it may ask at which table
            await self.wander(person, {"leave", "back", "hand"}, presses=1)

    async def open_a_table(self, person):
        await self.type(person, OPENINGS)
        await self.wander(person, {"options"}, presses=1)
        await self.wander(person, {"options-page"}, "|time", presses=1)
        for name in self._rng.sample(["series", "clock", "clock", "clock", "clock"], 3):
            await self.wander(person, OPTIONS, f"|{name}|", presses=self._rng.randint(0, 2))

    async def propose(self, person):
        """A pause or another clock. Friends mostly agree, and may then walk off."""
        await self._venue.type(person, person.dm, "/pause")
        await self._venue.wait(1.2, step=1.2)
        await self.wander(person, {"proposals", "propose"}, presses=2)
        for friend in self.people:
            await self.wander(friend, {"agree"}, "|1", presses=1)
        await self.type(person, ("/leave", self._rng.choice(COMMANDS)))

    async def look_back(self, person):
        await self.follow(person, ("review",))
        await self.wander(person, {"review.top", "review.try", "review.hand"}, presses=3)

    async def open_a_tournament(self, person):
        game = self._rng.choice(["truco", "briscola"])
        await self._venue.type(person, self.group_of[person.platform], f"/tournament {game}")

    async def stall(self, person, hand):
        """Does anything but move: above all, leaves and comes straight back."""
        if not self._is_new(person, f"stalling at {hand.code}", within=20):
            return
        await self._press(person, hand, f"leave|{hand.code}")
        await self._venue.wait(0.3)
        await self._press(person, hand, f"back|{hand.code}")


def _asks(hand):
    """A question has no "Your turn": its first button is the answer."""
    return hand.buttons[0].data.startswith("m|") and hand.buttons[0].data.endswith("|accept")


def _buttons(messages, verbs):
    found = [(m, b.data) for m in messages for b in m.buttons if b.data]
    return [one for one in found if verbs is None or verb_of(one[1]) in verbs]
