"""Talk at a slow game, which waits until each of the others has moved or answered."""

from dataclasses import replace

from bot.tables.notes import Said
from bot.tables.table import Phase, Table

KEPT = 5


def say(table: Table, person: int, text: str) -> Table:
    table = seen_by(table, person)
    others = tuple(other for other in table.present if other != person)
    if not (table.slow and table.phase == Phase.PLAYING and others):
        return table
    return replace(table, talk=(*table.talk, Said(person, text, others))[-KEPT:])


def seen_by(table: Table, person: int | None) -> Table:
    """Drops, too, what nobody is left to see, and the talk of whoever has gone."""
    if not table.talk:
        return table
    readers = set(table.present) - {person} if table.phase == Phase.PLAYING else set()
    talk = (
        replace(said, unseen_by=tuple(p for p in said.unseen_by if p in readers))
        for said in table.talk
        if said.person in table.people
    )
    return replace(table, talk=tuple(said for said in talk if said.unseen_by))
