"""The Discord adapter against simcord, whose idea of Discord we did not write."""

import email
import json
from io import BytesIO
from unittest.mock import AsyncMock

import discord
import simcord
from discord.http import Route

from bot.app.wiring import application
from bot.platforms.discord import adapter
from bot.platforms.discord.tokens import Token
from storage.database import Database
from tests.fakes.clock import FakeClock
from tests.fakes.club import StackedRandom, describe


def pass_edits_on(http, monkeypatch):
    """Edits leave as finished bytes, and simcord listens a step before that."""
    request = http.request

    async def unpacking(route, data=None, **rest):
        if data is None:
            return await request(route, **rest)
        head = f"Content-Type: {data.content_type}\r\n\r\n".encode()
        changes, *uploads = (
            part
            for part in email.message_from_bytes(head + await data.as_bytes()).walk()
            if not part.is_multipart()
        )
        files = [
            discord.File(BytesIO(u.get_payload(decode=True)), u.get_filename()) for u in uploads
        ]
        return await request(route, json=json.loads(changes.get_payload(decode=True)), files=files)

    async def by_token(token, body):
        await unpacking(Route("PATCH", token.path), body)

    monkeypatch.setattr(http, "request", unpacking)
    monkeypatch.setattr(Token, "edit", by_token)


async def test_a_hand_is_played_and_only_its_player_sees_it(database_url, caplog, monkeypatch):
    monkeypatch.setattr(adapter, "fill_in_profile", AsyncMock())  # simcord has no such route
    clock, rng, database = FakeClock(), StackedRandom(1), await Database.open(database_url)
    rng.stacked, rng.leader = ["3c", "6s", "Kh", "3d", "6d", "Kd", "Ac"], 0
    async with application(database, clock=clock, rng=rng, draw=describe) as app:
        client = adapter.Client(app.router, app.services)
        client.shard_count = 1
        client.connection.up()
        app.services.delivery.add(client.transport)
        async with simcord.run(client) as env:
            pass_edits_on(client.http, monkeypatch)
            channel = env.create_guild().create_text_channel("cards")
            ana, bia = (
                env.guild.add_member(env.create_user(name)) for name in ("ana", "@everyone")
            )

            async def click(member, message, label):
                result = await member.click(message, label=label)
                await clock.advance(3)
                assert result.acknowledged
                return result

            assert (await ana.slash(channel, "truco", players=2)).response.ephemeral
            await clock.advance(3)
            await click(bia, channel.last_message, "🪑 Join")
            await click(ana, channel.last_message, "▶️ Start")
            board = channel.last_message
            hand = (await click(ana, board, "🃏 My hand")).response
            assert hand.ephemeral
            assert "Your turn" in hand.content
            await click(ana, hand, "K♥️")

            seen = channel.history(viewer=bia)
            assert [message.id for message in seen] == [board.id]
            assert "ana played K♥️" in seen[0].content
            assert "6♠" not in seen[0].content
            assert not seen[0].mention_everyone
            assert isinstance(seen[0].attachments[0], discord.Attachment)
            assert "Your turn" in bia.user.dm_channel.last_message.content
            assert "Leaderboard" in (await ana.slash(channel, "leaderboard")).response.content
    await database.close()
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []
