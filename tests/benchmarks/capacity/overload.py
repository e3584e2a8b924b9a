"""Twice the tables that hold, for two minutes, and then the load goes."""

import asyncio
import sqlite3
import time
from contextlib import closing
from statistics import mean

from tests.benchmarks.capacity.crowd import meanwhile, remember
from tests.benchmarks.capacity.measures import Figure, megabytes, percentile, spread, warmed_up
from tests.benchmarks.capacity.tables import CARD_EVERY, Samples, TimedGroup
from tests.fakes.players import stand_in, watch
from tests.fakes.process import Server, until

CALM = 4 * CARD_EVERY  # a card so often makes half the load that holds
RECOVERY = 30
ASKS_AGAIN_AFTER = 20


class PatientGroup(TimedGroup):
    async def sit_down(self):
        """A bot that is behind refuses a new table, and its host asks again."""
        while True:
            sitting = asyncio.create_task(super().sit_down())
            await asyncio.wait([sitting], timeout=ASKS_AGAIN_AFTER)
            if self.board:
                return await sitting
            sitting.cancel()


async def measure(folder, platform, tables, *, opening, seconds=120):
    """The tables open in the calm, because a bot that is behind refuses new ones."""
    samples, url = Samples(), f"sqlite:///{folder}/bench.db"
    async with stand_in(platform) as chat:
        groups = [PatientGroup(samples, chat, 4, CALM) for _ in range(tables)]
        watch(chat, groups)
        await remember(url, groups)

        def begin(card_every):
            samples = Samples(since=time.monotonic())
            for group in groups:
                group.card_every, group.samples = card_every, samples
            return samples

        async def swell_and_ebb():
            await until(lambda: all(group.cards for group in groups), opening + 300)
            crush, before, memory = begin(CARD_EVERY), [group.cards for group in groups], []
            for _ in range(2):
                await asyncio.sleep(seconds / 2)
                memory.append(megabytes(server))
            cards = [group.cards - had for group, had in zip(groups, before, strict=True)]
            for group in groups:
                group.card_every = CALM
            await asyncio.sleep(RECOVERY)
            after = begin(CALM)
            await asyncio.sleep(2 * CALM)
            return crush, cards, memory, after

        async with Server(folder, chat, watched=False, DATABASE_URL=url) as server:
            await warmed_up(server)
            playing = [group.play(opening * n / tables) for n, group in enumerate(groups)]
            crush, cards, memory, after = await meanwhile(playing, swell_and_ebb())
            for group in groups:
                group.count_the_awaited()
        assert not chat.violations, chat.violations
        assert '"error"' not in server.log, server.log
    with closing(sqlite3.connect(f"{folder}/bench.db")) as database:
        query = "SELECT count(*) FROM moves WHERE seat IS NOT NULL AND person IS NULL"
        ((timed_out,),) = database.execute(query)
    print(f"{platform}, {tables} tables with pictures, past the ceiling")
    print(f"  people's cards: {sum(cards) / seconds:.1f} a second")
    print(f"  cards at a table: {min(cards)} to {max(cards)}, mean {mean(cards):.1f}")
    print(f"  next player's hand: {spread(crush.next_hands)}")
    print(f"  board: {spread(crush.boards)}")
    print(f"  answer to a press: {spread(crush.answers)}; too late: {crush.too_late}")
    print(f"  memory: {memory[0]:.0f} MB half-way, {memory[1]:.0f} MB at the end")
    print(f"  next player's hand, {RECOVERY} s after the load went: {spread(after.next_hands)}")
    return [
        Figure("cards at the slowest table, over the mean", min(cards) / mean(cards), at_least=0.7),
        Figure("growth of memory in the second half", memory[1] / memory[0], 1.1),
        Figure("presses answered too late", samples.too_late + crush.too_late + after.too_late, 0),
        Figure("turns lost to the clock", timed_out, 0),
        Figure("next player's hand afterwards, p95 in s", percentile(after.next_hands, 0.95), 2),
    ]
