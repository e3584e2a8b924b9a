"""What an organiser chooses: the tournament's own options, and those of its tables."""

from dataclasses import replace
from typing import Any

from bot.base.errors import Refusal
from bot.chat.press import spelled
from bot.features.tournaments.values.entries import require_entries
from bot.features.tournaments.values.tournament import Tournament
from bot.tables.setup import Setup, Value, choices_of, new_table, setup_of
from bot.tables.timing import CLOCKS, DAYS, MINUTES
from engine.game import sides_of
from engine.games import GAMES

# For each game that has tables of two sides, their sizes, the usual one first.
SIZES = {
    name: sizes
    for name, game in GAMES.items()
    if (sizes := tuple(size for size in game.sizes if len(set(sides_of(size))) == 2))
}
OWN_CHOICES: dict[str, tuple[Value, ...]] = {
    "game": tuple(SIZES),
    "format": ("knockout", "swiss", "league"),
    "rounds": (0, 3, 4, 5, 6, 7),
    "length": (1, 3, 5),
    "grace": (5 * MINUTES, 15 * MINUTES, 1 * DAYS, 3 * DAYS),
    "fill": ("partners", "all", "none"),
}
# With no clock, one player could hold up all the others.
_CLOCKS = tuple(clock for clock in CLOCKS if clock)


def table_setup(game: str, wanted: Setup, grace: int = 0) -> dict[str, Value]:
    """The tables' options: the game's usual size, and a clock that suits the grace."""
    chosen = {**wanted, "players": SIZES[game][0], "clock": _clock_for(grace), "series": 1}
    return setup_of(new_table(game, chosen, 0))


def carried_over(tournament: Tournament) -> dict[str, Value]:
    """What the chat's next tournament starts from."""
    return {name: chosen(tournament, name) for name in ("game", "players", "format", "length")}


def starting_from(tournament: Tournament, last: Setup) -> Tournament:
    """Another game keeps its own usual size."""
    for name in ("format", "length", *["players"] * (last.get("game") == tournament.game)):
        if last.get(name) in choices(tournament)[name]:
            tournament = choose(tournament, name, spelled(last[name]))
    return tournament


def choices(tournament: Tournament) -> dict[str, tuple[Value, ...]]:
    game = tournament.game
    tables = {name: values for name, values in choices_of(game).items() if name != "series"}
    return {**tables, "players": SIZES[game], "clock": _CLOCKS, **OWN_CHOICES}


def chosen(tournament: Tournament, name: str) -> Value:
    value: Value = getattr(tournament, name) if name in OWN_CHOICES else tournament.setup[name]
    return value


def following(tournament: Tournament, name: str) -> Value:
    offered, now = choices(tournament)[name], chosen(tournament, name)
    return offered[(offered.index(now) + 1) % len(offered) if now in offered else 0]


def choose(tournament: Tournament, name: str, text: str) -> Tournament:
    require_entries(tournament)
    offered = choices(tournament).get(name, ())
    value: Any = next((choice for choice in offered if spelled(choice) == text), None)
    if value is None:
        raise Refusal("button-unknown")
    if value == chosen(tournament, name):
        return tournament
    if name not in OWN_CHOICES:
        table = new_table(tournament.game, {**tournament.setup, name: value}, 0)
        return replace(tournament, setup=setup_of(table))
    setup = tournament.setup
    if name == "game":
        setup = table_setup(value, {}, tournament.grace)
    elif name == "grace" and _clock_for(value) != _clock_for(tournament.grace):
        setup = {**setup, "clock": _clock_for(value)}
    return replace(tournament, setup=setup, **{name: value})


def _clock_for(grace: int) -> int:
    return max(_CLOCKS) if grace >= DAYS else _CLOCKS[0]
