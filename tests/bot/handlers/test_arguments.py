"""Commands that are given two choices."""

import pytest

pytestmark = pytest.mark.usefixtures("plain_tables")


async def test_choices_that_clash_are_named(club):
    for chat, typed, said in [
        (club.discord, "/briscola players:4 rules:chiamata", "chiamata is for 5 players, not 4"),
        (club.telegram, "/briscola chiamata 2", "chiamata is for 5 players, not 2"),
        (club.telegram, "/truco 2 4", "both 2 and 4"),
        (club.telegram, "/truco mineiro 2 paulista", "both mineiro and paulista"),
        (club.telegram, "/briscola 7", "2, 3, 4, 5, 6, chiamata"),
    ]:
        assert said in (await chat.user("Ana").send(typed, chat.group())).text


async def test_choices_that_agree_open_the_table(club):
    for chat, typed, seats, named in [
        (club.discord, "/truco players:2 rules:mineiro", 2, "mineiro"),
        (club.telegram, "/briscola 5 chiamata", 5, "chiamata"),
    ]:
        room = chat.group()
        live = await club.table(room, typed, chat.user("Ana"), start=False)
        assert len(live.table.seats) == seats
        assert named in room.board.text.lower()
