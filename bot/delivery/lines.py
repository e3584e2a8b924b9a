"""What each adapter tells the rest of the bot about the way to and from its people.

    line = services.lines.open("telegram", probe)   # once, when the platform is made
    line.up()                                       # presses can arrive
    line.down("another program is using the token") # they cannot, and why
    line.sign_of_life(chat)                         # unblocked, rights regained, added back
    line.removed_from(chat)                         # kicked, or the chat was deleted

A `chat` is an `Address.chat`: a server's or a group's id, or a user's for their private chat.
"""

from collections.abc import Awaitable, Callable

import structlog

from bot.base.signals import Signal

log = structlog.get_logger()

# Asked just before a time-out falls, since a connection can be dead for a minute before anyone
# notices. It answers within seconds whether a press made now would arrive, and does not raise.
Probe = Callable[[], Awaitable[bool]]

CONNECTING = "connecting"


class Line:
    """One platform's. Each method is cheap, and safe to call again and again."""

    def __init__(self, lines: "Lines", platform: str) -> None:
        self._lines = lines
        self.platform = platform
        self.probe: Probe | None = None
        self.problem = CONNECTING  # empty while presses can arrive

    def up(self) -> None:
        if was := self.problem:
            self.problem = ""
            if was != CONNECTING:
                log.info("presses arrive again", platform=self.platform)
            self._lines.changed.send(self.platform)

    def down(self, why: str) -> None:
        """Stops its people's clocks. /health and the log give `why`, so it holds no secret."""
        was, self.problem = self.problem, why
        if why != was:
            log.warning("presses cannot arrive", platform=self.platform, cause=why)
        if not was:
            self._lines.changed.send(self.platform)

    def sign_of_life(self, chat: str) -> None:
        """What the chat refused is tried again now. The router does this for every intent."""
        self._lines.signs_of_life.send(self.platform, chat)

    def removed_from(self, chat: str) -> None:
        """For a shared chat only. A later sign of life from it takes this back."""
        self._lines.removals.send(self.platform, chat)


class Lines:
    def __init__(self) -> None:
        self._lines: dict[str, Line] = {}
        self.changed: Signal[[str]] = Signal()  # a platform's line went up or down
        self.signs_of_life: Signal[[str, str]] = Signal()  # platform, chat
        self.removals: Signal[[str, str]] = Signal()  # platform, chat

    def open(self, platform: str, probe: Probe | None = None) -> Line:
        """A new line is down until `up`. A platform that is made anew gets its old one."""
        line = self._lines.setdefault(platform, Line(self, platform))
        line.probe = probe
        return line

    def problem(self, platform: str) -> str:
        """Why its presses cannot arrive. One with no line, as the terminal, has no connection."""
        line = self._lines.get(platform)
        return line.problem if line else ""

    @property
    def down(self) -> list[str]:
        return [platform for platform, line in self._lines.items() if line.problem]

    async def confirm(self, platform: str) -> bool:
        """Whether a press made now would arrive."""
        line = self._lines.get(platform)
        if line and line.probe and not line.problem and not await line.probe():
            return False
        return not self.problem(platform)
