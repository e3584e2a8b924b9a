"""Who plays with whom, and who is let in once the cards are dealt."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.base.errors import Refusal
from bot.tables import seating
from bot.tables.table import Phase, Table
from engine.game import sides_of

MOST_KNOCKING = 3


def free_on_side(table: Table, side: int) -> list[int]:
    sides, kept = sides_of(len(table.seats)), table.expected or (None,) * len(table.seats)
    seats = enumerate(zip(table.seats, kept, strict=True))
    return [n for n, (seat, keeper) in seats if sides[n] == side and not (seat.person or keeper)]


def on_side(table: Table, person: int, side: int) -> Table:
    """Moves somebody in a lobby to that side, if it has room."""
    own, free = table.seat_of(person), free_on_side(table, side)
    if table.phase != Phase.LOBBY or own is None or not free or any(table.expected):
        return table
    if sides_of(len(table.seats))[own] == side:
        return table
    return seating.with_seat(seating.with_seat(table, own, person=None), free[0], person=person)


def drawn(table: Table, rng: Random) -> Table:
    seating.require_lobby(table)
    return replace(table, seats=tuple(rng.sample(table.seats, len(table.seats))), expected=())


def knock(table: Table, person: int, *, guest: bool) -> Table:
    """Asks the host for a seat in mid-match."""
    seating.join(table, person, guest=False)  # for its refusals
    if person in table.turned_away:
        raise Refusal("admit-refused", code=table.code)
    if person not in table.knocking and len(table.knocking) >= MOST_KNOCKING:
        raise Refusal("table-full", code=table.code)
    return ask_for_room(table, person, guest=guest)


def ask_for_room(table: Table, person: int, *, guest: bool) -> Table:
    """In mid-match, or at a full lobby, which the host may then make larger."""
    knocking = tuple(dict.fromkeys([*table.knocking, person]))
    guests = tuple(other for other in table.guests if other != person) + (person,) * guest
    return replace(table, knocking=knocking, guests=guests)


def seat_those_asking(lobby: Table) -> Table:
    for person in lobby.knocking[: len(lobby.seats) - len(lobby.seated)]:
        with suppress(Refusal):  # it has been locked since
            lobby = seating.join(lobby, person, guest=person in lobby.guests)
    return lobby


def answer_knock(table: Table, person: int, *, yes: bool) -> Table:
    seating.require_open(table)
    if person not in table.knocking:
        raise Refusal("admit-answered")
    table = replace(table, knocking=tuple(p for p in table.knocking if p != person))
    if yes:
        return seating.join(table, person, guest=person in table.guests)
    return replace(table, turned_away=(*table.turned_away, person))
