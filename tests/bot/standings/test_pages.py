"""/leaderboard, /stats, /achievements and /history, as a player meets them."""

import json
from io import BytesIO

from PIL import Image

from bot import art
from bot.art.chart import grid_for
from bot.base.words import Words
from bot.chat.intents import Sender
from bot.chat.screen import Chart
from engine.record import replay_text, verdict
from storage.standings import StandingStore
from tests.bot.standings.helpers import DECEMBER, books_of, known, played_out, truco_won_by
from tests.bot.standings.test_boards import BOARD, put
from tests.fakes.process import carteado

TWO_MONTHS = 62 * 86400


async def chat_of(club, user, room):
    await user.send("/leaderboard", room)
    return await club.services.database.read(_last_chat)


def _last_chat(tx):
    return tx.connection.exec_driver_sql("SELECT max(id) FROM chats").scalar_one()


async def turn(club, user, message, label):
    await user.press(message, label)
    await club.wait(5)
    return message.text


async def test_the_leaderboard_turns_pages_and_shows_the_askers_place(club):
    chat = club.telegram
    ana, books = chat.user("Ana"), books_of(club)
    people = [*await books.people(*(f"P{n}" for n in range(24))), *await known(club, ana)]

    def fill(tx):
        for number, person in enumerate(people):
            put(StandingStore(tx), BOARD, person, 1300 - number, matches=9 + (number < 24))

    await books.database.write(fill)
    page = (await ana.send("/leaderboard truco")).message
    assert (
        "Truco · page 1 of 3\n🥇 P0 · 1300 · 1 win in 10\n🥈 P1 · 1299 · 1 win in 10" in page.text
    )
    assert "10. P9 · 1291 · 1 win in 10\n⋯\n25. Ana · 1276* · 1 win in 9" in page.text
    assert "Provisional: under 10 matches" in page.text
    assert "page 2 of 3\n11. P10" in await turn(club, ana, page, "Next")
    assert "24. P23 · 1277 · 1 win in 10\n25. Ana" in await turn(club, ana, page, "My place")
    assert not page.has("Next")
    for data in (
        "top|truco|all|everyone|ever|x",
        "top|poker|all|everyone|ever|1",
        "top|truco|all|everyone|ever|99999999999",
    ):
        assert (await ana.press_data(page, data)).text == Words("en")("button-unknown")


async def test_scope_period_and_hiding(club):
    chat = club.discord
    room, elsewhere, books = chat.group(), chat.group(), books_of(club)
    ana, bia, caio = users = [chat.user(name) for name in ("Ana", "Bia", "Caio")]
    a, b, c = await known(club, *users)
    here, now = await chat_of(club, ana, room), club.clock.now()
    await books.settle(truco_won_by(0), a, chat=here, at=now)
    await books.settle(truco_won_by(0), b, chat=here, at=now - TWO_MONTHS)
    await books.settle(truco_won_by(0, 4), c, None, a, at=now)

    def listed(text):
        return {user.name for user in users if user.name in text}

    page = (await ana.send("/leaderboard", room)).message
    assert listed(page.text) == {"Ana", "Bia"}
    assert listed(await turn(club, ana, page, "This month")) == {"Ana"}
    assert listed(await turn(club, ana, page, "Overall")) == {"Ana", "Caio"}
    assert "Best partner: Ana" in (await bia.send("/stats caio", elsewhere)).text
    await club.services.directory.prefer((await books.directory.people([a]))[a], hidden=True)
    await books.settle(truco_won_by(0), a, at=now)
    assert listed(await turn(club, ana, page, "All time")) == {"Bia", "Caio"}
    assert listed(await turn(club, ana, page, "This chat")) == {"Ana", "Bia"}
    assert "You are hidden" in (await ana.send("/leaderboard")).text
    assert "3 matches" in (await bia.send("/stats Ana", room)).text
    assert "I know no player" in (await bia.send("/stats Ana", elsewhere)).text
    stats = (await bia.send("/stats caio", elsewhere)).message
    assert "Best partner: a hidden player" in stats.text
    assert "not shown here" in (await bia.press_data(stats, f"stats|{a}|truco")).text
    assert "Best partner: Ana" in (await caio.send("/stats")).text


async def test_stats_of_each_game_with_and_without_the_picture(club, chat):
    ana, books = chat.user("Ana Souza"), books_of(club)
    assert "no rated match yet" in (await ana.send("/stats")).text
    (a,) = await known(club, ana)
    briscola = played_out("briscola", 1)
    await books.settle(truco_won_by(1), a, level="hard")
    latest = (await books.settle(truco_won_by(0), a, level="hard"))[a].rating
    await books.settle(briscola, a, level="easy")
    await books.settle(played_out("chiamata", 3), a)
    page = (await ana.send("/stats")).message
    assert page.text.startswith(
        f"📊 Ana Souza: Truco\nRating {latest} (provisional) · no. 1 of 1 overall\n"
        "2 matches · 1 win, 0 draws, 1 loss\nWins in a row: 1 now, 1 at best\n\n"
        "Against Hard: won 1 of 2\n\nRaises: 1 made, 0 accepted, 1 run from"
    )
    assert b"ratings=(1000, " in page.picture
    assert f", {latest})".encode() in page.picture
    points = briscola.outcomes[0].points[0]
    assert f"Mean points a hand: {points}.0" in await turn(club, ana, page, "Briscola")
    assert "As defender: won" in await turn(club, ana, page, "hiamata")
    await books.directory.prefer((await books.directory.people([a]))[a], pictures=False)
    assert (await ana.send("/stats")).message.picture is None


async def test_a_player_is_found_by_name_mention_or_choice(club):
    books, room = books_of(club), club.discord.group()
    asker, zoe, one, other = (club.discord.user(n) for n in ("Ivo", "Zoë", "Ana Luz", "Ana Paz"))
    for person in await known(club, zoe, one, other):
        await books.settle(truco_won_by(0), person)
    for typed in ("zoe", f"<@{zoe.id}>"):
        assert "Zoë: Truco" in (await asker.send(f"/stats {typed}", room)).text
    which = (await asker.send("/stats ana", room)).message
    assert "Ana Paz: Truco" in await turn(club, asker, which, "Ana Paz")
    await zoe.send("/settings name Zezé")
    assert "Zezé: Truco" in (await asker.send("/stats ZEZE", room)).text
    for typed in ("%", "\x00", "<@1>", "Ivo", "x" * 3000):
        assert "I know no player" in (await asker.send(f"/stats {typed}", room)).text


async def test_on_telegram_a_reply_or_a_username_names_a_player(club):
    chat, books = club.telegram, books_of(club)
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    caio = await books.directory.meet("telegram", Sender("5", "Caio", username="Zap_King"))
    for person in (*await known(club, bia), caio.id):
        await books.settle(truco_won_by(0), person)
    reply = {"reply_to_message": chat.typed(bia, room, "boa!")["message"]}
    assert "Bia: Truco" in (await chat.command(ana, room, "/stats", **reply)).text
    assert "Caio: Truco" in (await chat.command(ana, room, "/stats @zap_king", **reply)).text


async def test_achievements_show_what_is_earned_and_the_way_to_the_rest(club):
    chat = club.discord
    ana = chat.user("Ana")
    for _ in range(3):
        await books_of(club).settle(truco_won_by(0), *await known(club, ana), at=DECEMBER)
    text = (await ana.send("/achievements")).text
    assert "Ana: 1 of 13 achievements\n\nEarned\n✅ First win · Dec 11, 2026" in text
    assert "🔒 Five in a row ▰▰▰▱▱ 3/5" in text


async def test_history_pages_and_exports_only_ones_own_finished_matches(club):
    chat = club.discord
    ana, bia, ivo = (chat.user(name) for name in ("Ana", "Bia", "Ivo"))
    (a, b), match = await known(club, ana, bia), played_out("briscola", 1, players=4)
    await books_of(club).settle(match, a, b, code="ABC234", level="hard")
    for _ in range(5):
        await books_of(club).settle(truco_won_by(0), a)
    page = (await ana.send("/history")).message
    assert "1. Truco · ✅ Won · 12–11\nagainst 🤖 Normal" in page.text
    assert "with 🤖 Hard · against Bia, 🤖 Hard" in await turn(club, ana, page, "Next")
    await turn(club, ana, page, "Export 6")
    name, content = ana.dm.visible[-1].file
    assert name == "briscola-ABC234.jsonl"
    assert verdict(replay_text(content.decode())) == verdict(match)
    empty = (await ivo.send("/history")).message
    assert "Only those who played" in (await ivo.press_data(empty, "export|ABC234")).text
    live = await club.table(chat.group(), "/truco 2", ivo)
    assert "still in play" in (await ivo.press_data(empty, f"export|{live.code}")).text


async def test_a_record_asked_for_in_a_group_reaches_only_the_asker(club, chat, tmp_path):
    room, ana = chat.group(), chat.user("Ana")
    await books_of(club).settle(truco_won_by(0), *await known(club, ana))
    answer = await ana.send("/history", room)
    page = (await chat.follow(ana, answer.url)).message if answer.url else answer.message
    await turn(club, ana, page, "Export 1")
    assert not any(message.file or "Won" in message.text for message in room.visible)
    name, content = next(message.file for message in chat.messages if message.file)
    if answer.url:  # one run of the real command is enough
        (tmp_path / name).write_bytes(content)
        assert json.loads(carteado(tmp_path, "replay", name).stdout)["winners"] == [0]


def test_the_chart_rises_with_the_rating():
    def gold_rows(ratings):
        image = Image.open(BytesIO(art.draw(Chart("Ana", "", ratings, "", ""))))
        return [
            next(y for y in range(130, 420) if image.getpixel((x, y))[0] > 220) for x in (150, 630)
        ]

    rising, falling = gold_rows((1000, 1090)), gold_rows((1090, 1000))
    assert rising[0] > rising[1] + 100
    assert falling[1] > falling[0] + 100
    for lowest, highest in ((1100, 1100), (-30, 2400), (999, 1001)):
        grid = grid_for(lowest, highest)
        assert grid[0] <= lowest <= highest <= grid[-1]
        assert 2 <= len(grid) <= 6
