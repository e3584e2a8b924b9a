"""Presses a second in text mode, limits off, beside a bare bot that makes the same calls."""

import asyncio
import json
import sys
import time
from collections import Counter

from tests.benchmarks.capacity.crowd import meanwhile, remember
from tests.benchmarks.capacity.measures import Figure, cpu_seconds, warmed_up
from tests.fakes.players import Group, stand_in, watch
from tests.fakes.process import Server, until

UNLIMITED = (sys.executable, "-m", "tests.benchmarks.capacity.unlimited", "run")
BARE = (sys.executable, "-m", "tests.benchmarks.capacity.bare_bot")
ANSWER = {"telegram": "answerCallbackQuery", "discord": "callback"}
EDITS = {"telegram": ("editMessageText",), "discord": ("edit_original", "edit")}
SETTLING = 8  # presses a table before counting: a person's first costs more than any later


async def play_on(group):
    while True:
        found = await group.until(lambda: group.asked() or group.over)
        await (group.rematch() if found is True else group.move(found))


async def press_on(group):
    (person,) = group.people
    await person.send("/help")
    await group.until(lambda: len(person.dm.messages) == 2)
    own, other = person.dm.messages
    while True:
        before = own.text
        await person.press_data(own, str(other.id))
        await group.until(lambda before=before: own.text != before and "👉" in own.text)


async def rate(server, chat, work, seconds):
    """Presses a second, milliseconds of the bot's CPU for each, and its edits for each."""
    work, answer = list(work), ANSWER[chat.name]
    settled = chat.calls[answer] + SETTLING * len(work)

    async def count():
        await until(lambda: chat.calls[answer] >= settled, 300)
        began, cpu, before = time.monotonic(), cpu_seconds(server), Counter(chat.calls)
        await asyncio.sleep(seconds)
        calls, cpu = chat.calls - before, cpu_seconds(server) - cpu
        each = {kind: calls[kind] / calls[answer] for kind in EDITS[chat.name]}
        return calls[answer] / (time.monotonic() - began), 1000 * cpu / calls[answer], each

    return await meanwhile(work, count())


async def measure(folder, platform, *, tables=100, seconds=30):
    url = f"sqlite:///{folder}/bench.db"
    async with stand_in(platform, limits=False) as chat:
        groups = [Group(chat, 4, best_of=5) for _ in range(tables)]
        watch(chat, groups)
        await remember(url, groups, pictures=False)
        async with Server(
            folder, chat, watched=False, command=UNLIMITED, DATABASE_URL=url
        ) as server:
            await warmed_up(server)
            await asyncio.gather(*(group.sit_down() for group in groups))
            ours = await rate(server, chat, map(play_on, groups), seconds)
    hand = max((h for group in groups for h in group.hands.values()), key=lambda h: len(h.buttons))
    further = dict(ours[2])
    further[EDITS[platform][0]] -= 1  # the edit that lets its player press again
    text = hand.raw.replace("👉", "")
    script = json.dumps({"edits": further, "text": text, "rows": hand.rows})
    async with stand_in(platform, limits=False) as chat:
        groups = [Group(chat, 1) for _ in range(tables)]
        watch(chat, groups)
        async with Server(folder, chat, watched=False, command=(*BARE, script)) as server:
            bare = await rate(server, chat, map(press_on, groups), seconds)
    print(f"{platform}, {tables} tables in text mode, limits off")
    for name, (presses, cpu, each) in [("Carteado", ours), ("bare bot", bare)]:
        edits = sum(each.values())
        print(f"  {name}: {presses:.0f} presses a second, {edits:.1f} edits and {cpu:.1f} ms each")
    print(f"  share of the bare bot's presses: {ours[0] / bare[0]:.0%}")
    return [Figure("share of the bare bot's presses", ours[0] / bare[0], at_least=0.75)]
