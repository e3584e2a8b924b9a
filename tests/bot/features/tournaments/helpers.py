"""People at a tournament, who see only their messages."""

import re

from bot.features.tournaments.service import TournamentService
from bot.tables.table import Phase
from tests.bot.helpers import boldly, page_after


def cup_board(room):
    """Its second line gives the format, as a menu's does."""
    shown = [m for m in room.visible if re.match(r"🏆.*\n(Knockout|Swiss|Round robin)", m.text)]
    return [m for m in shown if not (m.has("Done") or m.has("Back"))][-1]


def note_of(user):
    mine = [*user.ephemerals, *user.dm.visible]
    return next((m for m in reversed(mine) if m.has("🏆 Tournament")), None)


def is_called(user):
    return (note := note_of(user)) is not None and note.has("Ready")


class Cup:
    def __init__(self, club, room, people):
        self.club, self.room, self.people = club, room, list(people)
        self.organiser, self.code = people[0], None

    @property
    def board(self):
        return cup_board(self.room)

    @property
    def tournament(self):
        return self.club.services[TournamentService].registry.in_memory[self.code].tournament

    async def open(self, game="briscola", options=(), start=True):
        """Those of another platform join by code."""
        await self.organiser.send(f"/tournament {game}", self.room)
        await self.club.until(lambda: any("/join" in m.text for m in self.room.visible))
        self.code = re.search(r"/join (\w{6})", self.board.text)[1]
        for person in self.people[1:]:
            if person.platform is self.organiser.platform and self.room.owner is None:
                await person.press(self.board, "Join")
            else:
                await person.send(f"/join {self.code}")
        if options:
            await self.menu(*options, "Done")
        if start:
            await self.organiser.press(self.board, "Start")
            await self.club.wait(8)
        return self

    async def menu(self, *labels, by=None):
        user = by or self.organiser
        page = await page_after(self.club, user, self.board, "Organiser")
        for label in labels:
            await self.club.until(lambda label=label: page.has(label))
            await user.press(page, label)
            await self.club.wait(5)
        return page

    async def ready(self, *people):
        for person in people or self.people:
            if is_called(person):
                await person.press(note_of(person), "Ready")
        await self.club.wait(3)

    async def drop_out(self, user):
        await user.press(await page_after(self.club, user, note_of(user), "Drop out"), "Drop out")
        await self.club.wait(5)

    def user(self, person):
        name = (
            self.club.services[TournamentService].registry.in_memory[self.code].people[person].name
        )
        return next(user for user in self.people if user.name == name)

    def table_of(self, user):
        """The code on the My hand button of their note."""
        return note_of(user).button("My hand").data.partition("|")[2]

    @property
    def tables(self):
        return [tie.table for tie in self.tournament.ties if tie.table]

    async def play_round(self, moves=10_000):
        for code in self.tables:
            if (await self.club.live(code)).table.phase != Phase.OVER:
                await self.club.play(code, moves, boldly)

    async def play_at_once(self):
        """Every open table to its end, a move at each in turn."""
        while self.tables:
            for code in self.tables:
                live = await self.club.live(code)
                if live.asked_person and self.club.services.turns.of(live).delivered:
                    user = self.club.user_of(live, live.asked)
                    if not self.club.display(live).hand_is_pending(live.asked_person.id):
                        await user.press_data(hand := user.hand_at(code), boldly(hand).data)
            await self.club.wait(1)
