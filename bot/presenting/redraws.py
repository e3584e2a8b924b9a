"""Redraws the open tables of a person or a chat whose settings have changed."""

from bot.base.clock import Clock
from bot.people.directory import Chat, Directory, Person
from bot.play.registry import Tables
from bot.presenting.presenter import Presenter


class Redraws:
    def __init__(
        self, tables: Tables, directory: Directory, presenter: Presenter, clock: Clock
    ) -> None:
        self._tables = tables
        self._presenter = presenter
        directory.person_restyled.connect(lambda person: clock.spawn(self._for_person(person)))
        directory.chat_restyled.connect(lambda chat: clock.spawn(self._for_chat(chat)))

    async def _for_person(self, person: Person) -> None:
        for live in await self._tables.open_for(person.id):
            seat = live.table.seat_of(person.id)
            if seat is not None and not person.preferences.confirm:
                self._presenter.change_ui(live, seat, lifted="")
            self._presenter.refresh(live)  # the others may see a new name
            self._presenter.show_hand(live, person)

    async def _for_chat(self, chat: Chat) -> None:
        for live in await self._tables.open_in(chat.id):
            self._presenter.show_board(live)
