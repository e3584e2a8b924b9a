"""Tables and their moves, to and from the rows that store them."""

import json
from collections.abc import Iterable

from pydantic import TypeAdapter

from bot.chat.address import Posted
from bot.play.live import Move
from bot.tables.table import Table
from engine.game import Deal
from engine.games import GAMES
from engine.match import Match
from engine.record import read_deal, write_deal
from storage.tables import MoveRow

TABLE = TypeAdapter(Table)
POSTED = TypeAdapter(Posted)


def row_of(event: Move | Deal) -> MoveRow:
    if isinstance(event, Deal):
        return MoveRow(None, json.dumps(write_deal(event), separators=(",", ":")), None)
    return MoveRow(*event)


def event_of(row: MoveRow) -> Move | Deal:
    if row.seat is None:
        return read_deal(json.loads(row.action))
    return Move(row.seat, row.action, row.person)


def applied(table: Table, match: Match | None, event: Move | Deal) -> Match:
    match = match or fresh_match(table)
    return match.deal(event) if isinstance(event, Deal) else match.apply(event.seat, event.action)


def fresh_match(table: Table) -> Match:
    game = GAMES[table.game]
    if table.rules_version != game.rules_version:
        raise ValueError(f"version {table.rules_version} of the rules of {game.name} is unknown")
    return Match.start(game, table.options)


def rebuild(table: Table, rows: Iterable[MoveRow]) -> tuple[Match | None, tuple[int | None, ...]]:
    """The match that a log leads to, and the person behind each of its actions."""
    match, actors = None, []
    for event in map(event_of, rows):
        match = applied(table, match, event)
        if isinstance(event, Move):
            actors.append(event.person)
    return match, tuple(actors)
