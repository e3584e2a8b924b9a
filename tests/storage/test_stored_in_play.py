"""Release 0f47420 was stopped with a slow game and both of a knockout's semi-finals in mid-hand."""

from itertools import count
from pathlib import Path

import pytest

from bot.tables.timing import DAYS, HOURS
from tests.bot.features.tournaments.helpers import Cup
from tests.fakes.clock import FakeClock
from tests.fakes.club import Club
from tests.storage.stored.evening import cast_of
from tests.storage.test_stored import put_in_place, rows

STORED = Path(__file__).with_name("stored") / "releases" / "0f47420.db"
SLOW_GAME, TOURNAMENT, SEMI_FINALS = "DVGRD2", "H9Q7VN", ["DWTRBV", "WEG7P3"]
STOPPED_AT = 1_800_109_100


@pytest.fixture
async def upgraded(database_url, tmp_path):
    """Today's bot on that database, started three days later."""
    await put_in_place(STORED, database_url, tmp_path)
    club = Club(database_url)
    club.clock = FakeClock(STOPPED_AT + 3 * DAYS)
    cast = cast_of(club)
    club.telegram._ids = club.discord._ids = count(10**6)  # the stored messages are not theirs
    club.telegram.checks_models = False
    async with club:
        club.show_pictures(False)
        yield club, cast


def stored_steps(code):
    return rows(STORED, f"SELECT count(*) FROM moves WHERE code = '{code}'")[0][0]


async def test_its_slow_game_keeps_its_day_and_is_played_to_the_end(upgraded):
    club, cast = upgraded
    club.clock.skip(HOURS)
    await club.wait(60)
    live = await club.live(SLOW_GAME)
    assert (live.table.clock, live.step) == (DAYS, stored_steps(SLOW_GAME))
    for person in (cast.ana, cast.bia):
        which = (await person.send("/hand")).message
        await person.press_data(which, f"hand|{SLOW_GAME}")
    await club.wait(10)
    await club.play(SLOW_GAME)
    live = await club.live(SLOW_GAME)
    assert live.table.ending == "played" and live.table.reports and None not in live.actors


@pytest.mark.slow
async def test_its_tournament_goes_on_to_a_champion(upgraded):
    club, cast = upgraded
    cup = Cup(club, cast.channel, [cast.gino, cast.lia, cast.ana, cast.bia])
    cup.code = TOURNAMENT
    assert cup.tables == SEMI_FINALS
    await cup.play_at_once()
    for code in SEMI_FINALS:
        assert (await club.live(code)).table.ending == "played"
    await club.wait(10)
    await cup.ready()
    await club.until(lambda: cup.tables)
    await cup.play_round()
    assert cup.board.text.endswith("is the champion!")
