"""Who the token belongs to, and what the Developer Portal has wrong."""

from collections.abc import Iterator

import discord

from bot.platforms.base import Identity

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


def identity_of(client: discord.Client) -> Identity:
    application = client.application
    assert application
    return Identity(str(client.user), invite_link(application.id), tuple(_problems(application)))


def _problems(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield (
            "commands and presses go to another address. Clear Interactions Endpoint URL on the "
            "Developer Portal's General Information page."
        )
    if application.bot_require_code_grant:
        yield (
            "the link will not add the bot. Turn off Requires OAuth2 Code Grant on the Developer "
            "Portal's Bot page."
        )
    for_servers = application.guild_integration_config
    install = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if install is None or application.custom_install_url:
        return  # the profile has no Add App, or it leads where the operator chose
    where = "under Installation, Default Install Settings, Guild Install in the Developer Portal."
    if "bot" not in install.scopes:
        yield f"Add App on the bot's profile adds no bot. Add the scope bot {where}"
    elif not (install.permissions.administrator or install.permissions >= PERMISSIONS):
        yield (
            "Add App on the bot's profile grants too little. Add View Channels, Send Messages, "
            f"Send Messages in Threads, Embed Links and Attach Files {where}"
        )
