"""Holds a database to what its players were told."""

import json
from collections import Counter
from functools import partial

from bot.app.wiring import CHAT_REALM
from bot.people.directory import Directory
from bot.play import log
from bot.play.live import Move
from bot.standings.ratings import START
from engine.games import GAMES
from engine.record import read_deal
from storage.tables import TableStore
from tests.faults.cups import audit_tournament


def _load(code, tx):
    return TableStore(tx).load(code, CHAT_REALM)


async def stored_match(database, code):
    """A table, its match, and each move that a person made as (their name, the button's data)."""
    stored = await database.read(partial(_load, code))
    table, match, made = log.TABLE.validate_json(stored.state), None, []
    people = await Directory(database).people({row.person for row in stored.moves if row.person})
    for row in stored.moves:
        if row.seat is None:
            match = log.applied(table, match, read_deal(json.loads(row.action)))
            continue
        if row.person:
            decision = match.view(row.seat).decision(row.action)
            made.append((people[row.person].name, f"m|{code}|{decision}|{row.action}"))
        match = log.applied(table, match, Move(row.seat, row.action, row.person))
    return table, match, made


def check_moves(made, pressed, answered):
    decisions = Counter((name, data.rpartition("|")[0]) for name, data in made)
    assert max(decisions.values(), default=1) == 1, f"made twice: {decisions.most_common(3)}"
    assert set(made) <= set(pressed), "a move that nobody pressed"
    assert set(answered) <= set(made), "an answered move was lost"
    assert max(answered.values(), default=1) == 1, "one move was accepted twice"


def _rows(query, tx):
    return tx.connection.exec_driver_sql(query).all()


async def check_standings(database, tables):
    """Each match has counted once for each of its people, in every place that counts it."""

    async def rows(query):
        return await database.read(partial(_rows, query))

    assert sorted(code for (code,) in await rows("SELECT code FROM matches")) == sorted(tables)
    results = await rows(
        "SELECT code, person, game, outcome, rating, change FROM results ORDER BY ended_at"
    )
    seated = [(code, person) for code, table in tables.items() for person in table.seated]
    seated += [(code, person) for code, table in tables.items() for person, _ in table.deserters]
    assert sorted((row.code, row.person) for row in results) == sorted(seated)

    added_up = {}
    for row in (row for row in results if row.rating is not None):
        rating, matches, wins = added_up.get((row.person, row.game), (START, 0, 0))
        assert row.rating == rating + row.change, "a rating moved with no result, or twice"
        added_up[row.person, row.game] = (row.rating, matches + 1, wins + (row.outcome == "win"))
    overall = await rows(
        "SELECT person, game, rating, matches, wins FROM standings WHERE scope = 0 AND month = 0"
    )
    on_boards = {(person, game): tuple(rest) for person, game, *rest in overall if game in GAMES}
    assert on_boards == added_up

    earned = await rows("SELECT person, name FROM achievements WHERE earned_at IS NOT NULL")
    reports = [report for table in tables.values() for report in table.reports]
    announced = [(report.person, name) for report in reports for name in report.earned]
    assert sorted(announced) == sorted(map(tuple, earned))
    return Counter({"results": len(results), "achievements": len(earned)})


async def audit(world):
    database, figures, made, tables = world.services.database, Counter(), [], {}
    assert len(set(world.finished)) == len(world.finished)
    for code in world.finished:
        tables[code], match, moves = await stored_match(database, code)
        assert (tables[code].ending, match.over) == ("played", True), code
        figures[f"matches of {tables[code].game}"] += 1
        figures["moves"] += sum(len(hand.actions) for hand in match.history)
        made += moves
    for cup in world.tournaments:
        dealt, counted = await audit_tournament(database, cup.code, stored_match)
        tables |= {code: table for code, (table, _, _) in dealt.items()}
        made += [move for _, _, moves in dealt.values() for move in moves]
        figures += counted
    assert not world.steward.faults, world.steward.faults[:3]
    check_moves(made, world.pressed, world.answered)
    figures += await check_standings(database, tables)
    assert not world.watch.leaks, world.watch.leaks[:3]
    assert not world.surprises, world.surprises[:3]
    assert not world.witness.unfair, world.witness.unfair[:3]
    figures["moves answered"] = len(world.answered)
    for network in world.fakes.values():
        figures += Counter({f"calls: {name}": n for name, n in network.calls.items()})
        figures += world.outages[network].counts
    return figures + world.counts
