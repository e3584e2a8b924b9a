"""Names as they are shown: each one can be seen, and passes for nobody else."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import count
from typing import TypeVar

from bot.base.errors import Refusal
from bot.base.plain import appearance, is_blank, isolated, plain, shorten, skeleton, without_fillers
from bot.base.words import LANGUAGES, Words

# Long enough for a first name and a surname's start; five of them fit a caption.
NAME_WIDTH = 16
NICKNAME_LIMIT = 32
A_PERSON = "👤"
ROBOT = "🤖"

_NUMBER = re.compile(r" \(\d+\)$")

Key = TypeVar("Key")


@lru_cache(maxsize=4096)
def shown(*names: str) -> str:
    """The first of a person's names that can be seen, marked if it is one of the bot's own."""
    name = next((without_fillers(name) for name in names if not is_blank(name)), A_PERSON)
    if is_a_computers(name) or is_a_stand_in(name):
        return f"{A_PERSON} {name.replace(ROBOT, '').strip()}".strip()
    return name


def is_a_computers(name: str) -> bool:
    return ROBOT in name or _letters(name) in _in_every_language("computer-name")


def is_a_stand_in(name: str) -> bool:
    """Whether it is what screens call somebody who was erased, or who hides."""
    return _letters(name) in _in_every_language("former-player", "hidden-player")


def short(name: str) -> str:
    """A long name keeps its last word, which is what tells relatives and namesakes apart."""
    words = name.split()
    if len(name) <= NAME_WIDTH or len(words) < 3 or len(words[0] + words[-1]) + 2 > NAME_WIDTH:
        return shorten(name, NAME_WIDTH)
    start = " ".join(words[:-1])[: NAME_WIDTH - len(words[-1]) - 2].rstrip()
    return f"{start}… {words[-1]}"


def told_apart(names: Mapping[Key, str]) -> dict[Key, str]:
    """Names that are read together, short and isolated. Look-alikes are numbered in order."""
    return dict(zip(names, _told_apart(tuple(names.values())), strict=True))


def narrowed(name: str, width: int) -> str:
    """One of `told_apart`'s names where there is less room. A namesake keeps their number."""
    number = found[0] if (found := _NUMBER.search(name)) else ""
    return shorten(name.removesuffix(number), max(width - len(number), 2)) + number


@lru_cache(maxsize=4096)  # every screen of a table asks for the same names
def _told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    cut = [short(name) for name in names]
    alike = Counter(map(appearance, cut))
    taken, told = set(alike), []
    for name in cut:
        number = ""
        if alike[appearance(name)] > 1:
            number = next(f" ({n})" for n in count(1) if appearance(f"{name}({n})") not in taken)
            taken.add(appearance(name + number))
        told.append(isolated(name) + number)
    return tuple(told)


def _letters(name: str) -> str:
    return skeleton(appearance(name)).rstrip("123456789")


@cache
def _in_every_language(*keys: str) -> set[str]:
    return {_letters(Words(language)(key, seat="")) for language in LANGUAGES for key in keys}


def chosen_name(typed: str) -> str:
    name = plain(typed, NICKNAME_LIMIT + 1)
    if len(name) > NICKNAME_LIMIT:
        raise Refusal("settings-name-too-long", limit=NICKNAME_LIMIT)
    if is_blank(name):
        raise Refusal("settings-name-blank")
    if is_a_computers(name):
        raise Refusal("settings-name-computer")
    if is_a_stand_in(name):
        raise Refusal("settings-name-reserved")
    return name
