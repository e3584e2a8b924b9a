"""What the benchmarks with many tables share."""

import asyncio

from bot.chat.address import Address
from bot.chat.intents import Sender
from bot.people.directory import Directory
from storage.database import Database


async def remember(database_url, groups, *, pictures=True):
    """Stores the settings that the groups would have chosen on earlier evenings."""
    database = await Database.open(database_url)
    directory = Directory(database)

    async def store(group):
        chat = await directory.chat_at(Address(group.chat.name, str(group.room.chat)), "en")
        await directory.prefer_in(chat, pictures=pictures, setups=group.setups)
        for user in group.people:
            person = await directory.meet(group.chat.name, Sender(str(user.id), user.name, "en"))
            await directory.prefer(person, pictures=pictures)

    await asyncio.gather(*map(store, groups))
    await database.close()


async def meanwhile(endless, main):
    """What `main` returns, with the others running beside it. A failure of any ends them all."""
    tasks = [asyncio.create_task(coroutine) for coroutine in (main, *endless)]
    done, running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    while running:  # before Python 3.12, wait_for may swallow a cancellation
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=0.1)
    for task in done:
        task.result()
    return tasks[0].result()
