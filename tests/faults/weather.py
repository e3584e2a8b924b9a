"""Outages of a whole platform, and chats that shut the bot out for a while."""

import math
from collections import Counter

# Whether each stops presses coming in, and calls going out.
OUTAGES = {
    "outages of presses": (True, False),
    "dead connections": (True, False),  # which the adapter is slow to notice
    "outages of calls": (False, True),
    "outages both ways": (True, True),
}
CALM_FOR = 1500  # seconds between one platform's outages, on average


class Outages:
    """One platform's. It also does the adapter's part: it reports on the line."""

    def __init__(self, network, rng, now, calm_for, kinds):
        self._network, self._rng, self._calm_for = network, rng, calm_for
        self._kinds = kinds  # shared between the platforms, so that a short run meets them all
        self._changes_at, self._noticed_at = now + rng.uniform(0.2, 1) * calm_for, math.inf
        self._line, self.is_lasting = None, False
        self.deaf = False
        self.last_deaf = -math.inf
        self.counts = Counter()

    def connect(self, lines):
        self._line = lines.open(self._network.name, self._probe)
        if not self.deaf:
            self._line.up()

    def move_on(self, now):
        self._change(now)
        if self.deaf:  # not on the tick that ends an outage: its presses arrive
            self.last_deaf = now

    def _change(self, now):
        if now >= self._noticed_at:
            self._noticed_at = math.inf
            self._line.down("the connection is lost")
        if now < self._changes_at:
            return
        self.is_lasting = not self.is_lasting
        if self.is_lasting:
            self._begin(now)
        else:
            self.deaf = self._network.is_down = False
            self._line.up()
            self._changes_at = now + self._rng.expovariate(1 / self._calm_for)

    def _begin(self, now):
        kind = next(self._kinds)
        self.counts[kind] += 1
        self.deaf, self._network.is_down = OUTAGES[kind]
        unnoticed = self._rng.uniform(30, 90) if kind == "dead connections" else 0
        self._changes_at = now + unnoticed + self._rng.uniform(10, 0.15 * self._calm_for)
        if unnoticed:
            self._noticed_at = now + unnoticed
        elif self.deaf:
            self._line.down("the connection is lost")

    async def _probe(self):
        return not self.deaf


class Closures:
    """Groups where the bot has lost its rights, and people who have blocked it."""

    def __init__(self, world):
        self._world = world
        self._closed = {}  # by room: its network, and when it opens again
        self.closed_at, self.opened_at = {}, {}  # by room: first closed, last opened

    def close(self, network, room, for_good=False):
        if room in self._closed:
            return
        world, now = self._world, self._world.clock.now()
        world.counts["blocks" if room.owner else "rights lost"] += 1
        self._closed[room] = (
            network,
            math.inf if for_good else now + world.rng.uniform(5, 500 / world.mischief**0.5),
        )
        self.closed_at.setdefault(room, now)
        _set_open(room, False)

    def is_for_good(self, room):
        return room in self._closed and self._closed[room][1] == math.inf

    def forget(self, room):
        for kept in (self._closed, self.closed_at, self.opened_at):
            kept.pop(room, None)
        _set_open(room, True)

    def move_on(self, now):
        world = self._world
        for room, (network, opens_at) in list(self._closed.items()):
            if opens_at <= now:
                world.counts["unblocks" if room.owner else "rights regained"] += 1
                del self._closed[room]
                self.opened_at[room] = now
                _set_open(room, True)
                if world.rng.random() < 0.5:  # a platform does not always say so
                    world.services.connections.signs_of_life.send(network.name, str(room.chat))


def _set_open(room, is_open):
    if room.owner:
        room.owner.reachable = is_open
    else:
        room.bot_is_member = is_open
