"""What a host may do to a table. Each function gives the next table, or raises a Refusal."""

from dataclasses import replace
from typing import TypeVar

from bot.base.errors import Refusal
from bot.tables import seating
from bot.tables.table import Concession, Phase, Table

T = TypeVar("T")


def move(table: Table, person: int, seat: int) -> Table:
    """Whoever has `seat` takes the person's. After a deal it would show both a second hand."""
    seating.require_lobby(table)
    own = table.seat_of(person)
    if own is None:
        raise Refusal("host-person-gone")
    expected = table.expected and _swapped(table.expected, own, seat)
    return replace(table, seats=_swapped(table.seats, own, seat), expected=expected)


def removable(table: Table) -> tuple[int, ...]:
    """A quick match's host is a stranger like the rest, and removes nobody."""
    return tuple(p for p in table.people if p != table.host) if table.home else ()


def remove(table: Table, person: int, moves: int) -> Table:
    """`moves` is how many the match has had."""
    seating.require_open(table)
    if person not in removable(table):
        raise Refusal("host-person-gone")
    seat = table.seat_of(person)
    if seat is None or table.phase == Phase.LOBBY:
        table = seating.leave(table, person)
    else:
        if removal_concedes(table, person):
            table = replace(table, conceded=Concession(table.host, moves, table.seats))
        elif not (table.seats[seat].late or table.conceded):
            table = replace(table, deserters=(*table.deserters, (person, seat)))
        table = seating.with_seat(
            table, seat, person=None, away=False, missed=0, late=False, looked_at=None
        )
    return replace(table, removed=(*table.removed, person))


def removal_concedes(table: Table, person: int) -> bool:
    """Removing somebody who began the match, and is still playing it, is like ending it."""
    if table.phase != Phase.PLAYING or table.conceded or person not in table.present:
        return False
    return not table.seats[seating.require_seat(table, person)].late


def end(table: Table, ender: int) -> Table:
    """Whoever has played in the match gives it up by this."""
    seating.require_open(table)
    played = ender in table.seated or ender in dict(table.deserters)
    return seating.close(table, "ended", (ender,) * (played and table.phase == Phase.PLAYING))


def call_off(table: Table) -> Table:
    """Ends a table that cannot go on, with nobody giving up. A decided match still stands."""
    seating.require_open(table)
    return seating.close(table, "ended")


def _swapped(items: tuple[T, ...], first: int, second: int) -> tuple[T, ...]:
    swapped = list(items)
    swapped[first], swapped[second] = items[second], items[first]
    return tuple(swapped)
