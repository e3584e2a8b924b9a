"""discord.py's undocumented parts are as we rely on them, and are used in one module."""

import inspect
import re
from pathlib import Path

import discord
import pytest
from discord.gateway import KeepAliveHandler
from discord.http import HTTPClient, Route

from bot.platforms.discord import internals


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (internals.Socket.from_client, "client shard_id resume session sequence gateway"),
        (internals.Socket.wait_for, "event predicate"),
        (internals.Socket.poll_event, ""),
        (internals.Socket.send_heartbeat, "data"),
        (KeepAliveHandler.beat, ""),
        (HTTPClient.request, "route kwargs"),
        (HTTPClient.get_bot_gateway, ""),
        (HTTPClient.bulk_upsert_global_commands, "application_id payload"),
        (discord.ui.View.to_components, ""),
    ],
)
def test_a_function_still_takes_what_we_give_it(function, parameters):
    assert set(parameters.split()) <= inspect.signature(function).parameters.keys()


async def test_the_attributes_that_we_read_and_set_are_there():
    state = discord.AutoShardedClient(intents=discord.Intents.none())._connection
    assert hasattr(state, "shard_count") and hasattr(state, "shard_ids")
    assert Route("GET", "/x").url == Route.BASE + "/x"
    assert internals.Socket.DEFAULT_GATEWAY.scheme in ("ws", "wss")
    assert "_session" in discord.Interaction.__slots__
    assert "self._keep_alive" in inspect.getsource(internals.Socket.__init__)


def test_no_other_module_reaches_into_the_library():
    private = re.compile(r" discord\.(http|gateway)|client\.http|(?<!self)\._[a-z]")
    files = Path(internals.__file__).parent.glob("*.py")
    assert [file.name for file in files if private.search(file.read_text())] == ["internals.py"]
