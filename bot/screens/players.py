"""People's names, and dates."""

from collections.abc import Iterable
from datetime import datetime, tzinfo

from babel.dates import format_skeleton

from bot.base.words import Words
from bot.people.directory import Person
from bot.people.names import told_apart


def names_of(words: Words, people: Iterable[Person]) -> dict[int, str]:
    """By id. Of two namesakes, the one whom the bot met first is (1) wherever both are named."""
    in_order = sorted(people, key=lambda person: person.id)
    former = words("former-player")
    return told_apart({p.id: former if p.erased else p.full_name for p in in_order})


def name_text(words: Words, person: Person) -> str:
    return names_of(words, [person])[person.id]


def day_text(words: Words, zone: tzinfo, moment: float) -> str:
    day = datetime.fromtimestamp(moment, zone).date()
    return format_skeleton("yMMMd", day, locale=words.language.replace("-", "_"))
