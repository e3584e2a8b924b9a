"""Names and dates on pages that belong to no table."""

from datetime import UTC, datetime

from babel.dates import format_skeleton

from bot.base.plain import shorten
from bot.base.words import Words
from bot.people.directory import Person
from bot.screens.context import NAME_WIDTH


def name_text(words: Words, person: Person) -> str:
    return words("former-player") if person.erased else shorten(person.display_name, NAME_WIDTH)


def day_text(words: Words, moment: float) -> str:
    """In UTC: neither platform tells a user's time zone."""
    day = datetime.fromtimestamp(moment, UTC)
    return format_skeleton("yMMMd", day, locale=words.language.replace("-", "_"))
