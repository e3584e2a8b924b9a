"""What a host may do to a table. Each function gives the next table, or raises a Refusal."""

from dataclasses import replace
from typing import TypeVar

from bot.base.errors import Refusal
from bot.tables import seating
from bot.tables.table import Phase, Seat, Table
from engine.game import sides_of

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


def remove(table: Table, person: int) -> Table:
    seating.require_open(table)
    if person not in removable(table):
        raise Refusal("host-person-gone")
    seat = table.seat_of(person)
    if seat is None or table.phase == Phase.LOBBY:
        table = seating.leave(table, person)
    else:
        table = _vacated(table, person, seat)
    return replace(table, removed=(*table.removed, person))


def _vacated(table: Table, person: int, seat: int) -> Table:
    """Who had walked away keeps their loss. Anyone else gets no result, and profits nobody."""
    seats = [Seat() if number == seat else own for number, own in enumerate(table.seats)]
    if table.seats[seat].away:
        deserted = () if table.seats[seat].late else ((person, seat),)
        return replace(table, seats=tuple(seats), deserters=table.deserters + deserted)
    sides = sides_of(len(seats))
    hosts_side = sides[seating.require_seat(table, table.host)]
    for number, own in enumerate(seats):
        if own.person is not None and sides[number] == hosts_side:
            seats[number] = replace(own, hinted=True)
    # Or a losing host could trade a strong opponent for an Easy computer.
    seats[seat] = Seat(level="hard" if sides[seat] != hosts_side else "")
    return replace(table, seats=tuple(seats))


def end(table: Table, ender: int) -> Table:
    seating.require_open(table)
    forfeits = table.phase == Phase.PLAYING and ender in table.seated
    return seating.close(table, "ended", (ender,) * forfeits)


def _swapped(items: tuple[T, ...], first: int, second: int) -> tuple[T, ...]:
    swapped = list(items)
    swapped[first], swapped[second] = items[second], items[first]
    return tuple(swapped)
