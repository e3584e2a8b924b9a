"""The parts of running tournaments, put together."""

from collections.abc import Collection
from dataclasses import replace

from bot.base.words import Words
from bot.chat.address import Address
from bot.chat.screen import Screen
from bot.features.tournaments.announcer import Announcer
from bot.features.tournaments.clocks import TournamentClocks
from bot.features.tournaments.referee import Referee
from bot.features.tournaments.registry import Tournaments
from bot.features.tournaments.screens.board import board_screen
from bot.features.tournaments.values import latecomers, organising, progress
from bot.features.tournaments.values.tournament import Tournament
from bot.features.tournaments.windows import Windows
from bot.handlers.services import Services
from bot.people.directory import GUESTS, Chat, Person
from bot.screens.presses import Join


class TournamentService:
    def __init__(self, services: Services) -> None:
        tables, delivery, database = services.tables, services.delivery, services.database
        clock, timing = services.clock, services.timing
        self.rng = services.rng  # for the draws

        def page_link(code: str) -> str:
            return delivery.links(Join(code)).get(GUESTS, "")

        self.registry = Tournaments(
            database, services.directory, services.receipts, clock, tables.realm, page_link
        )
        self.announcer = Announcer(self.registry, delivery, database, clock)
        self.windows = Windows(self.registry, tables, delivery, clock)
        self.referee = Referee(self.registry, tables, clock, timing)
        TournamentClocks(self.registry, self.announcer, delivery, clock, self.rng)

    def chat_of(self, code: str) -> Address | None:
        live = self.registry.in_memory.get(code)
        return live.home if live else None

    async def screen_at(self, code: str, words: Words) -> Screen | None:
        live = await self.registry.find(code)
        return board_screen(live.context(words), pictures=False) if live else None

    def greet_page(self, person: Person, place: Address, code: str) -> None:
        """A page keeps no messages, so one that opens is told again where its person stands."""
        for live in self.registry.running:
            tournament = live.tournament
            is_awaited = any(person.id in live.awaited(tie) for tie in tournament.ties)
            takes_part = person.id in (*tournament.entered, *tournament.asking)
            plays_elsewhere = tournament.table_of(person.id) not in ("", code)
            if is_awaited or plays_elsewhere or (takes_part and code in ("", live.code)):
                self.announcer.show_note_on_page(live, person, place)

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
            if (ruling := tournament.ruling) and (tournament.over or ruling.person == person.id):
                tournament = replace(tournament, ruling=None)  # or an undo would call them again
            tournament = progress.gone_for_good(latecomers.forget(tournament, person.id), person.id)
            if tournament.organiser != person.id or tournament.over:
                return tournament
            if tournament.entered:
                return replace(tournament, organiser=tournament.entered[0])
            return organising.cancel(tournament)

        for live in list(self.registry.in_memory.values()):
            self.windows.forget(live, person.id)
            if person.id in live.people:
                async with self.referee.after_sure_result(live, person.id):
                    await self.registry.change(live, without_them)
                await self.referee.look(live)
                self.announcer.forget(live, person.id)
