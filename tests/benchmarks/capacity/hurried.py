"""`carteado run` on a clock that goes faster than the real one, with every timer in step."""

import time

import bot.app.wiring
from bot.base.clock import Clock
from bot.cli import main

SPEED = 30


class HurriedClock(Clock):
    def __init__(self):
        super().__init__()
        self._epoch = time.time() - self.ticks()

    def now(self):
        return self._epoch + self.ticks()

    def ticks(self):
        return time.monotonic() * SPEED

    def call_later(self, delay, callback):
        return super().call_later(delay / SPEED, callback)


if __name__ == "__main__":
    bot.app.wiring.Clock = HurriedClock
    main()
