"""Today's schema, one module a subject. A test holds the migrations to it."""

from storage.schema import core, passes, rooms, seasons, standings, tournaments
from storage.schema.core import metadata

__all__ = ["core", "metadata", "passes", "rooms", "seasons", "standings", "tournaments"]
