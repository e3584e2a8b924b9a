"""The parts of running tournaments, put together."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from bot.base.clock import Clock
from bot.delivery.service import Delivery
from bot.features.tournaments.announcer import Announcer
from bot.features.tournaments.clocks import TournamentClocks
from bot.features.tournaments.referee import Referee
from bot.features.tournaments.registry import Tournaments
from bot.features.tournaments.windows import Windows
from bot.people.directory import Chat, Directory, Person
from bot.play.receipts import Receipts
from bot.play.registry import Tables
from bot.tables.timing import Timing
from bot.tournaments import organising, progress
from bot.tournaments.tournament import Tournament
from storage.database import Database


class TournamentService:
    def __init__(
        self,
        tables: Tables,
        directory: Directory,
        delivery: Delivery,
        receipts: Receipts,
        database: Database,
        clock: Clock,
        timing: Timing,
        rng: Random,
    ) -> None:
        self.rng = rng  # for the draws
        self.registry = Tournaments(database, directory, receipts, clock, tables.realm)
        self.announcer = Announcer(self.registry, delivery, database, clock)
        self.windows = Windows(self.registry, tables, delivery, clock)
        self.referee = Referee(self.registry, tables, clock, timing)
        TournamentClocks(self.registry, self.announcer, delivery, clock)

    def follow_chat(self, chat: Chat, merged: Collection[Chat]) -> None:
        for live in self.registry.running:
            if live.chat is chat or live.chat in merged:
                live.chat, live.tournament = chat, replace(live.tournament, chat=chat.id)
                self.announcer.show_board(live)

    async def forget(self, person: Person) -> None:
        """Takes somebody who is about to be erased out of every tournament and its tables."""

        def without_them(tournament: Tournament) -> Tournament:
            if tournament.home == person.address:
                tournament = replace(tournament, home=None)
            tournament = progress.gone_for_good(tournament, person.id)
            if tournament.organiser != person.id or tournament.over:
                return tournament
            if tournament.entered:
                return replace(tournament, organiser=tournament.entered[0])
            return organising.cancel(tournament)

        for live in list(self.registry.in_memory.values()):
            self.windows.forget(live, person.id)
            if person.id in live.people:
                async with self.referee.cards_first(live, person.id):
                    await self.registry.change(live, without_them)
                await self.referee.look(live)
                self.announcer.forget(live, person.id)
