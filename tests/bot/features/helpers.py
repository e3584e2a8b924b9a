"""What the tests of several features share."""

from tests.bot.helpers import through_menu


async def host_gives_up(club, live, room, host):
    """After a hand has been scored, so that it counts."""
    raiser = await club.next_turn(live)
    await raiser.press(raiser.hand, "Truco!")
    runner = await club.next_turn(live)
    await runner.press(runner.hand, "Run")
    await through_menu(club, host, room.board, "End table", "Yes")
    await club.wait(10)


async def page_of(club, person, command, room):
    before = len(room.messages)
    await person.send(command, room)
    await club.until(lambda: len(room.messages) > before)
    return room.messages[-1]


async def propose(club, person, label):
    answer = await person.press(await page_of(club, person, "/pause", person.dm), label)
    await club.wait(15)
    return answer
