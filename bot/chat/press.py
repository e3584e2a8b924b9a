"""What a button carries, and its spelling on the way to a platform and back."""

import re
from dataclasses import dataclass, fields
from typing import ClassVar, Self, dataclass_transform

SEPARATOR = "|"
# Nothing else is ever written into a button, so nothing else is read from one.
_SPELLING = re.compile(r"[A-Za-z0-9_.:|-]{1,100}")
_NUMBER = re.compile(r"[0-9]{1,9}")  # fits a database's integer

Value = str | int | bool


@dataclass_transform(frozen_default=True)
class Press:
    """Subclasses are frozen dataclasses of `str`, `int` and `bool` fields.

    Buttons stay in chats for ever, so a verb's fields never change their meaning. They may
    change in number or kind: a button that can no longer be read redraws its message.
    A press never says who makes it, and its spelling fits Telegram's 64 bytes.
    """

    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str) -> None:
        cls.verb = verb
        dataclass(frozen=True)(cls)

    @property
    def values(self) -> tuple[Value, ...]:
        return tuple(vars(self).values())

    def spelled(self) -> str:
        return SEPARATOR.join([self.verb, *map(spelled, vars(self).values())])

    @classmethod
    def read(cls, data: str) -> Self:
        """Raises ValueError unless `spelled` could have written it."""
        verb, *parts = data.split(SEPARATOR)
        if verb != cls.verb or not _SPELLING.fullmatch(data):
            raise ValueError("not this press")
        kinds = [field.type for field in fields(cls)]  # type: ignore[arg-type]
        return cls(*(_value(kind, part) for kind, part in zip(kinds, parts, strict=True)))


def verb_of(data: str) -> str:
    return data.partition(SEPARATOR)[0]


def spelled(value: Value) -> str:
    return value if isinstance(value, str) else str(int(value))


def _value(kind: object, part: str) -> Value:
    if kind is str:
        return part
    if kind is bool and part in ("0", "1"):
        return part == "1"
    if kind is int and _NUMBER.fullmatch(part):
        return int(part)
    raise ValueError("not a value of this field")
