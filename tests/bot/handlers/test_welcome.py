"""The first minute: the hello, the Play buttons, stray text, and commands' other names."""

import asyncio
import re
from collections import Counter

from bot.base.words import LANGUAGES, Words
from bot.chat.address import Address
from bot.chat.intents import ADDED, Intent
from bot.tables.table import Phase
from tests.bot.helpers import page_after
from tests.routes import all_routes


def tables(club):
    return [live.table for live in club.services.tables.in_memory.values()]


async def test_one_press_deals_and_a_double_tap_deals_once(club, chat, plain_tables):
    ana = chat.user("Ana")
    start = (await ana.send("/help")).message
    assert start.buttons[0].label.endswith("Play Truco")
    assert len(start.text.splitlines()) <= 3
    for game in ("Truco", "Briscola", "chiamata"):
        await asyncio.gather(*(ana.press(start, f"Play {game}") for _ in range(2)))
        await club.wait(3)
    assert [(t.game, t.phase) for t in tables(club)] == [
        (game, Phase.PLAYING) for game in ("truco", "briscola", "chiamata")
    ]
    assert len(ana.dm.messages) == 4
    assert all(live.match for live in club.services.tables.in_memory.values())


async def test_play_keeps_the_last_set_up_and_goes_back_to_an_unfinished_match(club, plain_tables):
    ana = club.telegram.user("Ana")
    start = (await ana.send("/start")).message
    place = Address("telegram", str(ana.id), private=True)
    home = await club.services.directory.chat_at(place, "")
    await club.services.directory.prefer_in(home, setups={"truco": {"players": 2, "level": "easy"}})
    await ana.press(start, "Play Truco")
    await club.wait(3)
    await ana.send("/leave")
    again = (await ana.send("/start")).message
    assert "you began" in (await ana.press(again, "Play Truco")).toast
    await club.wait(5)
    (table,) = tables(club)
    assert (len(table.seats), table.level, table.paused) == (2, "easy", False)
    assert ana.dm.visible[-1].code == table.code


async def test_in_a_group_play_opens_one_lobby_for_all_who_press_it(club, plain_tables):
    chat = club.telegram
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    hello = (await ana.send("/help", room)).message
    await asyncio.gather(*(person.press(hello, "Play Truco") for person in (ana, ana, bia)))
    (table,) = tables(club)
    assert (table.phase, len(table.seats), len(table.seated)) == (Phase.LOBBY, 4, 2)


async def test_a_chat_is_greeted_once_in_its_language(club, plain_tables):
    added = Intent("1", Address("discord", "5", "6"), None, ADDED, chat_language="it")
    replies = await asyncio.gather(*(club.app.router.handle(added) for _ in range(2)))
    await club.restart()
    replies.append(await club.app.router.handle(added))
    (hello,) = [reply.page for reply in replies if reply.page]
    assert "Ciao!" in hello.text
    assert not any(reply.notice for reply in replies)


async def test_stray_text_gets_one_line_and_a_bare_code_joins(club, plain_tables):
    chat = club.telegram
    ana, bia = chat.user("Ana"), chat.user("Bia")
    live = await club.table(chat.group(), "/truco", ana, start=False)
    for text in ("good evening", "phrase", "embark"):
        said = (await bia.send(text)).message
        assert "\n" not in said.text and said.has("Play Briscola")
    assert not (await bia.send("AAAAA2")).message.buttons
    await bia.send(live.code.lower())
    assert len(live.table.seated) == 2


async def test_commands_answer_to_their_names_in_every_language(club, plain_tables):
    gio = club.telegram.user("Giò", language="it")
    listed = await page_after(club, gio, (await gio.send("/ajuda")).message, "Comandi")
    assert "/classifica " in listed.text
    assert (await gio.send("/Estatísticas")).text == (await gio.send("/stats")).text
    for command in ("/chiamata", "/briscola Chiamata"):
        await gio.send(command)
    assert [table.game for table in tables(club)] == ["chiamata"] * 2


def test_no_two_commands_share_a_name_and_every_name_suits_both_platforms():
    commands = all_routes().commands.values()
    assert max(Counter(name for c in commands for name in c.names).values()) == 1
    for command in all_routes().listed:
        for language in LANGUAGES:
            assert all(re.fullmatch("[a-z]{1,32}", n) for n in command.names_in(Words(language)))
