"""The everyday commands, and what a wrong one is told."""

import re

from tests.bot.helpers import page_after
from tests.bot.play.test_play import two_at_truco
from tests.games import every_game
from tests.routes import all_routes


async def test_help_lists_every_command_and_discord_registers_them(club, chat):
    listed = {command.name for command in all_routes().listed}
    assert {"truco", "briscola", "table", "hand", "leave", "help", "leaderboard"} <= listed
    assert set(club.discord.commands["en"]) == listed
    ana = chat.user("Ana")
    said = (await page_after(club, ana, (await ana.send("/help")).message, "Commands")).text
    assert set(re.findall("/([a-z]+)", said)) == listed


async def test_every_command_works_with_no_argument(club, chat):
    for name in club.discord.commands["en"]:
        answer = await chat.user("Ana").send(f"/{name}", chat.group())
        assert answer.text
        assert "went wrong" not in answer.text


async def test_a_wrong_argument_says_what_is_right(club, chat):
    room = chat.group()
    answer = await chat.user("Ana").send("/briscola 7", room)
    assert "/briscola takes one of these, or nothing: 2, 3, 4, 5, 6, chiamata." in answer.text
    assert club.services.tables.in_memory == {}


async def test_a_missing_permission_names_the_cure(club):
    room = club.discord.group()
    room.bot_is_member = False
    assert "Send Messages" in (await club.discord.user("Ana").send("/truco", room)).text
    assert club.services.tables.in_memory == {}


async def test_where_files_are_forbidden_the_board_is_text(club, chat):
    room = chat.group()
    room.allows_pictures = False
    await chat.user("Ana").send("/truco", room)
    await club.wait(3)
    assert (room.board.picture, room.board.has("Join")) == (None, True)


async def test_telegram_messages_that_are_not_for_this_bot(club):
    chat = club.telegram
    room, ana = chat.group(), chat.user("Ana")
    for text in ("/truco@other_bot", "/roll", "truco!"):
        await ana.send(text, room)
    await chat.deliver({"edited_message": chat.typed(ana, room, "/truco")["message"]})
    assert room.messages == []
    anonymous = {"sender_chat": {"id": room.chat, "type": "supergroup"}}
    assert "cannot tell who you are" in (await chat.command(ana, room, "/truco", **anonymous)).text


async def test_a_link_cannot_press_a_button_that_gives_something_up(club):
    live, _, ana, _ = await two_at_truco(club, club.telegram)
    assert "leads nowhere" in (await ana.send(f"/start leave_{live.code}")).text
    assert len(live.table.present) == 2


async def test_table_and_hand_post_again_and_remove_the_old_message(club, chat):
    _, room, ana, _ = await two_at_truco(club, chat)
    board, hand = room.board, ana.hand
    await ana.send("/table", room)
    await ana.send("/hand")
    await club.wait(6)
    assert board.deleted
    assert hand.deleted
    for new, old in ((room.board, board), (ana.hand, hand)):  # the clock has run on meanwhile
        assert re.sub("⏱.*", "", new.text) == re.sub("⏱.*", "", old.text)


async def test_only_the_host_sets_options_and_a_chat_remembers_them(club, chat):
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    live = await club.table(room, "/truco", ana, bia, options=["Paulista", "30 s"], start=False)
    simple = f"set|{live.code}|rules|simple"
    assert "Only the host, Ana" in (await bia.press_data(room.board, simple)).text
    assert "Only the host, Ana" in (await bia.press(room.board, "Start")).text
    assert live.table.options.items() >= {"players": 4, "eleven": True, "face_down": True}.items()
    await ana.press(room.board, "Start")
    await club.restart()
    again = (await club.table(room, "/truco 2", bia, start=False)).table
    assert (again.options["eleven"], again.clock, len(again.seats)) == (True, 30, 2)
    assert (await club.table(room, "/briscola", bia, start=False)).table.clock == 60


async def test_the_lobby_goes_from_briscola_to_chiamata(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    live = await club.table(room, "/briscola 3", ana, options=["4", "5"], start=False)
    assert (live.table.game, len(live.table.seats)) == ("chiamata", 5)
    assert (await page_after(club, ana, room.board, "Options")).has("✓5 hands")


async def test_two_tables_in_one_chat_do_not_cross(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    truco = await club.table(room, "/truco 2", ana)
    briscola = await club.table(room, "/briscola", ana)
    await club.play(briscola.code, moves=2)
    assert truco.table.host not in truco.actors
    which = (await ana.send("/leave", room)).message
    await ana.press(which, truco.code)
    assert (truco.table.paused, briscola.table.paused) == (True, False)


async def test_a_match_against_computers_waits_and_is_resumed_days_later(club, chat):
    ana = chat.user("Ana")
    live = await club.table(ana.dm, "/briscola", ana)
    await club.play(live.code, moves=2)
    assert "paused" in (await ana.send("/leave")).text
    await club.wait(120)
    assert club.services.tables.in_memory == {}
    await club.restart(down_for=5 * 86400)
    await ana.send("/resume")
    await club.play(live.code)
    assert ana.hand.has("Rematch")


@every_game
async def test_rules_turn_their_pages_in_place(club, chat, game):
    ana = chat.user("Ana")
    page = (await ana.send(f"/rules {game}")).message
    assert "From strongest: " in page.text
    for label in [button.label for button in page.buttons if button.data.startswith("rules|")]:
        await ana.press(page, label)
        await club.wait(2)
        assert label in page.text.partition("\n")[0]
    assert "Tips" in page.text
