"""What the measure of chat tables takes for a played card, and for a board that shows one."""

import pytest

from tests.benchmarks.capacity.tables import Samples, TimedGroup
from tests.fakes.chat import Answer, Button, Message
from tests.fakes.discord import FakeDiscord
from tests.fakes.players import LIFTED

TITLE = "Briscola · ABCDEF\n"


class ScriptedGroup(TimedGroup):
    def __init__(self):
        super().__init__(Samples(since=0), FakeDiscord())

    async def move(self, person):
        return Answer()

    def hand_shows(self, seat, card, mark=""):
        row = [Button(mark + card, f"m|ABCDEF|1|{card}")]
        self.saw(Message(seat, self.people[seat].dm, text=TITLE, rows=[row]))

    def board_shows(self, caption, picture):
        self.saw(Message(9, self.room, text=TITLE + caption, picture=picture))

    async def taps(self, seat, card, mark=""):
        self.hand_shows(seat, card, mark)
        await self._play_card(self.people[seat])


@pytest.mark.parametrize(("picture", "shown"), [(b"next hand", 3), (b"last trick", 1)])
async def test_a_repeated_caption_shows_new_cards_only_under_a_new_picture(picture, shown):
    group = ScriptedGroup()
    await group.taps(0, "2d")
    group.board_shows("Ana played 2 di denari", b"last trick")
    await group.taps(1, "Kd")
    await group.taps(0, "2d")
    group.board_shows("Ana played 2 di denari", picture)
    assert len(group.samples.boards) == shown


async def test_a_card_that_is_lifted_and_then_played_counts_once():
    group = ScriptedGroup()
    await group.taps(0, "2d")
    await group.taps(0, "2d", LIFTED)
    group.hand_shows(0, "2d", LIFTED)  # an edit that was on its way
    group.board_shows("Ana played 2 di denari", b"")
    assert (group.cards, len(group.samples.boards)) == (1, 1)
