"""What every store shares."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite


class Transaction:
    """Handed to a unit of work, which makes stores of it: `TableStore(transaction)`."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.deferred: defaultdict[Executable, list[Mapping[str, Any]]] = defaultdict(list)

    def flush(self) -> None:
        for statement, rows in self.deferred.items():
            self.connection.execute(statement, rows)


class Store:
    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._sql = transaction.connection

    def _defer(self, statement: Executable, row: Mapping[str, Any]) -> None:
        """Runs it at the end of the transaction, once for all the rows that it was given."""
        self._transaction.deferred[statement].append(row)

    def _upsert(self, table: Table, row: Mapping[str, Any]) -> None:
        self._upsert_all(table, [row])

    def _upsert_all(
        self, table: Table, rows: Sequence[Mapping[str, Any]], *, adding: bool = False
    ) -> None:
        """Whole rows, in one statement. `adding` adds their numbers to those that are stored."""
        if rows:
            self._sql.execute(_upsert_of(table, self._sql.dialect.name, adding), rows)


@cache
def _upsert_of(table: Table, dialect: str, adding: bool) -> Executable:
    insert = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    changes = {
        column.name: column + insert.excluded[column.name]
        if adding
        else insert.excluded[column.name]
        for column in table.columns
        if not column.primary_key
    }
    upsert: Executable = insert.on_conflict_do_update(
        index_elements=table.primary_key, set_=changes
    )
    return upsert
