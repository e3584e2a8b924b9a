"""What a host chooses in the lobby: the game's options and the table's own."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.base.errors import Refusal
from bot.chat.press import spelled
from bot.tables.table import Seat, Table
from bot.tables.timing import CLOCKS, PACES
from engine.game import OptionValue, sides_of
from engine.games import GAMES
from engine.players import LEVELS

Value = OptionValue | str
Setup = Mapping[str, Value]

TABLE_CHOICES: Mapping[str, tuple[Value, ...]] = {
    "pace": PACES,
    "clock": CLOCKS,
    "level": LEVELS,
    "series": (1, 3, 5),
}


def choices_of(game: str) -> dict[str, tuple[Value, ...]]:
    return {**{option.name: option.choices for option in GAMES[game].options}, **TABLE_CHOICES}


def setup_of(table: Table) -> dict[str, Value]:
    return {**table.options, **{name: getattr(table, name) for name in TABLE_CHOICES}}


def parse(game: str, name: str, text: str) -> Value:
    for choice in choices_of(game).get(name, ()):
        if spelled(choice) == text:
            return choice
    raise Refusal("button-unknown")


def new_table(game: str, setup: Setup, host: int) -> Table:
    """A lobby with the host in the first seat. It gets its code when it is stored."""
    return set_up(Table("", game, {}, host, (Seat(host),)), game, setup)


def set_up(table: Table, game: str, setup: Setup) -> Table:
    """The lobby for `game` with these choices. Those that do not apply to it are passed over."""
    chosen: dict[str, Any] = {}
    for name, value in setup.items():
        with suppress(Refusal):
            chosen[name] = parse(game, name, spelled(value))
    own = {name: chosen.pop(name) for name in TABLE_CHOICES if name in chosen}
    options = GAMES[game].checked_options(chosen)
    table = replace(table, game=game, options=options, rules_version=GAMES[game].rules_version)
    return _resized(replace(table, **own), options["players"])


def fitted(lobby: Table) -> Table:
    """A lobby whose size nobody chose becomes the game's usual one, unless its people need more.

    Two who sit down as partners need more.
    """
    if not lobby.fits_its_people:
        return lobby
    usual, sides = GAMES[lobby.game].sizes[0], sides_of(len(lobby.seats))
    taken = [side for side, seat in zip(sides, lobby.seats, strict=True) if seat.person]
    lobby = replace(lobby, fits_its_people=False)
    if len(taken) > usual or len(set(taken)) < len(taken):
        return lobby
    return set_up(lobby, lobby.game, {**setup_of(lobby), "players": usual})


def _resized(table: Table, players: int) -> Table:
    if players == len(table.seats):
        return table
    if len(table.seated) > players:
        raise Refusal("too-many-seated", people=len(table.seated), seats=players)
    seats = tuple(Seat(person) for person in table.seated)
    return replace(table, seats=seats + (Seat(),) * (players - len(seats)), expected=())
