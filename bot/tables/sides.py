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


def knock(table: Table, person: int, *, elsewhere: bool) -> Table:
    """Asks the host for a seat in mid-match."""
    seating.join(table, person, elsewhere=False)  # for its refusals
    if person in table.turned_away:
        raise Refusal("admit-refused", code=table.code)
    if person not in table.knocking and len(table.knocking) >= MOST_KNOCKING:
        raise Refusal("table-full", code=table.code)
    return ask_for_room(table, person, elsewhere=elsewhere)


def ask_for_room(table: Table, person: int, *, elsewhere: bool) -> Table:
    """In mid-match, or at a full lobby, which the host may then make larger."""
    knocking = tuple(dict.fromkeys([*table.knocking, person]))
    remote = tuple(other for other in table.elsewhere if other != person) + (person,) * elsewhere
    return replace(table, knocking=knocking, elsewhere=remote)


def seat_those_asking(lobby: Table) -> Table:
    for person in lobby.knocking[: len(lobby.seats) - len(lobby.seated)]:
        with suppress(Refusal):  # it has been locked since
            lobby = seating.join(lobby, person, elsewhere=person in lobby.elsewhere)
    return lobby


def answer_knock(table: Table, person: int, *, yes: bool) -> Table:
    seating.require_open(table)
    if person not in table.knocking:
        raise Refusal("admit-answered")
    table = replace(table, knocking=tuple(p for p in table.knocking if p != person))
    if yes:
        return seating.join(table, person, elsewhere=person in table.elsewhere)
    return replace(table, turned_away=(*table.turned_away, person))
