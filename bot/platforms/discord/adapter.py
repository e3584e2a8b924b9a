"""Logs in to Discord, registers the commands, and keeps the gateway open."""

import asyncio

import aiohttp
import discord
import structlog
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.base.settings import Settings
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.platforms.base import Adapter, Identity, Platform, PlatformError
from bot.platforms.discord.commands import slash_commands
from bot.platforms.discord.interactions import Interactions
from bot.platforms.discord.tokens import Tokens
from bot.platforms.discord.transport import DiscordTransport

log = structlog.get_logger()

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
MAX_BACKOFF = 120  # a thousand logins in a day make Discord reset the token
REJECTED = "Discord rejected DISCORD_TOKEN. Reset it on the Developer Portal's Bot page."
_NETWORK = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot never speaks


class Client(discord.AutoShardedClient):
    def __init__(self, router: Router, services: Services) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
        )
        self._router = router
        self._services = services
        tokens = Tokens(services.clock)
        self.transport = DiscordTransport(self, tokens)
        self._interactions = Interactions(router, services, self.transport, tokens)

    async def setup_hook(self) -> None:
        assert self.application_id
        self.transport.ready.set()
        try:
            commands = slash_commands(self._router.listed_commands)
            await self.http.bulk_upsert_global_commands(self.application_id, commands)
        except discord.HTTPException as error:  # those registered last time still work
            log.warning("Discord's commands were not updated", status=error.status)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._services.clock.spawn(self._interactions.handle(interaction))


class DiscordPlatform(Platform):
    def __init__(self, settings: Settings, router: Router, services: Services) -> None:
        self._token = _aim(settings)
        self.client = Client(router, services)
        self.transport = self.client.transport

    @property
    def connected(self) -> bool:
        return bool(self.client.shards) and not any(
            s.is_closed() for s in self.client.shards.values()
        )

    async def run(self) -> None:
        try:
            await self._log_in()
            log.info("serving Discord", bot=str(self.client.user), shards=self.client.shard_count)
            await self.client.connect()
        except discord.LoginFailure:
            raise PlatformError(REJECTED) from None
        except discord.ConnectionClosed as error:
            problem = (
                f"Discord closed the connection for good (code {error.code}). Restart the bot."
            )
            raise PlatformError(REJECTED if error.code == 4004 else problem) from None

    async def close(self) -> None:
        if self.client.loop:  # unset until it has tried to log in
            await self.client.close()

    async def _log_in(self) -> None:
        backoff = 1
        while True:
            try:
                await self.client.login(self._token)
                break
            except _NETWORK as error:
                log.warning("Discord is out of reach", cause=type(error).__name__, retry_in=backoff)
            await self.client.http.close()  # each login opens a session of its own
            self.client.http.connector = discord.utils.MISSING
            await asyncio.sleep(backoff)
            backoff = min(2 * backoff, MAX_BACKOFF)
        # Left to ask for itself, discord.py would also take the gateway's address from the answer.
        try:
            self.client.shard_count = (await self.client.http.get_bot_gateway())[0]
        except (*_NETWORK, KeyError):
            self.client.shard_count = 1


async def identify(settings: Settings) -> Identity:
    token = _aim(settings)
    try:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            assert client.application_id
            invite = discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)
            return Identity(str(client.user), invite)
    except discord.LoginFailure:
        raise PlatformError(REJECTED) from None
    except _NETWORK:
        problem = "Discord cannot be reached. Check the network and DISCORD_API_URL."
        raise PlatformError(problem) from None


def _aim(settings: Settings) -> str:
    """Points the library at the configured addresses, and returns the token."""
    assert settings.discord_token
    Route.BASE = settings.discord_api_url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url + "/")
    return settings.discord_token.get_secret_value()


ADAPTER = Adapter(DiscordPlatform, identify)
