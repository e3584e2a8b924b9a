"""What runs beside the tables on a busy evening: a tournament, and one review after another."""

import asyncio
import re

from tests.bot.features.tournaments.helpers import is_called, note_of
from tests.fakes.players import Group, Players, watch

ENTRANTS = 16
REVIEW_EVERY = 10.0


class ClubNight:
    def __init__(self, chat, card_every):
        self.chat, self._card_every = chat, card_every
        self.tournament_cards = self.reviews = 0

    async def run(self):
        await asyncio.gather(self._hold_a_tournament(), self._review_for_ever())

    async def _hold_a_tournament(self):
        room, users = self.chat.group(), [self.chat.user(f"Entrant {n}") for n in range(ENTRANTS)]
        entrants = [Players([user]) for user in users]
        watch(self.chat, entrants)
        await users[0].send("/tournament briscola", room)
        while not room.visible:
            await asyncio.sleep(1)
        for user in users[1:]:
            await user.press(room.visible[0], "Join")
        await users[0].press(room.visible[0], "Start")
        await asyncio.gather(*map(self._compete, entrants))

    async def _compete(self, entrant):
        (user,) = entrant.people
        while True:
            await entrant.until(lambda: entrant.asked() or is_called(user), within=None)
            if entrant.asked():
                await asyncio.sleep(self._card_every)
                await entrant.move(user)
                self.tournament_cards += 1
            else:
                await user.press(note_of(user), "Ready")
                await entrant.until(lambda: not is_called(user))

    async def _review_for_ever(self):
        """New people each time, since nobody may ask for many."""
        async with asyncio.TaskGroup() as reviews:
            while True:
                reviews.create_task(self._play_and_review())
                await asyncio.sleep(REVIEW_EVERY)

    async def _play_and_review(self):
        pair = Group(self.chat, 2, "/truco 2")
        watch(self.chat, [pair])
        await pair.sit_down()
        await pair.play(choose=raise_if_possible)
        user = pair.people[0]
        await user.press(pair.hands[user], "Review")
        await pair.until(lambda: any(re.match("🔍.*%", m.text, re.S) for m in user.dm.visible))
        self.reviews += 1


def raise_if_possible(hand):
    """Raising to twelve makes a match one hand long."""
    return next((button for button in hand.buttons if button.data.endswith("|raise")), None)
