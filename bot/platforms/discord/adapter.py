"""Puts Discord's parts together, and logs in."""

from functools import partial
from itertools import count
from typing import Any

import discord

from bot.base.backoff import backoff
from bot.base.network import Connector, obstacle
from bot.base.settings import Settings
from bot.delivery.transport import DeliveryError, Flooded
from bot.handlers.router import Router
from bot.handlers.services import Services
from bot.platforms.base import Adapter, Identity, Platform, PlatformError, TokenRejected
from bot.platforms.discord import internals
from bot.platforms.discord.calls import Calls, plainly_failing
from bot.platforms.discord.commands import register
from bot.platforms.discord.emojis import SuitEmojis
from bot.platforms.discord.gateway import Gateway
from bot.platforms.discord.hello import say_hello
from bot.platforms.discord.identity import identity_of
from bot.platforms.discord.interactions import Interactions
from bot.platforms.discord.profile import fill_in_profile
from bot.platforms.discord.quotas import DiscordConnector
from bot.platforms.discord.transport import NAME, DiscordTransport
from bot.platforms.discord.troubles import Troubles
from bot.platforms.discord.upkeep import keep_trying

MAX_BACKOFF = 60
REJECTED = "Discord rejected DISCORD_TOKEN. Reset it on the Developer Portal's Bot page."
NOT_DISCORD = "the answer is not Discord's; check DISCORD_API_URL"

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot never speaks


class Client(discord.AutoShardedClient):
    def __init__(self, router: Router, services: Services) -> None:
        self.connection = services.connections.open(NAME, lambda: self.gateway.answers())
        troubles = Troubles(self.connection)
        troubles.expect(0)
        self._calls = Calls(services.clock, troubles)
        self.connector = DiscordConnector()
        super().__init__(
            connector=self.connector,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self._calls.trace,
            guild_ready_timeout=0.05,  # it holds servers' events back until all have come
        )
        self._router = router
        self._services = services
        self._emojis = SuitEmojis(self, self._calls, services.clock)
        self.gateway = Gateway(self, services.clock, troubles)
        self.transport = DiscordTransport(self, self._calls, self._emojis, services.clock)
        self._interactions = Interactions(router, services, self.transport)

    async def setup_hook(self) -> None:
        clock, calls = self._services.clock, self._calls
        calls.logged_in.set()
        commands = partial(register, self, calls, self._router.listed_commands)
        clock.spawn(keep_trying(clock, "the commands", commands))
        clock.spawn(keep_trying(clock, "the profile", partial(fill_in_profile, self, calls)))
        clock.spawn(self._emojis.provide())

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """`Logins` has waited already."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._services.clock.spawn(self._interactions.handle(interaction))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.connection.sign_of_life(str(guild.id))
        self._services.clock.spawn(say_hello(guild, self._router, self._services))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.connection.removed_from(str(guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.connection.sign_of_life(str(guild.id))

    async def _rights_may_have_changed(self, *changed: Any) -> None:
        """Of a channel, a thread, a role or the bot itself: no other member's events come."""
        self.connection.sign_of_life(str(changed[-1].guild.id))

    on_guild_channel_update = on_guild_role_update = on_member_update = _rights_may_have_changed
    on_thread_join = on_thread_update = _rights_may_have_changed


class DiscordPlatform(Platform):
    def __init__(self, settings: Settings, router: Router, services: Services) -> None:
        self._token = _aim(settings)
        self._clock = services.clock
        self.client = Client(router, services)
        self.transport = self.client.transport

    async def run(self) -> None:
        try:
            await self._log_in()
            await self.client.gateway.run()
        except discord.LoginFailure:
            raise TokenRejected(REJECTED) from None

    async def close(self) -> None:
        if self.client.loop:  # unset until it has tried to log in
            await self.client.close()
        await self.client.connector.close_for_good()

    async def _log_in(self) -> None:
        for failures in count(1):
            wait = backoff(failures, 1, MAX_BACKOFF)
            try:
                async with plainly_failing():
                    await self.client.login(self._token)
                return
            except DeliveryError as error:
                self.client.connection.down(f"Discord is out of reach ({error})")
                wait = error.retry_after if isinstance(error, Flooded) else wait
            except discord.LoginFailure:
                raise
            except Exception:  # odd JSON can make the library raise anything
                self.client.connection.down(NOT_DISCORD)
            await self.client.close()  # each login opens a session of its own
            self.client.clear()
            await self._clock.sleep(wait)


async def identify(settings: Settings) -> Identity:
    token = _aim(settings)
    try:
        async with discord.Client(
            intents=discord.Intents(guilds=True), connector=Connector()
        ) as client:
            async with plainly_failing():
                await client.login(token)
            return identity_of(client)
    except discord.LoginFailure:
        raise TokenRejected(REJECTED) from None
    except Flooded:
        problem = "Discord is refusing this address after too many requests. Try again later."
        raise PlatformError(problem) from None
    except DeliveryError as error:
        if why := obstacle(error):
            raise PlatformError(f"Discord cannot be reached: {why}.") from None
        problem = "Discord cannot be reached. Check the network and DISCORD_API_URL."
        raise PlatformError(problem) from None
    except Exception:  # odd JSON can make the library raise anything
        raise PlatformError(f"{NOT_DISCORD}.") from None


def _aim(settings: Settings) -> str:
    """Points the library at the configured addresses, and returns the token."""
    assert settings.discord_token
    internals.aim_at(settings.discord_api_url, settings.discord_gateway_url)
    return settings.discord_token.get_secret_value()


ADAPTER = Adapter(DiscordPlatform, identify)
