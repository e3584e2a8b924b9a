"""Tables: their state, their log of moves, and the messages that show them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import BindParameter, ColumnElement, bindparam, select

from storage.schema.core import heartbeats, messages, moves, people, seats, tables
from storage.store import Store

OF_A_TOURNAMENT = "tournament:"  # how the origin of such a table begins

# Every table runs these again and again, and building one costs more than running it.
_APPEND = moves.insert()
_SET = tables.update().where(tables.c.code == bindparam("of"))
_SEAT = seats.insert()
_UNSEAT = seats.delete().where(seats.c.code == bindparam("of"))
_CODES = select(tables.c.code).order_by(tables.c.changed_at.desc())
_OPENED_BY = _CODES.where(tables.c.origin == bindparam("origin"))
_OPEN_FOR = _CODES.where(
    tables.c.code.in_(select(seats.c.code).where(seats.c.person == bindparam("person")))
)
_WANTED: BindParameter[str] = bindparam("codes", expanding=True)
_LOAD = select(tables).where(tables.c.code.in_(_WANTED), tables.c.realm == bindparam("realm"))
_LOGS = select(moves).where(moves.c.code.in_(_WANTED)).order_by(moves.c.code, moves.c.step)
_MESSAGES = select(messages).where(messages.c.code.in_(_WANTED))


class MoveRow(NamedTuple):
    seat: int | None  # None for a deal
    action: str
    person: int | None


class StoredTable(NamedTuple):
    state: str
    chat: int | None
    awake: bool
    expires_at: float | None
    changed_at: float
    moves: list[MoveRow]
    messages: dict[str, str]


class TableStore(Store):
    def add(self, code: str, origin: str, realm: str, chat: int | None) -> None:
        """Claims a code; `save` must follow in the same unit of work."""
        row = {"code": code, "origin": origin, "realm": realm, "chat": chat, "state": ""}
        self._sql.execute(tables.insert(), {**row, "is_open": True, "awake": True, "changed_at": 0})

    def save(
        self, code: str, state: str, is_open: bool, now: float, deadline: float | None = None
    ) -> None:
        self._set(
            code, state=state, is_open=is_open, awake=True, expires_at=deadline, changed_at=now
        )

    def seat(self, code: str, people: Collection[int]) -> None:
        """Says whose open tables it is among."""
        self._sql.execute(_UNSEAT, {"of": code})
        if people:
            self._sql.execute(_SEAT, [{"code": code, "person": person} for person in people])

    def append(self, code: str, step: int, move: MoveRow) -> None:
        self._defer(_APPEND, {"code": code, "step": step, **move._asdict()})

    def wake(self, code: str, now: float, expires_at: float) -> None:
        row = {"of": code, "awake": True, "expires_at": expires_at, "changed_at": now}
        self._defer(_SET, row)

    def set_expiry(self, code: str, expires_at: float) -> None:
        self._set(code, expires_at=expires_at)

    def rest(self, code: str, expires_at: float | None) -> None:
        self._set(code, awake=False, expires_at=expires_at)

    def set_aside(self, code: str, now: float) -> None:
        """Takes a table out of every list, and keeps its state and moves for a repair."""
        self._set(code, is_open=False, awake=False, expires_at=None, changed_at=now)
        self.seat(code, ())

    def load(self, code: str, realm: str) -> StoredTable | None:
        return self.load_many([code], realm).get(code)

    def load_many(self, codes: Sequence[str], realm: str) -> dict[str, StoredTable]:
        found = {
            row.code: StoredTable(
                row.state, row.chat, row.awake, row.expires_at, row.changed_at, [], {}
            )
            for row in self._sql.execute(_LOAD, {"codes": codes, "realm": realm})
        }
        if wanted := list(found):
            for row in self._sql.execute(_LOGS, {"codes": wanted}):
                found[row.code].moves.append(MoveRow(row.seat, row.action, row.person))
            for row in self._sql.execute(_MESSAGES, {"codes": wanted}):
                found[row.code].messages[row.slot] = row.message
        return found

    def opened_by(self, origin: str) -> str | None:
        return self._sql.scalars(_OPENED_BY, {"origin": origin}).first()

    def awake(self, realm: str) -> list[str]:
        return self._codes(tables.c.awake == True, tables.c.realm == realm)  # noqa: E712

    def expired(self, realm: str, now: float, limit: int) -> list[str]:
        query = select(tables.c.code).where(tables.c.expires_at <= now, tables.c.realm == realm)
        return list(self._sql.scalars(query.limit(limit)))

    def open_in(self, chat: int) -> list[str]:
        return self._codes(tables.c.chat == chat, tables.c.is_open == True)  # noqa: E712

    def opened_by_hand_in(self, chat: int) -> list[str]:
        """Its open tables but for those of tournaments."""
        by_hand = ~tables.c.origin.startswith(OF_A_TOURNAMENT)
        return self._codes(tables.c.chat == chat, tables.c.is_open == True, by_hand)  # noqa: E712

    def open_for(self, person: int) -> list[str]:
        return list(self._sql.scalars(_OPEN_FOR, {"person": person}))

    def people_at(self, codes: Collection[str]) -> list[int]:
        return list(self._sql.scalars(select(seats.c.person).where(seats.c.code.in_(codes))))

    def states_for(self, person: int) -> list[str]:
        query = select(tables.c.state).join(seats).where(seats.c.person == person)
        return list(self._sql.scalars(query))

    def remember_message(self, code: str, slot: str, message: str | None) -> None:
        if message is None:
            self._sql.execute(
                messages.delete().where(messages.c.code == code, messages.c.slot == slot)
            )
        else:
            self._upsert(messages, {"code": code, "slot": slot, "message": message})

    def beat(self, realm: str, now: float, outage_after: float) -> None:
        """Notes that the bot is up. After an outage, every expiry moves by its length."""
        seen = self._sql.scalar(select(heartbeats.c.seen_at).where(heartbeats.c.realm == realm))
        if seen is not None and now - seen > outage_after:
            resting = tables.update().where(tables.c.expires_at > 0, tables.c.realm == realm)
            self._sql.execute(resting.values(expires_at=tables.c.expires_at + (now - seen)))
        self._upsert(heartbeats, {"realm": realm, "seen_at": now})

    def postpone(self, realm: str, platforms: Collection[str], seconds: float) -> None:
        """Moves the expiry of the tables at which somebody from these platforms sits."""
        theirs = select(seats.c.code).join(people).where(people.c.platform.in_(platforms))
        held_up = tables.update().where(
            tables.c.expires_at > 0, tables.c.realm == realm, tables.c.code.in_(theirs)
        )
        self._sql.execute(held_up.values(expires_at=tables.c.expires_at + seconds))

    def _set(self, code: str, **columns: object) -> None:
        self._sql.execute(_SET, {"of": code, **columns})

    def _codes(self, *conditions: ColumnElement[bool]) -> list[str]:
        """The most recently changed first."""
        return list(self._sql.scalars(_CODES.where(*conditions)))
