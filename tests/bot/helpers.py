"""What the tests of tables share."""

from itertools import cycle

import pytest

from storage.schema.standings import results
from tests.games import SMALLEST

TRUCO = ("3c 6s Kh", "3d 6d Kd", "Qd 4h 5s", "4c 5d 4s")
# Where the platform matters little, the games take turns on the two.
games_in_turn = pytest.mark.parametrize(
    ("command", "chat"),
    list(zip(SMALLEST.values(), cycle(["telegram", "discord"]))),
    ids=SMALLEST,
    indirect=["chat"],
)


async def pair(club, chat, command="/truco 2", **details):
    """Ana hosts and leads; Bia has the second seat."""
    room, ana, bia = chat.group(), chat.user("Ana"), chat.user("Bia")
    if command.startswith("/truco"):
        club.stack(*TRUCO[: 2 if command.endswith("2") else 4], turned="Ac")
    club.rng.leader = 0
    live = await club.table(room, command, ana, bia, **details)
    await club.wait(3)
    return live, room, ana, bia


async def through_menu(club, user, message, *labels):
    """Opens the host's menu and presses these in turn. Returns the menu's message."""
    if message.has("More") and not message.has("Host"):
        await user.press(message, "More")
        await club.until(lambda: message.has("Host"))
    page = await page_after(club, user, message, "Host")
    for label in labels:
        await user.press(page, label)
        await club.wait(5)
    return page


async def page_after(club, user, message, label):
    """The new message that a press brings."""
    before = len(message.room.messages)
    await user.press(message, label)
    await club.until(lambda: len(message.room.messages) > before)
    return message.room.messages[before]


async def outcomes(club, live):
    """By name: the stored result, and whether it was rated."""
    query = results.select().where(results.c.code == live.code)
    rows = await club.services.database.read(lambda tx: tx.connection.execute(query).all())
    people = await club.services.directory.people([row.person for row in rows])
    return {people[row.person].name: (row.outcome, row.rating is not None) for row in rows}


def names(live):
    return [live.people[seat.person].name if seat.person else None for seat in live.table.seats]


def boldly(hand):
    """Keeps a match short: raises at Truco, and calls the lowest card at an auction."""
    calls = [b for b in hand.buttons if b.label.endswith("!") or b.data.endswith("call:2")]
    return (calls or hand.rows[0])[0]
