"""Who has which table in view on the live table, and when their page is out of date."""

from collections import Counter
from collections.abc import Iterable

from bot.base.signals import Signal
from bot.people.directory import Person
from bot.play.live import LiveTable


class Pages:
    def __init__(self) -> None:
        # A person's page, or with None those of the people who only watch.
        self.outdated: Signal[[LiveTable, int | None]] = Signal()
        self.came: Signal[[LiveTable, Person]] = Signal()
        self.left: Signal[[LiveTable, Person]] = Signal()  # their last page is out of view
        self._in_view: dict[int, Counter[str]] = {}  # by person: how many pages, by table
        self._also_in_chat: set[int] = set()

    def is_looking(self, live: LiveTable, person: int | None) -> bool:
        return live.code in self._in_view.get(person or 0, ())

    def all_are_looking(self, live: LiveTable) -> bool:
        present = live.table.present
        return bool(present) and all(self.replaces_chat(live, person) for person in present)

    def are_on_pages(self, people: Iterable[int]) -> bool:
        """At whichever table."""
        return all(p in self._in_view and p not in self._also_in_chat for p in people)

    def replaces_chat(self, live: LiveTable, person: int) -> bool:
        return self.is_looking(live, person) and person not in self._also_in_chat

    def heard(self, person: Person, *, on_page: bool) -> None:
        """Somebody may leave a page in view on one screen, and play in the chat on another."""
        if on_page:
            self._also_in_chat.discard(person.id)
        elif person.id in self._in_view:
            self._also_in_chat.add(person.id)

    def begin_looking(self, live: LiveTable, person: Person) -> None:
        self._in_view.setdefault(person.id, Counter())[live.code] += 1
        self._also_in_chat.discard(person.id)
        self.came.send(live, person)

    def stop_looking(self, live: LiveTable, person: Person) -> None:
        self._in_view[person.id] -= Counter([live.code])
        if not self._in_view[person.id]:
            del self._in_view[person.id]
            self._also_in_chat.discard(person.id)
        if not self.is_looking(live, person.id):
            self.left.send(live, person)
