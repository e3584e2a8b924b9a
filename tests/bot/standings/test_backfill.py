"""Boards of people and of pairs that are younger than some of the matches."""

from dataclasses import replace

import pytest

from bot.chat.address import Address
from bot.play.log import TABLE
from bot.standings.backfill import CHORE, fill_boards
from bot.standings.boards import boards_of
from bot.standings.pairs import rate_pairs
from bot.standings.results import record_results
from bot.tables.table import Seat
from storage.pairs import PairStore
from storage.schema.seasons import pairs
from storage.schema.standings import chores, rating_counts, standings
from storage.seasons import SeasonStore
from storage.standings import StandingStore
from storage.tables import TableStore
from tests.bot.standings.helpers import (
    DECEMBER,
    JANUARY,
    finished,
    played_out,
    truco_under_way,
    truco_won_by,
)


def boards(tx):
    counts = rating_counts.select().where(rating_counts.c.people > 0)
    queries = (standings.select(), pairs.select(), counts)
    return [sorted(map(tuple, tx.connection.execute(query))) for query in queries]


@pytest.mark.parametrize("since_upgraded", [False, True])
async def test_they_are_filled_as_if_they_had_always_been_kept(books, since_upgraded):
    a, b, c, d = await books.people(*"ABCD")
    chat = (await books.directory.chat_at(Address("telegram", "-5"), "en")).id
    await books.directory.prefer((await books.directory.people([c]))[c], hidden=True)
    played = [
        finished(truco_won_by(0), a, b),
        finished(truco_won_by(1, 4), a, b, c, d),
        finished(truco_won_by(0), a, Seat(b, late=True)),
        finished(truco_won_by(0, 4), a, None, c, level="easy"),
        finished(truco_won_by(0, 4), Seat(a, hinted=True), b, c, d),
        finished(truco_under_way(), a, b, ending="ended", forfeits=(a,)),
        finished(truco_won_by(0), c, d, home=Address("telegram", "C", private=True)),
        finished(played_out("briscola", 1, 3), a, b, c),
        finished(truco_won_by(0, 4), a, b, c, d),
    ]

    def work(tx):
        for number, ended in enumerate(played):
            table, at = replace(ended.table, chat=chat), (DECEMBER, JANUARY)[number > 4] + number
            TableStore(tx).add(table.code, table.code, "chat", chat)
            TableStore(tx).save(table.code, TABLE.dump_json(table).decode(), False, at, None)
            record_results(tx, replace(ended, table=table, ended_at=at))
            if number == 3:
                SeasonStore(tx).close(chat, 1, at + 0.5)
        always_kept = boards(tx)
        for scope in (0, chat):
            for game in ("truco.people", "briscola.people"):
                StandingStore(tx).start_over(scope, game, {})
        tx.connection.execute(pairs.delete())
        if since_upgraded:  # one match has reached the new boards
            newest = replace(played[-1], table=table, ended_at=at)
            rate_pairs(PairStore(tx), StandingStore(tx), boards_of(newest), newest.participants, ())
        assert boards(tx) != always_kept
        for _ in range(2):  # the second finds nothing lacking
            tx.connection.execute(chores.insert().values(name=CHORE))
            fill_boards(tx)
            assert boards(tx) == always_kept

    await books.database.write(work)
