"""Who sits where. Each function gives the next table, or raises a Refusal."""

from dataclasses import replace
from typing import Any

from bot.base.errors import Refusal
from bot.tables.table import Ending, Phase, Seat, Table

MISSED_TURNS_TO_LOSE_SEAT = 2


def join(table: Table, person: int, *, elsewhere: bool) -> Table:
    """Seats a person: at once in the lobby, from the next deal in mid-match."""
    require_open(table)
    if person in table.people:
        return table
    require_ordinary(table)
    if person in table.removed:
        raise Refusal("join-removed", code=table.code)
    if table.locked and person not in table.expected:
        raise Refusal("table-locked", code=table.code)
    if any(person == deserter for deserter, _ in table.deserters):
        raise Refusal("seat-lost", code=table.code)
    free = _free_seats(table, person)
    if len(free) <= len(table.waiting):
        raise Refusal("table-full", code=table.code)
    remote = tuple(other for other in table.elsewhere if other != person) + (person,) * elsewhere
    table = replace(table, elsewhere=remote)
    if table.phase == Phase.LOBBY:
        knocking = tuple(other for other in table.knocking if other != person)
        return with_seat(replace(table, knocking=knocking), free[0], person=person)
    return replace(table, waiting=(*table.waiting, person))


def seat_those_waiting(table: Table) -> Table:
    """Done with a deal and at no other time, so that nobody sees two hands of one deal."""
    for person in table.waiting:
        table = with_seat(table, _free_seats(table, person)[0], person=person, late=True)
    return replace(table, waiting=())


def start(table: Table) -> Table:
    require_lobby(table)
    return replace(table, phase=Phase.PLAYING, expected=(), knocking=())


def everyone_is_back(table: Table) -> bool:
    """Whether a rematch has all of the last match's people."""
    expected = {person for person in table.expected if person is not None}
    return bool(expected) and expected <= set(table.seated)


def leave(table: Table, person: int) -> Table:
    require_open(table)
    if person in table.waiting:
        return replace(table, waiting=tuple(p for p in table.waiting if p != person))
    seat = require_seat(table, person)
    if table.phase == Phase.PLAYING:
        return _with_present_host(with_seat(table, seat, away=True))
    table = replace(table, expected=tuple(None if p == person else p for p in table.expected))
    table = with_seat(table, seat, person=None)
    return _with_present_host(table) if table.seated else close(table, "empty")


def come_back(table: Table, seat: int) -> Table:
    """One missed turn stands until they move, or coming and going would wipe it out."""
    missed = table.seats[seat].missed % MISSED_TURNS_TO_LOSE_SEAT
    return _with_present_host(with_seat(table, seat, away=False, missed=missed))


def miss_turn(table: Table, seat: int) -> Table:
    missed = table.seats[seat].missed + 1
    away = missed >= MISSED_TURNS_TO_LOSE_SEAT
    return _with_present_host(with_seat(table, seat, missed=missed, away=away))


def note_admin(table: Table, person: int) -> Table:
    if person in table.chat_admins or person not in table.people or table.phase == Phase.OVER:
        return table
    return replace(table, chat_admins=(*table.chat_admins, person))


def close(table: Table, ending: Ending, forfeits: tuple[int, ...] = ()) -> Table:
    return replace(table, phase=Phase.OVER, ending=ending, forfeits=forfeits)


def expire(table: Table, asked: int | None, *, board_lost: bool = False) -> Table:
    """Closes an idle table. In a match, those who left and whoever held it up have forfeited.

    A match that was held up by the loss of its board is forfeited by the chat's admins.
    """
    forfeits = tuple(
        seat.person
        for number, seat in enumerate(table.seats)
        if seat.person is not None
        and (seat.away or number == asked or (board_lost and seat.person in table.chat_admins))
    )
    return close(table, "expired", forfeits)


def with_seat(table: Table, seat: int, **changes: Any) -> Table:
    if all(getattr(table.seats[seat], name) == value for name, value in changes.items()):
        return table
    changed: Seat = replace(table.seats[seat], **changes)
    return replace(table, seats=(*table.seats[:seat], changed, *table.seats[seat + 1 :]))


def require_open(table: Table) -> None:
    if table.phase == Phase.OVER:
        raise Refusal("table-ended", code=table.code)


def require_ordinary(table: Table) -> None:
    if table.competition:
        raise Refusal("competition-table")


def require_lobby(table: Table) -> None:
    require_open(table)
    if table.phase != Phase.LOBBY:
        raise Refusal("already-started")


def require_seat(table: Table, person: int) -> int:
    seat = table.seat_of(person)
    if seat is None:
        raise Refusal("seated-at-next-deal" if person in table.waiting else "not-seated")
    return seat


def _free_seats(table: Table, person: int) -> list[int]:
    """The seats that a person may take, their own of the last match first."""
    expected = table.expected or (None,) * len(table.seats)
    free = [n for n, seat in enumerate(table.seats) if seat.person is None]
    return [n for n in free if expected[n] == person] + [n for n in free if expected[n] is None]


def _with_present_host(table: Table) -> Table:
    """A latecomer hosts only while nobody with a result at stake is there to."""
    fit = [p for p in table.present if not table.seats[require_seat(table, p)].late]
    fit = fit or list(table.present)
    if table.host in fit or not fit:
        return table
    return replace(table, host=fit[0])
