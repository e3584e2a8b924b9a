"""Nothing but a rejected token ends the connection to Discord, or costs a player their turn."""

import asyncio

import pytest

from bot.base.settings import Settings
from bot.platforms.base import TokenRejected
from bot.platforms.discord import gateway
from bot.platforms.discord.adapter import DiscordPlatform
from tests.bot.helpers import pair
from tests.bot.platforms.discord.helpers import is_answered, meanwhile, once, problem
from tests.fakes.discord import FAILED
from tests.fakes.discord_gateway import DAY

pytestmark = pytest.mark.usefixtures("plain_tables")


async def reconnected(club, step=1.0):
    await meanwhile(club, club.discord.connected.is_set, step)
    assert problem(club) == ""
    assert await is_answered(club)


async def test_a_session_is_resumed_after_a_503_and_a_socket_that_closes_before_hello(club):
    chat = club.discord
    chat.failing_handshakes += ["503", "no hello"]
    await chat.drop_gateway()
    await reconnected(club)
    assert (chat.handshakes, chat.resumes, len(chat.logins)) == (4, 1, 1)


@pytest.mark.parametrize("code", [1000, 4009, 4013])
async def test_it_logs_in_anew_however_a_session_ends(club, code):
    await club.discord.drop_gateway(code, resumable=False)
    await reconnected(club)
    assert len(club.discord.logins) == 2


async def test_it_takes_more_shards_when_discord_asks_for_them(club):
    chat = club.discord
    chat.shards = 2
    await chat.drop_gateway(4011)
    await meanwhile(club, lambda: len(chat.identified) == 3 and not problem(club))
    assert [login["shard"] for login in chat.identified[1:]] == [[0, 2], [1, 2]]


async def test_an_event_that_cannot_be_read_is_passed_over(club):
    club.discord.connected.clear()
    await club.discord.dispatch("INTERACTION_CREATE", {"id": "1"})
    await reconnected(club)


def another_process(club):
    settings = Settings(**{name.lower(): v for name, v in club.discord.settings.items()})
    return DiscordPlatform(settings, club.app.router, club.services)


@pytest.mark.parametrize("reset_while_running", [False, True])
async def test_only_a_rejected_token_ends_it(club, reset_while_running):
    chat, platform = club.discord, another_process(club)
    chat.fault = once("bot", "5xx", "ban")
    running = asyncio.create_task(platform.run())
    if reset_while_running:
        await meanwhile(club, lambda: len(chat.identified) == 2, step=100)
        assert chat.calls_while_banned == 0
    chat.token = "another"
    await chat.drop_gateway()
    await meanwhile(club, running.done, step=100)
    await platform.close()
    with pytest.raises(TokenRejected, match="Reset it"):
        running.result()


async def test_the_last_of_a_days_logins_are_spread_so_that_they_never_run_out(club):
    chat = club.discord
    chat.logins = [club.clock.now() - DAY + 3600] * 995  # by processes that crashed
    chat.failing_handshakes += [4000] * 6
    day_ends = chat.logins[0] + DAY
    await chat.drop_gateway(4009)
    await meanwhile(club, lambda: club.clock.now() > day_ends - 150, step=60)
    assert 996 <= len(chat.logins) < 1000
    await reconnected(club, step=60)


async def test_logins_are_slow_while_discord_does_not_say_how_many_are_left(club):
    chat = club.discord
    chat.fault = lambda call: "5xx" if call == "gateway_bot" else None
    chat.failing_handshakes += [4000] * 2
    await chat.drop_gateway(4009)
    await reconnected(club, step=10)
    assert (chat.logins[-1] - chat.logins[0]) / (len(chat.logins) - 1) > DAY / 1000


async def test_no_clock_runs_while_the_gateway_is_down(club):
    chat = club.discord
    live, *_ = await pair(club, chat)
    chat.gateway_is_down, began = True, club.clock.now()
    await chat.drop_gateway()
    await meanwhile(club, lambda: club.clock.now() > began + 300, step=5)
    assert (live.actors, "gateway" in problem(club)) == ((), True)
    assert chat.handshakes < 20

    chat.gateway_is_down = False
    await reconnected(club)
    await club.play(live.code, moves=1)
    assert live.actors[0] == live.table.seats[0].person


async def test_no_time_out_falls_on_a_connection_that_has_gone_silent(club, monkeypatch):
    chat = club.discord
    live, _, ana, _ = await pair(club, chat)
    chat.freeze_gateway()
    chat.gateway_is_down = True
    with monkeypatch.context() as patch:
        patch.setattr(gateway, "ANSWER_WITHIN", 0.05)
        await club.wait(120)
    assert (live.actors, "gateway" in problem(club)) == ((), True)

    # A press that Discord could not pass on in time still counts once it comes.
    assert (await ana.press_data(ana.hand, ana.hand.rows[0][0].data)).text == FAILED
    chat.gateway_is_down = False
    await reconnected(club)
    assert live.actors == (live.table.seats[0].person,)


async def test_a_silent_connection_is_noticed_with_nobody_playing(club, monkeypatch):
    monkeypatch.setattr(gateway, "PULSE", 0.01)
    await club.restart()
    monkeypatch.setattr(gateway, "ANSWER_WITHIN", 0.05)
    club.discord.freeze_gateway()
    await meanwhile(club, lambda: club.discord.resumes)
    monkeypatch.undo()
    await reconnected(club)
