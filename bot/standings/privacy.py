"""What a person may keep from others."""

from bot.people.directory import Person
from storage.database import Database
from storage.standings import StandingStore


async def may_be_shown(database: Database, person: Person, chat: int) -> bool:
    """Whether others may look a person up here: a hidden one, only where they have played."""
    if not person.preferences.hidden:
        return True
    return await database.read(lambda tx: StandingStore(tx).has_played(person.id, chat))
