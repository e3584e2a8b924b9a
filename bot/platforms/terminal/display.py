"""The two ways to show screens: printed one after another, or redrawn in place."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group
from rich.live import Live
from rich.text import Text

from bot.base.plain import without_isolation
from bot.base.words import Words
from bot.chat.scene import Scene
from bot.chat.screen import Line, Screen, dotted
from bot.platforms.terminal.choices import keyed
from bot.platforms.terminal.table import WIDTH, TableDrawing

_KEY, _NOTICE = "bold cyan", "yellow"


class Printer:
    """For pipes, and for terminals that cannot move their cursor."""

    def __init__(self, console: Console) -> None:
        self._console = console

    @contextmanager
    def showing(self) -> Iterator[None]:
        yield

    def show(self, screen: Screen) -> None:
        """The table, whenever it changes."""
        self._print(screen)

    def cover(self, page: Screen | None) -> None:
        """A page in front of the table; None takes it away."""
        if page:
            self._print(page)

    def say(self, text: str, *, looking_back: bool = False) -> None:
        """A notice, until the next one. `looking_back` when it tells of the last trick."""
        if text:
            self._console.print(Text(without_isolation(text), _NOTICE))

    def _print(self, screen: Screen) -> None:
        for line in screen.without_picture().lines:
            self._console.print(_text(line))
        if choices := keyed(screen):
            listed = (f"[{key.upper()}] {button.label}" for key, button in choices.items())
            self._console.print(Text("  ".join(listed), "cyan"))
        self._console.print()


class FullScreen(Printer):
    """Prints as well, before and after `showing`."""

    def __init__(self, console: Console, words: Callable[[], Words]) -> None:
        super().__init__(console)
        self._words = words
        self._live = Live(console=console, screen=True, auto_refresh=False)
        self._screen = Screen(())
        self._page: Screen | None = None
        self._notice = ""
        self._looking_back = False

    @contextmanager
    def showing(self) -> Iterator[None]:
        if sys.platform != "win32":
            asyncio.get_running_loop().add_signal_handler(signal.SIGWINCH, self._redraw)
        with self._live:
            self._redraw()
            yield
        self._print(Screen(self._screen.without_picture().lines))  # what is left in the scrollback

    def show(self, screen: Screen) -> None:
        self._screen, self._looking_back = screen, False
        self._redraw()

    def cover(self, page: Screen | None) -> None:
        self._page, self._notice = page, ""
        self._redraw()

    def say(self, text: str, *, looking_back: bool = False) -> None:
        if not self._live.is_started:
            super().say(text)
            return
        self._notice, self._looking_back = dotted(text.split("\n")), looking_back
        self._redraw()

    def _redraw(self) -> None:
        if self._live.is_started:
            rows = self._page_rows(self._page) if self._page else self._table_rows(self._screen)
            self._live.update(Group(*rows), refresh=True)

    def _page_rows(self, page: Screen) -> list[Text]:
        listed = all(len(row) == 1 for row in page.buttons)
        keys = self._keys(page, "terminal-back", one_a_line=listed)
        return self._fitting([*map(_text, page.lines), Text()], keys)

    def _table_rows(self, screen: Screen) -> list[Text]:
        scene, (width, height) = screen.picture, self._console.size
        if isinstance(scene, Scene) and width >= WIDTH:
            drawn = TableDrawing(scene, self._words(), looking_back=self._looking_back).rows()
            said = self._wrapped([*map(_text, screen.lines[1:])])  # the drawing has the title
            keys = self._keys(screen, "terminal-menu", len(scene.hand or ()) * scene.numbered)
            untold = bool(scene.recap) and scene.recap not in screen.text
            recap = self._wrapped([Text(without_isolation(scene.recap), "dim")] * untold)
            spare = height - len(drawn) - len(said) - len(keys) - len(self._notice_rows())
            if spare >= 0:
                return self._fitting([*drawn, *said, *recap[:spare]], keys)
        keys = self._keys(screen, "terminal-menu")
        return self._fitting([*map(_text, screen.without_picture().lines), Text()], keys)

    def _fitting(self, body: list[Text], keys: list[Text]) -> list[Text]:
        """Where not everything fits, the top gives way: the prompt and the keys are at the foot."""
        return [*self._wrapped(body), *keys, *self._notice_rows()][-self._console.height :]

    def _notice_rows(self) -> list[Text]:
        return self._wrapped([Text(without_isolation(self._notice), _NOTICE)] * bool(self._notice))

    def _wrapped(self, rows: list[Text]) -> list[Text]:
        return [part for row in rows for part in row.wrap(self._console, self._console.width)]

    def _keys(
        self, screen: Screen, escape: str, drawn: int = 0, *, one_a_line: bool = False
    ) -> list[Text]:
        choices = [(key.upper(), button.label) for key, button in keyed(screen).items()][drawn:]
        rows: list[Text] = []
        for key, label in [*choices, ("Esc", self._words()(escape))]:
            choice = Text.assemble((f"[{key}]", _KEY), f" {label}  ")
            if one_a_line or not rows or rows[-1].cell_len + choice.cell_len > self._console.width:
                rows.append(Text())
            rows[-1].append(choice)
        return rows


def _text(line: Line) -> Text:
    return Text.assemble(*((without_isolation(span.text), "bold" * span.bold) for span in line))
