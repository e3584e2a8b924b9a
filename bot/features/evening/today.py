"""The results of a chat's own day."""

from datetime import datetime, tzinfo
from typing import NamedTuple

from bot.people.directory import Directory, Person
from storage.database import Database
from storage.results import MatchRow, ResultStore

SHOWN = 8


class Today(NamedTuple):
    matches: list[tuple[MatchRow, dict[int, str]]]  # the newest first, with outcomes by seat
    people: dict[int, Person]
    has_more: bool


async def read_today(
    database: Database, directory: Directory, chat: int, zone: tzinfo, now: float
) -> Today:
    midnight = datetime.fromtimestamp(now, zone).replace(hour=0, minute=0, second=0, microsecond=0)
    since = midnight.timestamp()
    found = await database.read(lambda tx: ResultStore(tx).in_chat(chat, since, SHOWN + 1))
    people = await directory.people({p for match, _ in found for p in match.lineup if p})
    return Today(found[:SHOWN], people, len(found) > SHOWN)
