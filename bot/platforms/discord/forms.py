"""A question with a box to write in, as Discord's modal."""

from typing import Any

import discord

from bot.chat.intents import Form


def modal_of(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title, custom_id=form.command)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        default=form.text or None, max_length=form.limit, required=False
    )
    modal.add_item(discord.ui.Label(text=form.title, component=box))
    modal.stop()  # its answer goes to the router, so the library need not keep it
    return modal


def text_in(submitted: dict[str, Any]) -> str:
    return str(submitted["components"][0]["component"].get("value") or "")
