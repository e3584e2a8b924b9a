"""What each adapter tells the rest of the bot about the way to and from its people.

    connection = services.connections.open("telegram", probe)  # once, when the platform is made
    connection.up()                        # presses can arrive
    connection.down("the token is in use") # they cannot, and why
    connection.sign_of_life(chat)          # unblocked, rights regained, added back
    connection.removed_from(chat)          # kicked, or the chat was deleted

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


class Connection:
    """One platform's. Each method is cheap, and safe to call again and again."""

    def __init__(self, connections: "Connections", platform: str) -> None:
        self._connections = connections
        self.platform = platform
        self.probe: Probe | None = None
        self.problem = CONNECTING  # empty while presses can arrive

    def up(self) -> None:
        if was := self.problem:
            self.problem = ""
            if was != CONNECTING:
                log.info("presses arrive again", platform=self.platform)
            self._connections.changed.send(self.platform)

    def down(self, why: str) -> None:
        """Stops its people's clocks. /health and the log give `why`, so it holds no secret."""
        was, self.problem = self.problem, why
        if why != was:
            log.warning("presses cannot arrive", platform=self.platform, cause=why)
        if not was:
            self._connections.changed.send(self.platform)

    def sign_of_life(self, chat: str) -> None:
        """What the chat refused is tried again now. The router does this for every intent."""
        self._connections.signs_of_life.send(self.platform, chat)

    def removed_from(self, chat: str) -> None:
        """For a shared chat only. A later sign of life from it takes this back."""
        self._connections.removals.send(self.platform, chat)


class Connections:
    def __init__(self) -> None:
        self._connections: dict[str, Connection] = {}
        self.changed: Signal[[str]] = Signal()  # a platform's connection went up or down
        self.signs_of_life: Signal[[str, str]] = Signal()  # platform, chat
        self.removals: Signal[[str, str]] = Signal()  # platform, chat

    def open(self, platform: str, probe: Probe | None = None) -> Connection:
        """A new connection is down until `up`. A platform that is made anew gets its old one."""
        connection = self._connections.setdefault(platform, Connection(self, platform))
        connection.probe = probe
        return connection

    def problem(self, platform: str) -> str:
        """Why its presses cannot arrive. A platform with none, as the terminal, never fails."""
        connection = self._connections.get(platform)
        return connection.problem if connection else ""

    @property
    def down(self) -> list[str]:
        return [
            platform for platform, connection in self._connections.items() if connection.problem
        ]

    async def confirm(self, platform: str) -> bool:
        """Whether a press made now would arrive."""
        connection = self._connections.get(platform)
        if (
            connection
            and connection.probe
            and not connection.problem
            and not await connection.probe()
        ):
            return False
        return not self.problem(platform)
