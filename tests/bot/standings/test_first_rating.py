"""A first rating is a beginning: there is nothing that it has risen or fallen from."""

import re

from tests.bot.features.helpers import host_gives_up, page_of
from tests.bot.helpers import pair

CHANGE = re.compile(r"\d+ \([+−]\d+\)")


async def test_only_a_second_rating_shows_a_change(club, plain_tables):
    live, room, ana, bia = await pair(club, club.discord)
    await host_gives_up(club, live, room, ana)
    result = room.board
    assert "Ana starts at" in result.text and not CHANGE.search(result.text)
    for user in (ana, bia):
        await user.press(result, "Rematch")
    await club.wait(5)
    await host_gives_up(club, await club.live(room.board.code), room, ana)
    assert len(CHANGE.findall(room.board.text)) == 2
    history = (await page_of(club, ana, "/history", ana.dm)).text
    assert len(CHANGE.findall(history)) == history.count("first rating") == 1
