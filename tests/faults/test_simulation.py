import logging

import pytest

from engine.games import GAMES
from tests.faults.simulation import World
from tests.faults.weather import OUTAGES


async def test_no_fault_loses_or_doubles_anything(database_url, caplog):
    # Harsher than the long run, so that nine matches meet every kind of fault.
    world = World(database_url, seed=7, tables_at_once=9, crash_rate=0.025, mischief=8)
    figures = await world.run(3)
    assert [figures[f"matches of {game}"] for game in GAMES] == [3] * len(GAMES)
    faults = ("429", "5xx", "reset before", "reset after", "deleted", "blocked")
    assert all(figures[f"calls: {fault}"] for fault in faults)
    closures = ("blocks", "unblocks", "rights lost", "rights regained", "boards with their result")
    assert all(figures[kind] for kind in (*OUTAGES, *closures, "crashes")), figures
    assert figures["updates cut short"] and figures["updates repeated"] and figures["achievements"]
    assert [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR] == []


@pytest.mark.slow
async def test_no_fault_loses_or_doubles_a_tournaments_result(database_url, caplog):
    world = World(database_url, seed=3, tables_at_once=0, crash_rate=0.02, mischief=2)
    figures = await world.run(0, tournaments=2, most_entrants=5)
    assert figures["tournaments, knockout"] == figures["tournaments, swiss"] == 1
    assert figures["ties: played"] and figures["crashes"], figures
    assert [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR] == []
