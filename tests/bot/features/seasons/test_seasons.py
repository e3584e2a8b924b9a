"""Last month, pairs, people only, head to head, seasons and a chat's one topic."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.chat.address import Address
from bot.standings.boards import month_before
from bot.tables.table import Seat
from storage.boards import OVERALL, Leaderboard
from storage.chat_moves import move_chat
from storage.pairs import PairStore
from storage.retention import RetentionStore
from storage.seasons import SeasonStore
from storage.standings import StandingStore
from tests.bot.standings.helpers import books_of, known, truco_won_by
from tests.bot.standings.test_at_the_table import forget
from tests.bot.standings.test_pages import chat_of, turn

pytestmark = pytest.mark.usefixtures("plain_tables")

A_MONTH = 31 * 86400


async def an_evening(club, chat, matches=2):
    """Ana and Caio beat Bia and Duda; last month Duda beat a computer."""
    room, books = chat.group(), books_of(club)
    users = [chat.user(name, admin=name == "Ana") for name in ("Ana", "Bia", "Caio", "Duda")]
    ids, here, now = (
        await known(club, *users),
        await chat_of(club, users[0], room),
        club.clock.now(),
    )
    await books.settle(truco_won_by(0), ids[3], chat=here, at=now - A_MONTH)
    for _ in range(matches):
        await books.settle(truco_won_by(0, 4), *ids, chat=here, at=now)
    return room, users


def rows(text):
    return [line.split(" · ")[0] for line in text.splitlines() if " in " in line and " · " in line]


async def test_last_month_people_only_and_pairs(club):
    room, (ana, *_) = await an_evening(club, club.discord)
    page = (await ana.send("/leaderboard", room)).message
    assert len(page.buttons) == 7
    assert "Duda · " in page.text and "1 win in 3" in page.text
    assert "1 win in 3" not in await turn(club, ana, page, "People only")
    assert "0 wins in 2" in page.text
    assert rows(await turn(club, ana, page, "Pairs")) == ["🥇 Ana and Caio", "🥈 Bia and Duda"]
    assert not page.has("hiamata")
    for label in ("All matches", "This month", "Last month"):
        await turn(club, ana, page, label)
    assert rows(page.text) == ["🥇 Duda"]
    for data in (
        "chiamata|chat|pairs|ever",
        "all|chat|x|ever",
        "all|chat|people|1",
        "all|all|people|0",
    ):
        assert "not know that button" in (await ana.press_data(page, f"top|{data}|1")).text
    assert (month_before(202701), month_before(202712)) == (202612, 202711)


async def test_stats_of_another_show_the_record_between_the_two(club):
    room, (ana, bia, caio, _) = await an_evening(club, club.telegram)
    await books_of(club).settle(truco_won_by(1), *await known(club, ana, bia))
    assert "Head to head: Ana 2–1 Bia" in (await ana.send("/stats Bia", room)).text
    assert "Head to head: Bia 1–2 Ana" in (await bia.send("/stats Ana", room)).text
    together = (await ana.send("/stats Caio")).text
    assert "Partnering Ana: won 2 of 2" in together and "Head to head" not in together
    assert "Head to head" not in (await caio.send("/stats")).text


async def test_an_admin_closes_a_season_once_and_its_table_is_kept(club, chat):
    room, (ana, bia, caio, _) = await an_evening(club, chat, matches=10)
    (a,), overall = await known(club, ana), rows((await ana.send("/leaderboard")).text)
    settings = (await ana.send("/settings", room)).message
    assert "Close season 1?" in await turn(club, ana, settings, "Close the season")
    yes = settings.button("Yes").data
    assert "Only an admin" in (await bia.press_data(room.visible[0], yes)).text
    await turn(club, ana, settings, "Yes")
    said = room.visible[-1].text
    assert "Season 1 is over" in said and "Best pair at Truco: Ana and Caio" in said
    assert "Truco champions: Caio, Ana" in said
    await books_of(club).settle(truco_won_by(0), a, chat=await chat_id(club, ana, room))
    assert "closed already" in (await ana.press_data(settings, yes)).text

    page = (await bia.send("/leaderboard", room)).message
    assert ("season 2" in page.text, rows(page.text)) == (True, ["🥇 Ana"])
    assert len(rows(await turn(club, bia, page, "Season 1"))) == 4
    assert "season 1, closed on Jan 15, 2027" in page.text
    assert len(rows((await ana.send("/leaderboard")).text)) == len(overall)
    await forget(club, caio)
    assert rows(await turn(club, bia, page, "Pairs")) == ["🥇 Bia and Duda"]
    assert "Caio" not in await turn(club, bia, page, "All matches")


async def close_season(club, admin, room):
    settings = (await admin.send("/settings", room)).message
    for label in ("Close the season", "Yes"):
        await turn(club, admin, settings, label)
    return room.visible[-1].text


async def test_a_provisional_rating_ranks_below_the_regulars_and_takes_no_title(club):
    chat, books = club.discord, books_of(club)
    room, users = chat.group(), [chat.user(name, admin=True) for name in "ABCDEF"]
    (*regulars, e, f), here = await known(club, *users), await chat_of(club, users[0], room)
    for number in range(10):
        await books.settle(truco_won_by(number % 2, 4), *regulars, chat=here)
    await books.settle(truco_won_by(0, 4), e, None, f, chat=here, level="hard")
    ratings = [(await books.standing(p, scope=here)).rating for p in (*regulars, e)]
    assert max(ratings) == ratings[-1]
    page = (await users[0].send("/leaderboard truco", room)).message
    assert rows(page.text)[-2:] == ["5. F", "5. E"]
    assert rows(await turn(club, users[0], page, "Pairs"))[-1] == "🥉 E and F"
    assert "no. 5 of 6" in (await users[4].send("/stats")).text
    said = await close_season(club, users[0], room)
    assert "Truco champions: D, B" in said and "Best pair at Truco: B and D" in said

    await books.settle(truco_won_by(0, 4), e, None, f, chat=here)
    said = await close_season(club, users[0], room)
    assert "No champion" in said and "🥇" not in said


@pytest.mark.parametrize("closers", ["on", "onn", "nono"])
async def test_a_group_and_its_supergroup_keep_every_season_of_both(books, closers):
    old, new = [await books.directory.chat_at(Address("telegram", n), "en") for n in ("-1", "-2")]
    teams = []
    for at, closer in enumerate(closers):
        chat, team = (old if closer == "o" else new).id, await books.people(f"A{at}", f"B{at}")
        await books.settle(truco_won_by(0, 4), team[0], None, team[1], chat=chat)
        number = closers[: at + 1].count(closer)
        await books.database.write(
            lambda tx, c=chat, n=number, t=at: SeasonStore(tx).close(c, n, t)
        )
        teams.append(team)

    def work(tx):
        move_chat(tx, "telegram", "-1", "-2")
        assert SeasonStore(tx).closed(old.id) == list(range(len(closers)))
        for number, team in enumerate(teams, 1):
            board = Leaderboard(old.id, "truco", number)
            assert sorted(s.person for _, s in StandingStore(tx).page(board, 0, 9)) == team
            assert [list(s.people) for _, s in PairStore(tx).page(board, 0, 9)] == [team]

    await books.database.write(work)


async def chat_id(club, user, room):
    platform = next(name for name, fake in club.fakes.items() if fake is user.platform)
    query = f"SELECT id FROM chats WHERE platform = '{platform}' AND chat_id = '{room.chat}'"
    return await club.services.database.read(
        lambda tx: tx.connection.exec_driver_sql(query).scalar_one()
    )


async def test_a_pair_does_as_the_worse_off_and_hides_or_moves_with_its_people(books):
    ana, bia, caio = await books.people("Ana", "Bia", "Caio")
    await books.settle(truco_won_by(0, 4), ana, None, Seat(bia, hinted=True), chat=7)
    await books.settle(truco_won_by(0, 4), ana, None, Seat(bia, away=True), chat=7)
    await books.settle(truco_won_by(0, 4), caio, None, ana, chat=7)

    def work(tx):
        StandingStore(tx).set_hidden(caio, True)
        StandingStore(tx).move_scope(7, 8)
        pages = (PairStore(tx).page(Leaderboard(s, "truco"), 0, 9) for s in (OVERALL, 7, 8))
        return [[(rank, s.people, s.matches, s.wins) for rank, s in page] for page in pages]

    lost, won = ((ana, bia), 1, 0), ((ana, caio), 1, 1)
    assert await books.database.write(work) == [[(1, *lost)], [], [(1, *won), (2, *lost)]]


async def test_an_admin_keeps_tables_to_one_topic(club):
    chat = club.telegram
    group, ana = chat.group(), chat.user("Ana", admin=True)
    cards, news = chat.thread(group), chat.thread(group)
    assert not (await ana.send("/settings", group)).message.has("Tables")
    page = (await ana.send("/settings", cards)).message
    assert "Tables: only in this topic" in await turn(club, ana, page, "Tables only here")
    for elsewhere in (group, news):
        assert "only in the topic" in (await ana.send("/truco", elsewhere)).text
    assert (await club.table(cards, "/truco", ana, start=False)).code == cards.board.code
    await turn(club, ana, (await ana.send("/settings", group)).message, "Tables anywhere")
    assert (await club.table(news, "/truco", ana, start=False)).code == news.board.code


async def test_a_late_match_on_the_months_last_evening_keeps_its_day_and_month(club):
    chat, books = club.telegram, books_of(club)
    room, ana = chat.group(), chat.user("Ana", language="pt-BR", admin=True)
    here, (a,) = await chat_of(club, ana, room), await known(club, ana)
    evening = datetime(2027, 1, 31, 21, 13, tzinfo=ZoneInfo("America/Sao_Paulo")).timestamp()
    await books.settle(truco_won_by(0), a, chat=here, at=evening)
    assert await books.record(a, scope=here, month=202701) == (1, 1)
    assert await books.record(a, month=202701) == (1, 1)
    assert "31 de jan. de 2027" in (await ana.send("/history")).text

    assert "Não conheço" in (await ana.send("/settings fuso ../../etc/passwd", room)).text
    assert "daqui agora é: Tóquio" in (await ana.send("/settings fuso toquio", room)).text
    await books.settle(truco_won_by(0), a, chat=here, at=evening)
    assert await books.record(a, scope=here, month=202702) == (1, 1)
    page = (await ana.send("/settings")).message
    for label in ("Fuso: São Paulo", "Roma"):
        await turn(club, ana, page, label)
    assert "1 de fev. de 2027" in (await ana.send("/history")).text


async def test_a_chat_that_is_deleted_takes_its_pairs_and_seasons_along(books):
    chat = await books.directory.chat_at(Address("telegram", "-5"), "en")
    await books.settle(truco_won_by(0, 4), *await books.people(*"ABCD"), chat=chat.id)
    await books.directory.prefer_in(chat, left_at=5.0)

    def work(tx):
        SeasonStore(tx).close(chat.id, 1, 2.0)
        before = PairStore(tx).size(board := Leaderboard(chat.id, "truco", 1))
        RetentionStore(tx).delete_chat(chat.id, 9.0, str)
        return before, PairStore(tx).size(board), SeasonStore(tx).closed(chat.id)

    assert await books.database.write(work) == (2, 0, [])
