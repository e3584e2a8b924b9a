"""A bot with no game and no database: it answers each press, and edits messages.

Its one argument is JSON: how many edits of each kind a press makes on average, and their text and
buttons. The first edit goes to the message pressed, and lets its player press again.
"""

import asyncio
import json
import os
import sys
from collections import Counter
from itertools import count

import uvloop

SCRIPT = json.loads(sys.argv[1])
owed, numbers, running = Counter(), count(), set()


def edits_due():
    for kind, each_press in SCRIPT["edits"].items():
        owed[kind] += each_press
        while owed[kind] >= 1:
            owed[kind] -= 1
            yield kind


def text(turn=""):
    return f"{SCRIPT['text']}\n{next(numbers)}{turn}"


def spawn(work):
    running.add(task := asyncio.create_task(work))
    task.add_done_callback(running.discard)


async def on_telegram():
    from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup

    from bot.platforms.telegram.request import AiohttpRequest  # the same client, to be fair

    url, token = os.environ["TELEGRAM_API_URL"], os.environ["TELEGRAM_TOKEN"]
    bot = Bot(token, f"{url}/bot", f"{url}/file/bot", AiohttpRequest(), AiohttpRequest())

    def keyboard():
        rows = SCRIPT["rows"]
        return InlineKeyboardMarkup(
            [[InlineKeyboardButton(b[0], callback_data=b[1]) for b in row] for row in rows]
        )

    async def pressed(query):
        chat, own = query.message.chat.id, query.message.message_id

        def edit(message, turn=""):
            return bot.edit_message_text(
                text(turn), chat, message, parse_mode="HTML", reply_markup=keyboard()
            )

        others = [edit(int(query.data)) for _ in edits_due()]
        await asyncio.gather(bot.answer_callback_query(query.id), edit(own, "👉"), *others)

    async def greeted(chat):
        for _ in range(2):
            await bot.send_message(chat, text(), reply_markup=keyboard())

    offset = None
    async with bot:
        while True:
            for update in await bot.get_updates(offset, timeout=25):
                offset, query = update.update_id + 1, update.callback_query
                spawn(pressed(query) if query else greeted(update.message.chat.id))


async def on_discord():
    import discord
    import yarl

    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    none = discord.AllowedMentions.none()
    client = discord.Client(intents=discord.Intents(guilds=True), allowed_mentions=none)

    def message(turn=""):
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(SCRIPT["rows"]):
            for label, data, _ in row:
                view.add_item(discord.ui.Button(label=label, custom_id=data, row=number))
        view.stop()
        return {"content": text(turn), "view": view, "allowed_mentions": none}

    @client.event
    async def setup_hook():
        command = {"name": "help", "description": "-", "description_localizations": {}}
        await client.http.bulk_upsert_global_commands(42, [{**command, "options": []}])

    @client.event
    async def on_interaction(interaction):
        channel = client.get_partial_messageable(interaction.channel_id)
        if interaction.message is None:
            await interaction.response.send_message(**message())
            await channel.send(**message())
            return
        await interaction.response.defer()
        other = channel.get_partial_message(int(interaction.data["custom_id"]))
        ways = {"edit": other.edit, "edit_original": interaction.edit_original_response}
        others = [ways[kind](**message()) for kind in edits_due()]
        await asyncio.gather(*others)
        await interaction.edit_original_response(**message("👉"))

    await client.start(os.environ["DISCORD_TOKEN"])


# On the same loop as Carteado.
uvloop.run(on_telegram() if "TELEGRAM_TOKEN" in os.environ else on_discord())
