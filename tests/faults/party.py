"""Some friends who want to play one match, with all the habits of real ones."""

from bot.chat.press import spelled
from bot.screens.games import SCREENS
from bot.tables.setup import choices_of
from engine.games import GAMES
from tests.faults.witness import verbs_of
from tests.games import TABLES

COMMANDS = {
    name: [(SCREENS[name].command, str(size)) for game, size in TABLES if game == name]
    for name in GAMES
}
HOW_MANY = (6, 4, 1, 1, 1)  # the odds of one person, two, and so on; computers fill the table
PATIENCE = 25  # seconds with nothing to press before somebody asks for their hand again


class Party:
    """They act only on the messages that reach them, and know a button by its data."""

    def __init__(self, world, game, people):
        self.world, self.rng, self.game, self.people = world, world.rng, game, people
        self.host, self.network = people[0], people[0].platform
        self.command, self.size = self.rng.choice(COMMANDS[game])
        odds = HOW_MANY[: int(self.size)]
        (seated,) = self.rng.choices(range(1, len(odds) + 1), odds)
        self.people = people[:seated]
        self.room = self.network.group() if self.rng.random() < 0.8 else self.host.dm
        self.code = None
        self.began = self._stirred = world.clock.now()
        self._opening = f"opening {id(self)} {self.began}"
        self._busy_until = {}
        self._old_buttons = []

    @property
    def finished(self):
        if self.code in self.world.witness.results_on_boards:
            return True
        return self.code and any(
            (hand := person.hand_at(self.code)) and "rematch" in verbs_of(hand)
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
                if person.reachable:
                    self.world.send(person, person.dm, data=f"join|{self.code}")

    def _open(self):
        # Their last table's last frame may still be on its way to the same private chat.
        lobby = next((m for m in self.room.visible if m.code and "start" in verbs_of(m)), None)
        self.code = lobby and lobby.code
        if self.code is None and self.rng.random() < 0.2:
            typed = {"command": self.command, "argument": self.size}
            self.world.send(self.host, self.room, id=self._opening, **typed)
        elif self.code:
            for guest in self.people[1:]:
                self.world.send(guest, guest.dm, data=f"join|{self.code}")
            for name, value in self._choices().items():
                self.world.press(self.host, lobby, f"set|{self.code}|{name}|{value}")
            self._lobby = lobby

    def _choices(self):
        """Some house rules, but none that makes a match longer, and the quickest computers."""
        usual = GAMES[self.game].checked_options({"players": int(self.size)})
        chosen = {
            name: spelled(self.rng.choice(choices))
            for name, choices in choices_of(self.game).items()
            if name not in ("players", "best_of", "hands")
            and SCREENS[self.game].offers(name, usual)
            and self.rng.random() < 0.3
        }
        return chosen | {"level": "easy", "pace": "fast"}

    def _take_a_look(self, person, now):
        hand = person.hand_at(self.code)
        if hand is None or "start" in verbs_of(hand):
            if person is self.host and self.rng.random() < 0.1:
                self.world.press(person, self._lobby, f"start|{self.code}")
            return
        moves = [button.data for button in hand.buttons if button.data.startswith(("m|", "back|"))]
        asked = hand in self.world.witness.asking or moves[:1] == [f"back|{self.code}"]
        if not (moves and asked):
            return
        if self.rng.random() < 0.005 * self.world.mischief**0.5:
            self._busy_until[person] = now + self.rng.uniform(20, 150)
            return
        data = moves[0] if self.rng.random() < 0.6 else self.rng.choice(moves)
        self.world.press(person, hand, data)
        self._old_buttons.append((person, hand, self.rng.choice(moves)))
        self._busy_until[person], self._stirred = now + 2, now

    def _suffer(self):
        chance, person = self.rng.random() / self.world.mischief, self.rng.choice(self.people)
        if chance < 0.002:
            self.world.closures.close(person.platform, person.dm)
        elif chance < 0.006 and (messages := person.dm.visible + self.room.visible):
            self.rng.choice(messages).deleted = True
        elif chance < 0.008 and self.room.owner is None:
            self.world.closures.close(self.network, self.room, for_good=self.rng.random() < 0.1)
        elif chance < 0.03 and self._old_buttons:
            self.world.press(*self.rng.choice(self._old_buttons))
