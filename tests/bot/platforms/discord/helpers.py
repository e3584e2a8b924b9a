import asyncio
from itertools import chain, repeat


def once(name, *faults):
    """For a stand-in's `fault`: the next calls of that name meet these, one each."""
    coming = chain(faults, repeat(None))
    return lambda call: next(coming) if call == name else None


def problem(club):
    return club.services.connections.problem("discord")


async def meanwhile(club, holds, step=1.0):
    """Moves the clock on while leaving time to the gateway, for which the clock does not wait."""
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.003)
            await club.wait(step)


async def is_answered(club):
    return (await club.discord.user("Eva").send("/help")).message is not None
