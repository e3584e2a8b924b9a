"""Who has just been asked to write something, so that their next text is taken as the answer."""

from bot.base.clock import Clock

OPEN_FOR = 5 * 60


class Questions:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._asked: dict[int, tuple[str, float]] = {}

    def ask(self, person: int, command: str) -> None:
        """`command` is to get their answer."""
        now = self._clock.now()
        self._asked = {who: asked for who, asked in self._asked.items() if asked[1] > now}
        self._asked[person] = command, now + OPEN_FOR

    def close(self, person: int) -> str:
        """Whatever they do next ends the question. Returns its command, if one was open."""
        command, until = self._asked.pop(person, ("", 0))
        return command if until > self._clock.now() else ""
