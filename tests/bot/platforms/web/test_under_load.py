import asyncio
import resource
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from aiohttp import web

from bot.app.serve import new_loop
from bot.base.http import serving
from bot.base.load import SECONDS, Load
from bot.platforms.web import sockets
from bot.platforms.web.adapter import Site
from bot.platforms.web.assets import built_assets
from bot.play import registry
from bot.play.live import Move
from bot.presenting import presenter
from bot.presenting.display import BOARD
from bot.tables.table import Phase
from storage.errors import StorageError
from tests.bot.platforms.web.helpers import play_on, settled, two_on_the_page
from tests.fakes.ports import free_port
from tests.fakes.process import environment, until


async def test_a_full_core_refuses_new_tables_and_running_ones_go_on(club, visit):
    live, _, *pages = await two_on_the_page(club, visit)
    used, share, last = 0.0, 0.7, club.clock.ticks()

    def cpu_time():
        nonlocal used, last
        used, last = used + share * (club.clock.ticks() - last), club.clock.ticks()
        return used

    async def asks(command):
        await club.wait(SECONDS + 1)
        return (await club.telegram.user("Cid").send(command, club.telegram.group())).text

    club.services.limits.load = Load(club.clock, cpu_time)
    club.services.limits.load.watch()
    assert "/join" in await asks("/truco")
    share = 0.9
    assert "Every table that I can serve is in use" in await asks("/truco")
    assert "Every table that I can serve is in use" in await asks("/tournament")
    await play_on(club, live, pages)
    assert live.table.phase == Phase.OVER
    for page in pages:
        assert not await page.press("Rematch")
    await settled(club, *pages)
    assert pages[0].frame["phase"] == "playing"
    share = 0.7
    assert "/join" in await asks("/truco")


async def test_after_a_restart_the_chat_waits_for_pages_and_takes_over_from_a_missing_one(
    club, visit
):
    live, room, *pages = await two_on_the_page(club, visit)
    users = [club.user_of(live, seat) for seat in (live.asked, 1 - live.asked)]
    await club.restart()
    await pages[0].open()
    before = [user.hand.text for user in users], room.board.text
    await pages[0].press_data(pages[0].moves[0])
    await settled(club, pages[0], seconds=1.5)
    assert ([user.hand.text for user in users], room.board.text) == before
    await settled(club, pages[0], seconds=10)
    assert users[0].hand.text == before[0][0]
    assert "Your turn" in users[1].hand.text and room.board.text != before[1]


async def test_a_socket_that_never_reads_is_dropped_with_little_held_for_it(
    club, visit, http, monkeypatch
):
    monkeypatch.setattr(sockets, "STUCK_AFTER", 0.2)
    monkeypatch.setattr(sockets, "CLOSE_WITHIN", 0.1)
    live, _, *pages = await two_on_the_page(club, visit)
    windows = club.services[Site].windows
    known = set(windows.at_table(live.code))
    # Nothing reads it, so aiohttp soon stops taking from the network.
    deaf = await http.ws_connect(f"{club.address}/socket", headers={"Origin": club.address})
    deaf.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    await deaf.send_json({"type": "hello", "version": built_assets().version, "code": live.code})
    (window,) = await until(lambda: set(windows.at_table(live.code)) - known)
    for _ in range(1000):
        window.send({"type": "notice", "text": "." * 50_000})
        await asyncio.sleep(0)
        if window.closing:
            break
    assert window.closing
    await until(lambda: set(windows.at_table(live.code)) == known, 10)
    await play_on(club, live, pages, moves=2)


def test_the_process_asks_for_more_files_than_it_starts_with():
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    script = (
        "from resource import *; from bot.app.sockets import allow_many_sockets;"
        f"setrlimit(RLIMIT_NOFILE, (256, {most})); allow_many_sockets();"
        "print(getrlimit(RLIMIT_NOFILE)[0])"
    )
    allowed = int(subprocess.check_output([sys.executable, "-c", script], env=environment()))
    assert allowed >= (5000 if most == resource.RLIM_INFINITY else min(most, 5000))


async def four_at_a_result(club, visit):
    """They have played it all on the page. Also returns a list of all that the chats are sent."""
    room, sent = club.telegram.group(), []
    people = [club.telegram.user(name) for name in ("Ana", "Bia", "Cid", "Dan")]
    await people[0].send("/briscola 4", room)
    await club.wait(5)
    (live,) = club.services.tables.in_memory.values()
    pages = [await visit(live.code, person) for person in people]
    club.telegram.observers.append(lambda message: sent.append((message.room, message.text)))
    for page in pages[1:]:
        await page.press("Join")
    await settled(club, *pages)
    await pages[0].press("Start")
    await play_on(club, live, pages)
    await settled(club, *pages, seconds=5)
    assert room.board.has("Rematch") and {to for to, _ in sent} == {room}
    sent.clear()
    return room, pages, sent


async def test_a_rematch_agreed_on_the_page_costs_the_chats_one_message(club, visit):
    room, pages, sent = await four_at_a_result(club, visit)
    for page in pages:
        await page.press("Rematch")
        await settled(club, *pages, seconds=2)
    await settled(club, *pages, seconds=20)
    assert [page.frame["phase"] for page in pages] == ["playing"] * 4
    assert sent == [(room, room.board.text)] and room.board.code == pages[0].frame["code"]


async def test_a_rematch_that_the_page_is_slow_to_agree_on_reaches_the_chat(club, visit):
    room, pages, _ = await four_at_a_result(club, visit)
    await pages[0].press("Rematch")
    await settled(club, *pages, seconds=15)
    assert "kept for Dan" in room.board.text


async def test_a_crowd_is_told_to_ping_less_often(club, visit, monkeypatch):
    _, _, page, _ = await two_on_the_page(club, visit)
    await page.settle()
    assert page.patience == 1
    monkeypatch.setattr(sockets, "AT_FULL_PACE", 1)
    await page.settle()
    assert page.patience == 2


@pytest.mark.parametrize(("a_table", "is_edited"), [(0.5, True), (100, False)])
async def test_among_many_tables_a_board_lags_for_longer(
    club, visit, monkeypatch, a_table, is_edited
):
    monkeypatch.setattr(presenter, "BOARD_LAGS_A_TABLE", a_table)
    live, room, *pages = await two_on_the_page(club, visit)
    await play_on(club, live, pages, moves=1)
    await club.wait(5)
    before = room.board.text
    for _ in range(4):
        await settled(club, *pages, seconds=18)
        await play_on(club, live, pages, moves=1)
    await club.wait(5)
    assert (room.board.text != before) == is_edited


async def test_tables_that_a_start_reads_together_are_whole(club, monkeypatch):
    monkeypatch.setattr(registry, "READ_TOGETHER", 2)
    for moves in range(5):
        people = [club.telegram.user(name) for name in ("Ana", "Bia")]
        live = await club.table(club.telegram.group(), "/briscola", *people)
        for _ in range(moves):
            async with club.services.tables.hold(live.code):
                move = Move(live.asked, live.match.legal(live.asked)[0], None)
                await club.services.tables.commit(live, event=move)

    def state():
        shown = club.services.presenter.display
        return {
            code: (live.table, live.match.history, live.chat.id, shown(live).messages[BOARD].posted)
            for code, live in club.services.tables.in_memory.items()
        }

    await club.wait(5)
    before = state()
    await club.restart()
    assert state() == before and len(before) == 5


async def test_a_page_that_opens_sees_a_move_whose_commit_was_in_doubt(club, visit, monkeypatch):
    live, _, page, _ = await two_on_the_page(club, visit)
    tables, database, seat = club.services.tables, club.services.database, live.asked
    write, held = database.write, len(page.frame["cards"])

    async def lose_the_answer(work):
        await write(work)
        raise StorageError("the connection was lost")

    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(database, "write", lose_the_answer)
        async with tables.hold(live.code):
            await tables.commit(live, event=Move(seat, live.match.legal(seat)[0], None))
    opened = await visit(live.code, club.user_of(live, seat))
    await opened.settle()
    assert len(opened.frame["cards"]) == held - 1


def test_a_crowd_of_callers_is_let_in_within_a_few_passes_of_the_loop():
    served, port = [], free_port()

    async def note(request):
        served.append(request)
        return web.Response()

    async def call_all_at_once():
        app = web.Application()
        app.add_routes([web.get("/", note)])
        async with serving(app, "127.0.0.1", port):
            with ExitStack() as callers:
                for _ in range(64):
                    caller = callers.enter_context(socket.create_connection(("127.0.0.1", port)))
                    caller.sendall(b"GET / HTTP/1.0\r\n\r\n")
                for _ in range(20):
                    await asyncio.sleep(0)
                return len(served)

    with asyncio.Runner(loop_factory=new_loop) as runner:
        assert runner.run(call_all_at_once()) == 64
