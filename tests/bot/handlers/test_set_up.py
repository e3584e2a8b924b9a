"""Setting a table up by buttons alone: Change game, Options, a group's table, a name."""

import asyncio

import pytest

from bot.base.words import LANGUAGES, Words
from bot.chat.widths import IN_A_GROUP, IN_PRIVATE, cut_labels
from bot.people.directory import Person, Preferences
from bot.screens import presses
from bot.screens.change_game import change_game_page
from bot.screens.context import PublicTable, Viewer
from bot.screens.games import SCREENS
from bot.screens.help import SECTIONS, commands_page
from bot.screens.lobby import lobby_screen
from bot.screens.option_pages import PAGES, options_page
from bot.screens.options import offered_at
from bot.screens.welcome import welcome
from bot.tables.setup import choices_of, new_table
from bot.tables.table import Phase
from tests.bot.helpers import boldly, names, page_after, pair
from tests.fakes.discord_messages import APP
from tests.fakes.telegram import BOT
from tests.games import TABLES
from tests.routes import all_routes

pytestmark = pytest.mark.usefixtures("plain_tables")


def tables(club):
    return [live.table for live in club.services.tables.in_memory.values()]


async def press_each(club, person, page, *labels):
    for label in labels:
        await person.press(page, label)
        await club.wait(5)


def context_at(game, size, language, reader=1):
    host = Person(1, "telegram", "1", "Maximiliano", "", language, True, Preferences())
    table = new_table(game, {"players": size}, host.id)
    viewer = Viewer(Words(language), person=reader)
    return SCREENS[game].context(PublicTable(table, {1: host}), viewer)


async def test_change_game_deals_what_was_chosen_once_and_play_remembers_it(club, chat):
    ana = chat.user("Ana")
    start = (await ana.send("/help")).message
    page = await page_after(club, ana, start, "Change game")
    await press_each(club, ana, page, "Easy", "Briscola", "Best of 3", "2")
    deal = page.button("Deal").data
    await asyncio.gather(*(ana.press_data(page, deal) for _ in range(2)))
    await club.wait(5)
    (table,) = tables(club)
    assert (table.game, len(table.seats), table.level) == ("briscola", 2, "easy")
    assert (table.phase, table.options["best_of"], page.buttons) == (Phase.PLAYING, 3, [])
    await ana.press_data(ana.hand, f"host-end|{table.code}")
    await ana.press(start, "Play Briscola")
    assert (tables(club)[-1].level, tables(club)[-1].options["best_of"]) == ("easy", 3)


async def test_the_welcome_in_private_has_a_link_that_adds_the_bot(club):
    links = {
        club.telegram: f"https://t.me/{BOT['username']}?startgroup=",
        club.discord: f"https://discord.com/oauth2/authorize?client_id={APP}&scope=bot",
    }
    for chat, link in links.items():
        ana = chat.user("Ana")
        assert (await ana.send("/help")).message.button("Add me to a group").url.startswith(link)
        assert not (await ana.send("/help", chat.group())).message.has("Add me")


async def test_change_game_from_a_hand_takes_the_same_people_along(club):
    old, room, ana, bia = await pair(club, club.discord)
    await club.play(old.code, choose=boldly)
    page = await page_after(club, bia, bia.hand, "Change game")
    assert page.has("✓Truco") and page.has("✓2 players")
    await press_each(club, bia, page, "Briscola", "Open table")
    new = await club.live(room.board.code)
    await ana.press(ana.hand_at(old.code), "Rematch")
    assert (new.table.game, new.table.phase) == ("briscola", Phase.LOBBY)
    assert names(new) == ["Bia", "Ana"]
    assert "win" in bia.hand_at(old.code).text


async def test_change_game_leaves_an_open_rematch_alone_and_tells_a_stranger_nothing(club):
    old, room, ana, bia = await pair(club, club.discord)
    await club.play(old.code, choose=boldly)
    result, eva = room.board, club.discord.user("Eva")
    await bia.press(result, "Rematch")
    page = (await ana.press(result, "Change game")).message
    await press_each(club, ana, page, "Chiamata", "Open table")
    assert [t.game for t in tables(club) if t.phase == Phase.LOBBY] == ["truco", "chiamata"]
    told = [(await eva.press_data(result, f"change|{code}")).text for code in (old.code, "AAAAAA")]
    assert told[0] == told[1]
    assert "do not know" in (await eva.press_data(result, "chosen|-|poker|2|1|easy|1")).text


@pytest.mark.parametrize(
    ("joins", "seated"),
    [
        (["against", "with", "against"], ["Ana", "Bia", "Eva", "Rui"]),
        (["with"], ["Ana", None, "Bia", None]),
        (["against"], ["Ana", "Bia"]),
    ],
    ids=["four", "partners", "rivals"],
)
async def test_a_groups_briscola_fits_those_who_come(club, joins, seated):
    chat = club.discord
    room, ana = chat.group(), chat.user("Ana")
    await ana.press((await ana.send("/help", room)).message, "Play Briscola")
    await club.until(lambda: room.board)
    for name, side in zip(("Bia", "Eva", "Rui"), joins, strict=False):
        await chat.user(name).press(room.board, f"Join {side} Ana")
    await club.wait(3)
    assert room.board.has("Join") == (len(joins) < 3)
    await ana.press(room.board, "Start")
    assert names(await club.live(room.board.code)) == seated


async def test_a_size_that_the_host_chose_stays(club):
    live, *_ = await pair(club, club.discord, "/briscola", options=["4"])
    assert names(live) == ["Ana", "Bia", None, None]


async def test_another_member_cannot_turn_the_hosts_options(club):
    _, room, ana, bia = await pair(club, club.telegram, "/briscola", start=False)
    page = await page_after(club, ana, room.board, "Options")
    assert "Only the host" in (await bia.press(page, "Time")).text
    own = await page_after(club, bia, page, "Name, deck")
    assert own.has("French deck") and page.has("Hard") and not own.has("Back")


async def test_a_name_is_written_after_one_press_and_only_then(club):
    ana = club.telegram.user("Ana")
    page = await page_after(club, ana, (await ana.send("/start")).message, "Change game")
    await ana.press(page, "Name")
    await club.wait(3)
    assert "computer's" in (await ana.send("🤖 Zeca")).text
    assert "you are now Aninha" in (await ana.send("Aninha")).text
    assert "Pick a game" in (await ana.send("good evening")).text
    for something_else in (lambda: ana.send("/rules"), lambda: club.wait(301)):
        await ana.press(page, "Name")
        await something_else()
        assert "Pick a game" in (await ana.send("good evening")).text


async def test_in_a_telegram_group_a_name_is_asked_for_in_private(club):
    _, room, _, bia = await pair(club, club.telegram, start=False)
    page = await page_after(club, bia, room.board, "Options")
    await club.telegram.follow(bia, (await bia.press(page, "My name")).url)
    await club.wait(3)
    await bia.send("Bibi")
    await club.until(lambda: any("2. Bibi" in message.text for message in room.visible))


async def test_on_discord_a_name_is_written_in_a_form(club):
    ana = club.discord.user("Ana")
    await club.table(ana.dm, "/truco", ana, start=False)
    await press_each(club, ana, ana.hand, "Options", "My name")
    assert "you are now Aninha" in (await club.discord.fill_in(ana, "Aninha")).text
    await press_each(club, ana, ana.hand, "Done")
    assert "Aninha (host)" in ana.hand.text


async def test_each_language_leads_with_its_own_game_and_rules(club):
    chat = club.telegram
    gio, bia, ana = (
        chat.user("Giò", language="it"),
        chat.user("Bia", language="pt-br"),
        chat.user("Ana"),
    )
    assert (await gio.send("/start")).message.buttons[0].label.endswith("Briscola")
    assert next(iter(chat.commands["it"])) == next(iter(chat.group_commands["it"])) == "briscola"
    for person, command in ((bia, "/truco"), (ana, "/truco"), (bia, "/truco simples")):
        await person.send(command)
    assert [table.options["eleven"] for table in tables(club)] == [True, False, False]
    assert f"/entrar {tables(club)[0].code}" in bia.hand_at(tables(club)[0].code).text
    assert "2, simples, paulista" in (await bia.send("/truco 7")).text
    assert "/aiuto" in (await gio.send("/boh")).text
    assert "/regole " in (await gio.send("/rules poker")).text


async def test_a_button_runs_a_command_and_leaves_its_page_alone(club, chat):
    ana = chat.user("Ana")
    live = await club.table(ana.dm, "/briscola", ana)
    page = await page_after(club, ana, (await ana.send("/help")).message, "Commands")
    await press_each(club, ana, page, "At a table", "/leave")
    assert live.table.paused
    await press_each(club, ana, page, "/resume", "Back", "Results")
    assert not live.table.paused
    assert (await page_after(club, ana, page, "/history")).text == (await ana.send("/history")).text
    assert "do not know" in (await ana.press_data(page, "run|typed-name")).text


def test_every_command_has_a_button():
    orders = {command.name: command.order for command in all_routes().listed}
    pages = [commands_page(Words("en"), orders, section) for section in SECTIONS]
    labels = {button.label for page in pages for row in page.buttons for button in row}
    assert labels >= {f"/{name}" for name in orders}
    assert max(len(page.buttons) for page in pages) <= 5


@pytest.mark.parametrize(("game", "size"), TABLES)
def test_options_offer_every_value_and_no_way_to_leave(game, size):
    context = context_at(game, size, "en")
    pages = [options_page(context, page, presses.SetOption) for page in PAGES]
    pressed = [button.press for page in pages for row in page.buttons for button in row]
    offered = {(p.name, p.text) for p in pressed if isinstance(p, presses.SetOption)}
    for name in offered_at(context.table):
        values = choices_of(game)[name]
        if isinstance(values[0], bool):
            values = [int(not context.table.options[name])]
        assert offered >= {(name, str(value)) for value in values}
    assert not any(isinstance(press, presses.Leave) for press in pressed)
    assert len(pages[0].text.splitlines()) == 2 + 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_row_of_the_set_up_screens_needs_breaking_up_on_a_phone(language):
    words, orders = Words(language), {c.name: c.order for c in all_routes().listed}
    private = [welcome(words, private=True, adding_link="https://t.me/x")]
    shared = [welcome(words, private=False)]
    shared += [commands_page(words, orders, section) for section in ("", *SECTIONS)]
    for game, size in TABLES:
        context = context_at(game, size, language)
        shared += [options_page(context, page, presses.SetOption) for page in PAGES]
        shared.append(lobby_screen(context_at(game, size, language, reader=None)))
        shared.append(change_game_page(words, context.table, "-", "Ana", alone=False))
        private.append(change_game_page(words, context.table, "-", "Ana", alone=True))
    cut = {label for screen in private for label in cut_labels(screen.buttons, IN_PRIVATE)}
    cut |= {label for screen in shared for label in cut_labels(screen.buttons, IN_A_GROUP)}
    assert cut == set()
    assert max(len(screen.buttons) for screen in (*private, *shared)) <= 5
