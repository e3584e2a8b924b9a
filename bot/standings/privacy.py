"""What a person may keep from others."""

from bot.people import Person
from bot.services import Services
from storage.standings import StandingStore


async def set_hidden(services: Services, person: Person, hidden: bool) -> None:
    """Takes the person off the overall leaderboards, or puts them back."""
    await services.directory.prefer(person, hidden=hidden)


async def may_be_shown(services: Services, person: Person, chat: int) -> bool:
    """Whether others may look a person up here: a hidden one, only where they have played."""
    if not person.preferences.hidden:
        return True
    return await services.database.read(lambda tx: StandingStore(tx).has_played(person.id, chat))
