"""A database that refuses, and one that holds something broken."""

import sqlite3
from contextlib import closing

import pytest

from storage.engines import sqlite_path


async def damage(club, statement):
    await club.services.database.write(lambda tx: tx.connection.exec_driver_sql(statement))


async def test_a_locked_disk_refuses_the_move_and_play_goes_on_when_it_clears(club, chat):
    if (path := sqlite_path(club.database_url)) is None:
        pytest.skip("only SQLite locks a file")
    ana, bia = chat.user("Ana"), chat.user("Bia")
    live = await club.table(chat.group(), "/briscola", ana, bia)
    mover = await club.next_turn(live)
    card, step = mover.hand.rows[0][0], live.step
    with closing(sqlite3.connect(path, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        refusal = await mover.press_data(mover.hand, card.data)
        assert "could not save" in refusal.text
        assert (await club.live(live.code)).step == step
    mover.ephemerals.clear()
    assert not (await mover.press_data(mover.hand, card.data)).text
    assert (await club.live(live.code)).step == step + 1


async def test_a_computer_whose_move_was_refused_tries_again(club):
    if (path := sqlite_path(club.database_url)) is None:
        pytest.skip("only SQLite locks a file")
    ana = club.telegram.user("Ana")
    club.stack("Ad 2d 4d", "Ah 2h 4h", turned="5s", leader=0)
    live = await club.table(club.telegram.group(), "/briscola", ana)
    await club.play(live.code, moves=1)
    step = live.step
    with closing(sqlite3.connect(path, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await club.wait(2)
        assert live.step == step
    await club.wait(3)
    assert live.step == step + 1


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE tables SET state = '{{' WHERE code = '{code}'",
        "UPDATE tables SET state = replace(state, 'briscola', 'poker') WHERE code = '{code}'",
        "UPDATE moves SET action = 'Zz' WHERE code = '{code}' AND step = 1",
        "UPDATE moves SET action = '[]' WHERE code = '{code}' AND step = 0",
        "DELETE FROM moves WHERE code = '{code}' AND step = 0",
        "UPDATE messages SET message = '7' WHERE code = '{code}'",
    ],
)
async def test_a_table_that_cannot_be_loaded_is_set_aside_alone(club, caplog, statement):
    chat = club.telegram
    ana, bia = chat.user("Ana"), chat.user("Bia")
    broken, whole = [await club.table(chat.group(), "/briscola", ana, bia) for _ in range(2)]
    await club.play(broken.code, moves=1)
    await damage(club, statement.format(code=broken.code))
    await club.restart()
    assert [
        record.levelname for record in caplog.records if broken.code in record.getMessage()
    ] == ["ERROR"]
    hand = ana.hand_at(broken.code)
    assert "counts for nobody" in (await ana.press_data(hand, hand.rows[0][0].data)).text
    await club.play(whole.code, moves=2)
    assert (await club.live(whole.code)).step == 3
    assert [live.code for live in await club.services.tables.open_for(whole.table.host)] == [
        whole.code
    ]
    caplog.clear()


async def test_a_table_that_was_set_aside_is_listed_again_once_repaired_and_played(club, caplog):
    ana, bia = club.telegram.user("Ana"), club.telegram.user("Bia")
    live = await club.table(club.telegram.group(), "/briscola", ana, bia)
    await club.play(live.code, moves=1)
    await damage(club, "UPDATE tables SET state = 'x' || state")
    await club.restart()
    assert await club.services.tables.open_for(live.table.host) == []
    await damage(club, "UPDATE tables SET state = substr(state, 2)")
    await club.play(live.code, moves=1)
    await club.restart()
    assert [t.code for t in await club.services.tables.open_for(live.table.host)] == [live.code]
    caplog.clear()
