"""Pages that show a feature's screen in place of a table, kept up to date."""

from functools import partial
from weakref import WeakSet

from bot.base.debounce import Debouncer
from bot.base.words import Words
from bot.handlers.services import Services
from bot.platforms.web.door import screen_as_door
from bot.platforms.web.window import Window

REDRAW_EVERY = 1  # seconds


class FeatureDoors:
    def __init__(self, services: Services) -> None:
        self._hooks = services.hooks
        self._redraws = Debouncer(services.clock, REDRAW_EVERY)
        self._clock = services.clock
        self._windows: WeakSet[Window] = WeakSet()
        services.hooks.screen_changed.connect(self._changed)

    async def show(self, window: Window, code: str, words: Words) -> None:
        """Does nothing where no feature knows the code."""
        for screen_at in self._hooks.screen_at_code:
            if screen := await screen_at(code, words):
                window.door = screen_as_door(code, screen)
                self._windows.add(window)

    def _changed(self, code: str) -> None:
        for window in self._windows:
            if window.door.code == code and not (window.live or window.closing):
                self._redraws.soon(window, partial(self._redraw_soon, window))

    def _redraw_soon(self, window: Window) -> None:
        async def redraw() -> None:
            await self.show(window, window.door.code, window.words)
            window.redraw()

        self._clock.spawn(redraw())
