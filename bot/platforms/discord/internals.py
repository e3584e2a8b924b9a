"""Every part of discord.py that we use and it does not document, each with its reason.

tests/bot/platforms/discord/test_internals.py fails when the library changes one of them.
"""

from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Route, json_or_text

# The library's own loop ends on some failures and retries others with no pause, which can spend
# a token's thousand daily logins. So `gateway.py` drives its sockets itself.
Socket = DiscordWebSocket
Reconnect = ReconnectWebSocket
body_of = json_or_text


def aim_at(api_url: str, gateway_url: str) -> None:
    """It has no setting for a proxy's addresses."""
    Route.BASE = api_url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url + "/")


def set_shards(client: discord.Client, count: int) -> None:
    """Its own loop would do this, and it holds servers' events back until it is done."""
    state: Any = client._connection
    client.shard_count = state.shard_count = count
    state.shard_ids = range(count)


async def send_heartbeat(socket: Socket) -> None:
    """Its own come 41 s apart, too seldom to learn before a time-out that a socket is dead."""
    if not socket._keep_alive:
        raise ConnectionResetError
    await socket.send_heartbeat(socket._keep_alive.beat())


async def shards_wanted(client: discord.Client) -> int:
    """It asks this only from its own loop."""
    return (await client.http.get_bot_gateway())[0]


async def fetch_commands(client: discord.Client) -> list[Any]:
    """A command tree would leave out the translations, and run each command itself."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    found: list[Any] = await client.http.request(route, params={"with_localizations": "true"})
    return found


async def overwrite_commands(client: discord.Client, commands: list[Any]) -> None:
    """A command tree's `sync` would drop the Entry Point command, which Discord refuses."""
    assert client.application_id
    await client.http.bulk_upsert_global_commands(client.application_id, commands)


async def edit_message(
    client: discord.Client, channel: str, id: str, body: aiohttp.Payload
) -> None:
    """Most calls are edits, and `Message.edit` would parse a reply that nobody reads."""
    path = "/channels/{channel_id}/messages/{message_id}"
    await client.http.request(Route("PATCH", path, channel_id=channel, message_id=id), data=body)


def session_of(interaction: discord.Interaction) -> aiohttp.ClientSession:
    return interaction._session


async def edit_by_token(session: aiohttp.ClientSession, path: str, body: aiohttp.Payload) -> None:
    """`Interaction.edit_original_response` would sleep through failures, for seconds on end."""
    async with session.patch(Route.BASE + path, data=body) as response:
        await response.read()
        if not response.ok:
            told = await json_or_text(response)
            if response.status == 429 and isinstance(told, dict):
                raise discord.RateLimited(told["retry_after"])
            raise discord.HTTPException(response, told)
