"""Who waits, and whose seats they take. Each gives the next table, or raises a Refusal."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.base.errors import Refusal
from bot.tables import seating
from bot.tables.notes import Queue
from bot.tables.table import Phase, Table
from engine.game import sides_of

MOST_WAITING = 12

Lineup = tuple[int | None, ...]


def is_full(table: Table) -> bool:
    kept = table.expected or (None,) * len(table.seats)
    taken = sum(bool(seat.person or keeper) for seat, keeper in zip(table.seats, kept, strict=True))
    return taken + len(table.waiting) >= len(table.seats)


def would_partner(table: Table) -> int | None:
    """Only the last in line can be joined, so that a pair jumps nobody."""
    waiting = table.queue.waiting
    return waiting[-1][0] if waiting and len(waiting[-1]) == 1 and _has_pairs(table) else None


def join(table: Table, person: int, *, elsewhere: bool, partner: int | None = None) -> Table:
    seating.require_ordinary(table)
    queue = table.queue
    if person in table.removed:
        raise Refusal("join-removed", code=table.code)
    if person in queue.people and partner in (None, person):
        return table
    if table.locked and person not in (*queue.people, *queue.stood_up):
        raise Refusal("table-locked", code=table.code)
    table = without(table, [person])
    waiting = table.queue.waiting
    if len(table.queue.people) >= MOST_WAITING:
        raise Refusal("queue-full", limit=MOST_WAITING)
    if partner is None:
        waiting = (*waiting, (person,))
    elif partner == would_partner(table):
        waiting = (*waiting[:-1], (partner, person))
    else:
        raise Refusal("queue-partner-gone")
    remote = tuple(other for other in table.elsewhere if other != person) + (person,) * elsewhere
    return replace(table, queue=replace(queue, waiting=waiting), elsewhere=remote)


def leave(table: Table, person: int) -> Table:
    """Also gives up a seat that is being kept for them."""
    if person not in (*table.queue.people, *called(table)):
        raise Refusal("queue-not-in")
    expected = tuple(None if keeper == person else keeper for keeper in table.expected)
    table = without(table, [person])
    stood_up = tuple(other for other in table.queue.stood_up if other != person)
    return replace(table, expected=expected, queue=replace(table.queue, stood_up=stood_up))


def without(table: Table, people: Collection[int]) -> Table:
    entries = (tuple(p for p in entry if p not in people) for entry in table.queue.waiting)
    return replace(table, queue=replace(table.queue, waiting=tuple(filter(None, entries))))


def next_match(over: Table) -> tuple[Lineup, Queue]:
    """Who sits where after this match, and who is left waiting."""
    late = iter(over.waiting)  # they never got their next deal
    lineup = tuple((None if seat.away else seat.person) or next(late, None) for seat in over.seats)
    free = [seat for seat, person in enumerate(lineup) if person is None]
    losing = [seat for seat in _losing_seats(over) if lineup[seat] == over.seats[seat].person]
    seated, queue = _filled(over, lineup, [*free, *losing], over.queue)
    stood_up = tuple(person for person in lineup if person and person not in seated)
    return seated, replace(queue, stood_up=stood_up)


def called(table: Table) -> tuple[int, ...]:
    """Those for whom a seat is kept, and who have yet to take it."""
    if table.phase == Phase.OVER:
        lineup = next_match(table)[0] if table.queue.waiting and table.reports else ()
        return tuple(person for person in lineup if person and person not in table.people)
    return tuple(person for person in table.expected if person and person not in table.seated)


def passed_over(lobby: Table, gone: Collection[int]) -> Table:
    """Their seats go down the line, then back to the losers. With no taker a seat stays kept."""
    if _is_in_a_series(lobby) and lobby.tally and lobby.tally.lineup == lobby.expected:
        return lobby
    return _offered(lobby, [seat for seat, keeper in enumerate(lobby.expected) if keeper in gone])


def in_step(table: Table) -> Table:
    """Nobody waits who has a seat, and no seat of a lobby is free while somebody waits."""
    if table.phase != Phase.LOBBY:
        return without(replace(table, queue=replace(table.queue, stood_up=())), table.people)
    if any(table.expected):
        kept = zip(table.seats, table.expected, strict=True)
        free = [n for n, (seat, keeper) in enumerate(kept) if not (seat.person or keeper)]
        return _offered(without(table, table.people), free)
    # In a first lobby they asked a moment ago. Later ones seat nobody who has not pressed again.
    for person in () if table.rematch_of else table.queue.people:
        if not (is_full(table) or table.locked):
            table = seating.join(table, person, elsewhere=person in table.elsewhere)
    return without(table, table.people)


def _offered(lobby: Table, seats: Sequence[int]) -> Table:
    expected, queue = _filled(lobby, lobby.expected, seats, lobby.queue)
    still_open = [seat for seat in seats if expected[seat] == lobby.expected[seat]]
    losers = [p for p in queue.stood_up if p not in (*expected, *lobby.seated, *queue.people)]
    back = dict(zip(still_open, losers, strict=False))
    expected = tuple(back.get(seat, keeper) for seat, keeper in enumerate(expected))
    stood_up = tuple(person for person in queue.stood_up if person not in expected)
    there = [*lobby.seated, *filter(None, expected)]
    host = lobby.host if lobby.host in there else there[0]
    return replace(lobby, expected=expected, host=host, queue=replace(queue, stood_up=stood_up))


def _filled(
    table: Table, lineup: Lineup, seats: Sequence[int], queue: Queue
) -> tuple[Lineup, Queue]:
    """Gives these seats to the first in line. A pair keeps its place until one side has two."""
    sides, open_seats, seated = sides_of(len(lineup)), list(seats), list(lineup)
    entries = queue.waiting if _has_pairs(table) else tuple((person,) for person in queue.people)
    waiting, arrived = [], list(queue.arrived)
    for entry in entries:
        by_side = ([n for n in open_seats if sides[n] == sides[first]] for first in open_seats)
        if room := next((own for own in by_side if len(own) >= len(entry)), None):
            for seat, person in zip(room, entry, strict=False):
                seated[seat] = person
                open_seats.remove(seat)
            arrived = [*(person for person in arrived if person not in entry), *entry]
        else:
            waiting.append(entry)
    staying = tuple(person for person in arrived if person in seated)
    return tuple(seated), replace(queue, waiting=tuple(waiting), arrived=staying)


def _losing_seats(over: Table) -> list[int]:
    """Whoever has sat the longest comes first. A series is played to its end."""
    if _is_in_a_series(over):
        return []
    sides = sides_of(len(over.seats))
    lost = {report.person for report in over.reports if report.result == "loss"}
    losing = {
        sides[n] for n, seat in enumerate(over.seats) if seat.person in lost and not seat.away
    }
    if over.tally and over.tally.champion is not None:
        losing = set(sides) - {over.tally.champion}
    since = {person: number for number, person in enumerate(over.queue.arrived, 1)}
    seats = (n for n, seat in enumerate(over.seats) if seat.person and sides[n] in losing)
    return sorted(seats, key=lambda seat: since.get(over.seats[seat].person or 0, 0))


def _is_in_a_series(table: Table) -> bool:
    return bool(table.tally and table.tally.series > 1 and table.tally.champion is None)


def _has_pairs(table: Table) -> bool:
    return len(set(sides_of(len(table.seats)))) < len(table.seats)
