"""`python -m tests.storage.stored.evening NAME.db` stores an evening under today's schema."""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from storage.seasons import SeasonStore
from tests.bot.features.tournaments.helpers import Cup
from tests.fakes.club import Club


def cast_of(club):
    """The same people and chats, with the same ids, on any pair of fresh stand-ins."""
    telegram, discord = club.telegram, club.discord
    telegram._ids, discord._ids = count(100), count(200)
    cast = SimpleNamespace(
        ana=telegram.user("Ana"),
        bia=telegram.user("Bia"),
        group=telegram.group(),
        gino=discord.user("Gino"),
        lia=discord.user("Lia"),
        channel=discord.group(),
    )
    telegram._ids, discord._ids = count(1000), count(1000)
    return cast


async def play_an_evening(url):
    club = Club(url)
    cast = cast_of(club)
    async with club:
        pair = await club.table(cast.group, "/truco", cast.ana, cast.bia, start=False)
        await cast.bia.press(cast.group.board, "Join with Ana")
        await cast.ana.press(cast.group.board, "Start")
        await club.play(pair.code)
        await club.services.database.write(
            lambda tx: SeasonStore(tx).close(pair.table.chat, 1, club.clock.now())
        )
        won = await Cup(club, cast.channel, [cast.gino, cast.ana]).open()
        while not won.tournament.over:
            await club.wait(10)
            await won.ready()
            await won.play_round()
        await cast.gino.send("/settings name Il Barone", cast.channel)
        for room, people in [(cast.group, (cast.ana, cast.bia)), (cast.channel, (cast.gino,))]:
            await club.play((await club.table(room, "/briscola", *people)).code)
        await club.table(cast.channel, "/truco", cast.lia, cast.gino, start=False)
        unfinished = [
            await club.table(room, command, *people, options=["No clock"])
            for room, command, *people in [
                (cast.group, "/truco", cast.ana, cast.bia),
                (cast.channel, "/briscola 4", cast.gino, cast.lia),
                (cast.group, "/briscola 5", cast.bia, cast.ana),
            ]
        ]
        await cast.lia.send(f"/join {unfinished[2].code}")
        await club.until(lambda: cast.bia.hand_at(unfinished[2].code).has("Let Lia in"))
        await cast.bia.press(cast.bia.hand_at(unfinished[2].code), "Let Lia in")
        for live, moves in zip(unfinished, (1, 5, 8), strict=True):
            await club.play(live.code, moves)
            await club.next_turn(live)
        begun = await Cup(club, cast.group, [cast.bia, cast.ana, cast.lia]).open(
            options=["Knockout", "Wait", "Wait"]
        )
        await begun.ready(cast.ana)
        await cast.ana.send("/quick chiamata")


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play_an_evening(f"sqlite:///{folder}/evening.db"))
        with closing(sqlite3.connect(f"{folder}/evening.db")) as database:
            database.execute("PRAGMA page_size = 1024")
            database.execute("VACUUM INTO ?", [str(Path(__file__).with_name(name))])


if __name__ == "__main__":
    main(*sys.argv[1:])
