"""Mistakes that get a message instead of a traceback."""


class UserError(Exception):
    """A mistake at the command line or in the settings: one line, and exit status 2."""


class Refusal(Exception):
    """A request that changes nothing. `key` names the message that says why."""

    def __init__(self, key: str, **values: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
