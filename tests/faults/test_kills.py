"""The real process, killed again and again while tables are being played."""

import asyncio
from collections import Counter
from random import Random

import pytest

from storage.database import Database
from tests.benchmarks.capacity.crowd import remember
from tests.fakes.players import Group, is_asked, stand_in, watch
from tests.fakes.process import UNLIMITED, Server
from tests.faults.audit import check_moves, check_standings, stored_match
from tests.games import TABLES, command_for

# A computer takes the last seat of four, so that its moves are cut short too.
GAMES = [(command_for(game, size), size - (size == 4)) for game, size in TABLES]
KILLS = 20


class Stubborn(Group):
    """They press again when a press gets no answer, and play match after match."""

    def __init__(self, chat, command, people):
        super().__init__(chat, people, command, clock=0)
        self.pressed, self.answered, self.codes = set(), Counter(), set()
        self.last_match = False

    async def play(self):
        while not (self.over and self.last_match):
            for person, hand in list(self.hands.items()):
                self.codes.add(hand.code)
                if is_asked(hand):
                    await self._press(person, hand, hand.rows[0][0].data)
                elif hand.has("Rematch") and not self.last_match:
                    await self._press(person, hand, hand.button("Rematch").data)
            await asyncio.sleep(0.05)

    async def _press(self, person, hand, data):
        self.pressed.add((person.name, data))
        try:
            async with asyncio.timeout(3):
                answer = await person.press_data(hand, data)
        except (TimeoutError, ConnectionError):
            return
        # Discord's refusals follow an acknowledgement, so only Telegram's toast means yes.
        if data.startswith("m|") and self.chat.name == "telegram" and answer.toast.startswith("✔️"):
            self.answered[person.name, data] = 1
        await self._shown_as_played(person, hand, data)

    async def _shown_as_played(self, person, hand, data):
        await asyncio.sleep(0.1)
        if data.startswith("m|") and all(button.data != data for button in hand.buttons):
            self.answered[person.name, data] = 1


@pytest.mark.slow
@pytest.mark.timeout(900)
async def test_twenty_kills_under_load_lose_nothing(tmp_path, database_url):
    rng = Random(20)
    async with (
        stand_in("telegram", limits=False, latency=0.01) as first,
        stand_in("discord", limits=False, latency=0.01) as second,
    ):
        groups = [Stubborn(chat, *game) for game in GAMES for chat in (first, second)]
        watch(first, groups[::2])
        watch(second, groups[1::2])
        await remember(database_url, groups, pictures=False)
        settings = {"command": UNLIMITED, "DATABASE_URL": database_url}
        async with Server(tmp_path, first, second, **settings) as server:
            await asyncio.gather(*(group.sit_down() for group in groups))

            async def kill_again_and_again():
                for _ in range(KILLS):
                    goal = sum(len(group.answered) for group in groups) + rng.randint(5, 60)
                    while sum(len(group.answered) for group in groups) < goal:
                        await asyncio.sleep(0.01)
                    await server.kill()
                    await server.start()
                for group in groups:
                    await group.until(lambda group=group: group.playing)
                    group.last_match = True

            await asyncio.gather(kill_again_and_again(), *(group.play() for group in groups))
    assert (first.violations, second.violations) == ([], [])
    assert '"error"' not in server.log

    database, tables, made = await Database.open(database_url), {}, []
    try:
        for code in {code for group in groups for code in group.codes}:
            tables[code], match, moves = await stored_match(database, code)
            assert match.over
            made += moves
        pressed = {press for group in groups for press in group.pressed}
        check_moves(made, pressed, sum((group.answered for group in groups), Counter()))
        await check_standings(database, tables)
    finally:
        await database.close()
