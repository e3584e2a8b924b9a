"""What a person may keep from others."""

from bot.people import Person
from bot.services import Services


async def set_hidden(services: Services, person: Person, hidden: bool) -> None:
    """Takes the person off the overall leaderboards, or puts them back."""
    await services.directory.prefer(person, hidden=hidden)
