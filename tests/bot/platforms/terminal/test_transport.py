"""The terminal has one screen for all of a player's messages."""

from rich.console import Console

from bot.chat.address import Address
from bot.chat.screen import Screen, lines
from bot.platforms.terminal.display import Printer
from bot.platforms.terminal.transport import NAME, TerminalTransport


async def test_a_finished_table_does_not_come_back_over_its_rematch():
    console, place = Console(record=True), Address(NAME, "ana", private=True)
    transport = TerminalTransport(Printer(console))

    def hand(text):
        return Screen(lines(text), secret=True)

    finished = await transport.post(place, hand("Peppino wins"), None, "first")
    rematch = await transport.post(place, hand("Your lead"), None, "second")
    await transport.edit(rematch, hand("Your turn"), None)
    await transport.edit(finished, hand("Ana wants a rematch"), None)
    assert (transport.message, transport.hand.text) == (rematch, "Your turn")
    assert console.export_text().split("\n\n") == ["Peppino wins", "Your lead", "Your turn", ""]
