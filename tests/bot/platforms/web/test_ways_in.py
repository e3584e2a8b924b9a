"""From a chat to the page as the same person, and by a link as a guest."""

from urllib.parse import unquote, urlencode

from bot.platforms.web import mini_app
from bot.tables.timing import DAYS
from tests.bot.platforms.web.helpers import play_on, settled
from tests.fakes import telegram
from tests.fakes.club import Club
from tests.fakes.page import init_data

VECTOR = {
    "auth_date": "1650385342",
    "query_id": "test",
    "user": '{"id":42,"first_name":"Test"}',
    "hash": "46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803",
}


def test_telegrams_word_is_taken_only_when_signed_for_our_bot_within_a_day():
    def sender(token="42:TEST", now=1650385342, **changes):
        found = mini_app.verified(urlencode(VECTOR | changes), token, now)
        return found and found[0]

    assert (sender().user_id, sender().name) == ("42", "Test")
    assert sender(now=1650385342 + DAYS)
    assert not sender(now=1650385343 + DAYS)
    assert not sender(token="43:TEST")
    assert not sender(user='{"id":43,"first_name":"Test"}')
    assert not sender(hash="é") and not mini_app.verified("junk", "42:TEST", 0)


async def test_without_the_setting_the_chat_has_no_way_in_and_no_port_opens(database_url):
    async with Club(database_url) as club:
        room, ana = club.telegram.group(), club.telegram.user("Ana")
        await club.table(room, "/truco", ana)
        await club.wait(5)
        assert not room.board.has("Live table") and not ana.hand.has("Live table")
        assert "web" not in club.platforms


async def test_telegram_opens_a_mini_app_from_the_hand_and_from_the_group(club, visit, monkeypatch):
    room, ana = club.telegram.group(), club.telegram.user("Ana")
    live = await club.table(room, "/truco", ana, start=False)
    await ana.press(room.board, "Live table")  # BotFather has no Main Mini App: by the private chat
    await ana.send(f"/start live_{live.code}")
    assert ana.dm.visible[-1].button("Live table").url == f"{club.address}/t/{live.code}"

    monkeypatch.setitem(telegram.BOT, "has_main_web_app", True)
    await club.restart()
    await ana.press(room.board, "Start")
    await club.wait(10)
    assert room.board.button("Live table").url.endswith(f"?startapp={live.code}")
    assert ana.hand.button("Live table").url == f"{club.address}/t/{live.code}"
    signed = init_data(
        ana, club.telegram.settings["TELEGRAM_TOKEN"], club.clock.now(), start_param=live.code
    )
    page = await visit("", init_data=signed)
    assert [card["card"] for card in page.frame["cards"]] == list(
        (await club.live(live.code)).match.hand.cards[0]
    )


async def personal_link(user, message):
    answer = await user.press(message, "Live table")
    assert answer.message.only_for is user or answer.message.room.owner is user
    return answer.message.button("Live table").url


async def test_a_personal_link_works_once_and_briefly_and_a_preview_spends_nothing(
    club, visit, http
):
    room, ana = club.discord.group(), club.discord.user("Ana")
    live = await club.table(room, "/truco", ana)
    link = await personal_link(ana, room.board)
    assert (await http.get(link)).status == 200
    key = link.partition("#key=")[2]
    own, second = await visit(live.code, key=key), await visit(live.code, key=key)
    assert len(own.frame["cards"]) == 3
    assert second.frame["cards"] == [] and "has been used" in second.notices[0]

    late = (await personal_link(ana, room.board)).partition("#key=")[2]
    await club.wait(301)
    assert (await visit(live.code, key=late)).secret == ""


async def test_one_table_mixes_discord_telegram_the_page_and_a_computer(club, visit):
    room, ana, bia = club.discord.group(), club.discord.user("Ana"), club.telegram.user("Bia")
    live = await club.table(room, "/briscola 4", ana, start=False)
    await bia.send(f"/join {live.code}")
    invitation = (await bia.press_data(bia.hand, f"invite|{live.code}")).message
    link = f"{club.address}/t/{live.code}"
    assert link in invitation.text and link in unquote(invitation.button("WhatsApp").url)
    caio = await visit(live.code, "Caio")
    await club.wait(5)
    assert "Caio" in room.board.text and "friendly" in room.board.text and "friendly" in caio.story
    await ana.press(room.board, "Start")
    while not live.match or not live.match.over:
        await settled(club, caio, seconds=2)
        if caio.frame["my_turn"]:
            assert not await caio.press_data(caio.moves[0])
        elif live.asked_person:
            await club.play(live.code, moves=1)
    await settled(club, caio, seconds=20)
    assert [report.rating for report in live.table.reports] == [None] * 3
    assert "not rated" in caio.story and "not rated" in ana.hand.text
    assert "Ana" not in (await ana.send("/leaderboard")).message.text
    await caio.press("Statistics")
    assert "Caio" in caio.sheet and "1 match" in caio.sheet and "Rating" not in caio.sheet
    await caio.press("History")
    assert live.code in caio.sheet


async def test_a_match_on_the_page_is_rated_and_a_rematch_takes_the_page_along(club, visit):
    ana = club.telegram.user("Ana")
    await ana.press_data((await ana.send("/start")).message, "play|briscola")
    await club.wait(2)
    live = await club.live(ana.hand.code)
    page, watcher = await visit(live.code, ana), await visit(live.code)
    await play_on(club, live, [page])
    assert live.table.reports[0].rating is not None
    await page.press("Review")
    await settled(club, page, seconds=1)
    assert "🔍" in page.sheet
    await page.press("Rematch")
    await settled(club, page, watcher, seconds=1)
    assert (
        live.code != page.frame["code"] == watcher.frame["code"] and len(page.frame["cards"]) == 3
    )
    assert (await visit(live.code, ana)).frame["code"] == page.frame["code"]


async def test_under_run_a_guest_needs_a_link_and_the_host_can_remove_them(club, visit):
    stranger = await visit("")
    assert stranger.frame["bar"] == [] and "Ask a friend" in stranger.story
    assert await stranger.press_data("play|truco", name="Eve") and stranger.secret == ""
    assert "no table" in (await visit("ABCDEF")).story.lower()

    room, ana = club.discord.group(), club.discord.user("Ana")
    live = await club.table(room, "/truco", ana, start=False)
    nameless = await visit(live.code)
    for name in ("", " ", "🤖 Zeca", "x" * 33):
        assert await nameless.press("Join", name=name) and nameless.secret == ""
    guest = await visit(live.code, "Eve")
    assert await guest.press_data("typed|truco")
    await ana.press_data(room.board, f"host-remove|{live.code}|{live.table.seated[1]}")
    await settled(club, guest, seconds=1)
    assert await guest.press("Join") and len(live.table.seated) == 1


async def test_a_guest_keeps_their_seat_over_a_restart_and_can_erase_themselves(club, visit):
    room, ana = club.discord.group(), club.discord.user("Ana")
    live = await club.table(room, "/truco 2", ana, start=False)
    guest = await visit(live.code, "Eve")
    await ana.press(room.board, "Start")
    await settled(club, guest, seconds=1)
    cards, secret = guest.frame["cards"], guest.secret
    await club.restart()
    await guest.open()
    assert guest.frame["cards"] == cards and guest.frame["events"] is None
    await guest.press("Erase me")
    await guest.press_data(
        next(b["data"] for row in guest.pages[-1]["buttons"] for b in row if "erase" in b["data"]),
        page="x",
    )
    await guest.until(lambda: guest.socket.closed)
    assert (await visit(live.code, passes=[secret])).frame["cards"] == []


async def test_a_pass_cannot_erase_its_person_and_forgetme_ends_it(club, visit):
    room, ana, bia = club.telegram.group(), club.telegram.user("Ana"), club.telegram.user("Bia")
    live = await club.table(room, "/truco 2", ana, bia)
    page = await visit(live.code, ana)
    await page.press("Privacy")
    assert "in your chat" in await page.press("Erase my data")
    question = (await ana.send("/forgetme")).message
    await ana.press_data(question, next(b.data for b in question.buttons if "erase" in b.data))
    await page.until(lambda: page.socket.closed)
    assert (await visit(live.code, passes=[page.secret])).secret == ""


async def test_a_guest_is_erased_after_thirty_days_away(club, visit):
    live = await club.table(club.discord.group(), "/truco", club.discord.user("Ana"), start=False)
    gone, regular = await visit(live.code, "Gone"), await visit(live.code, "Regular")
    people = [live.people[person] for person in live.table.seated[1:]]
    await gone.close()
    for _ in range(2):
        await regular.close()
        club.clock.skip(16 * DAYS)
        await regular.open()
        await club.wait(1)
    assert [person.erased for person in people] == [True, False]
