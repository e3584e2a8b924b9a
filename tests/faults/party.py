"""Some friends who want to play one match, with all the habits of real ones."""

from bot.screens.games import SCREENS
from engine.games import GAMES
from tests.games import TABLES

COMMANDS = {
    name: [(SCREENS[name].command, str(size)) for game, size in TABLES if game == name]
    for name in GAMES
}
HOW_MANY = (6, 4, 1, 1, 1)  # the odds of one person, two, and so on; computers fill the table
PATIENCE = 25  # seconds with nothing to press before somebody asks for their hand again


class Party:
    """They act only on what their messages show."""

    def __init__(self, world, game, people):
        self.world, self.rng, self.game, self.people = world, world.rng, game, people
        self.host, self.network = people[0], people[0].platform
        self.command, self.size = self.rng.choice(COMMANDS[game])
        (seated,) = self.rng.choices(range(1, int(self.size) + 1), HOW_MANY[: int(self.size)])
        self.people = people[:seated]
        self.room = self.network.group() if self.rng.random() < 0.8 else self.host.dm
        self.code = None
        self.began = self._stirred = world.clock.now()
        self._opening = f"opening {id(self)} {self.began}"
        self._busy_until = {}
        self._old_buttons = []

    @property
    def finished(self):
        return self.code and any(
            (hand := person.hand_at(self.code)) and (hand.has("Rematch") or "closed" in hand.text)
            for person in self.people
        )

    def act(self):
        if self.code is None:
            self._open()
            return
        self._suffer()
        now = self.world.clock.now()
        for person in self.people:
            if self._busy_until.get(person, 0) <= now:
                self._take_a_look(person, now)
        if now - self._stirred > PATIENCE:
            self._stirred = now
            for person in self.people:
                person.reachable = True
                self.world.send(person, person.dm, data=f"join|{self.code}")

    def _open(self):
        # Their last table's last frame may still be on its way to the same private chat.
        lobby = next((m for m in self.room.visible if m.code and m.has("Start")), None)
        self.code = lobby and lobby.code
        if self.code is None and self.rng.random() < 0.2:
            typed = {"command": self.command, "argument": self.size}
            self.world.send(self.host, self.room, id=self._opening, **typed)
        elif self.code:
            for guest in self.people[1:]:
                self.world.send(guest, guest.dm, data=f"join|{self.code}")
            for button in lobby.buttons:
                if button.data.startswith("set|") and "players" not in button.data:
                    longer = any(name in button.data for name in ("best_of", "hands", "level"))
                    if self.rng.random() < 0.3 and not longer:
                        self.world.press(self.host, lobby, button.data)
            for quickest in ("level|easy", "pace|fast"):
                self.world.press(self.host, lobby, f"set|{self.code}|{quickest}")
            self._lobby = lobby

    def _take_a_look(self, person, now):
        hand = person.hand_at(self.code)
        if hand is None or hand.has("Leave"):
            if person is self.host and self.rng.random() < 0.1:
                self.world.press(person, self._lobby, f"start|{self.code}")
            return
        moves = [button.data for button in hand.buttons if button.data.startswith(("m|", "back|"))]
        asked = "👉" in hand.text or hand.has("Accept") or moves[:1] == [f"back|{self.code}"]
        if not (moves and asked):
            return
        if self.rng.random() < 0.005:
            self._busy_until[person] = now + self.rng.uniform(20, 150)
            return
        data = moves[0] if self.rng.random() < 0.6 else self.rng.choice(moves)
        self.world.press(person, hand, data)
        self._old_buttons.append((person, hand, self.rng.choice(moves)))
        self._busy_until[person], self._stirred = now + 2, now

    def _suffer(self):
        chance, person = self.rng.random() / self.world.mischief, self.rng.choice(self.people)
        if chance < 0.002:
            person.reachable = False
        elif chance < 0.006 and (messages := person.dm.visible + self.room.visible):
            self.rng.choice(messages).deleted = True
        elif chance < 0.0062 and self.room.owner is None:
            self.room.bot_is_member = False
        elif chance < 0.03 and self._old_buttons:
            self.world.press(*self.rng.choice(self._old_buttons))
