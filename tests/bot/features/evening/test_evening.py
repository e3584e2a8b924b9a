"""Series, /tables, lobbies that last, and what a table agrees on."""

from datetime import UTC

import pytest

from bot.base.words import LANGUAGES, Words
from bot.features.evening.screens import evening_screen
from bot.features.evening.today import Today
from bot.people.directory import Person, Preferences
from bot.platforms.discord.markup import content_of
from bot.tables.table import Phase, Seat, Table
from storage.results import MatchRow
from tests.bot.features.helpers import page_of

pytestmark = pytest.mark.usefixtures("plain_tables")


async def test_watchers_are_mentioned_seldom_can_stop_and_are_forgotten(club, chat):
    room, ana, bia, eva = chat.group(), chat.user("Ana"), chat.user("Bia"), chat.user("Eva")

    def calls():
        return [message for message in room.messages if message.has("Do not") and message.mentions]

    for person in (ana, bia, eva):
        await person.press(await page_of(club, person, "/tables", room), "Tell me")
    for _ in range(2):
        live = await club.table(room, "/truco", ana, start=False)
        await club.wait(60)
    (call,) = calls()
    assert sorted(call.mentions) == [bia.id, eva.id]
    await bia.press(call, "Do not tell me")
    await club.services.eraser.forget(await club.services.directory.find(chat.name, str(eva.id)))
    assert live.chat.preferences.watchers == (live.table.host,)

    page = await page_of(club, bia, "/tables", room)
    await bia.press(page, f"Join {live.code}")
    assert len(live.table.seated) == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_list_of_tables_fits_discord(language):
    people = {
        n: Person(n, "discord", "1", "*" * 64, "", "", True, Preferences()) for n in range(1, 7)
    }
    table = Table("KQ7M2P", "briscola", {}, 1, tuple(map(Seat, people)), phase=Phase.PLAYING)
    match = (MatchRow("KQ7M2P", "briscola", 0, "easy", list(people), [61, 59]), {0: "win"})
    today = Today([match] * 8, people, True)
    page = evening_screen(Words(language), UTC, [table] * 20, people, today, private=True)
    assert len(content_of(page)) <= 2000 and page.text.count("61–59") > 1
